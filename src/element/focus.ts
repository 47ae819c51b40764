/** Keeps the focus inside a game through a render, and never takes it from elsewhere. */
export class FocusManager {
  private before?: Element | null;
  private step = '';
  /** The control that opened the panel which is showing. */
  private opener?: HTMLElement | null;
  private hadPanel = false;

  constructor(private readonly root: ShadowRoot) {}

  beforeRender(step?: string): void {
    const before = (this.before = this.root.activeElement as HTMLElement | null);
    // Removing the focused control makes Chromium lay the game out there and then, with the old card beside the new screen.
    if (step !== this.step && before?.matches('.card button')) before.blur();
  }

  /** Moves the focus when `step` has changed, or the focused control has gone. */
  afterRender(step: string, hasPanel: boolean): void {
    const { root, before, opener } = this;
    const find = (selector: string): HTMLElement | null => root.querySelector(selector);
    const active = root.activeElement;
    if (before && (!active || (step !== this.step && !active.matches('[data-holds-focus]')))) {
      const goesBack = this.hadPanel && !hasPanel && opener?.isConnected;
      const wanted = goesBack ? opener : (find('#confirm ~ [data-focus]') ?? find('[data-focus]'));
      (wanted ?? find('.frame'))?.focus({ preventScroll: !!active });
    }
    if (!this.hadPanel || !hasPanel) this.opener = hasPanel ? (before as HTMLElement) : null;
    this.hadPanel = hasPanel;
    this.step = step;
    this.before = null;
  }
}
