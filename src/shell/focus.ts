/** Keeps the focus inside a game through a render, and never takes it from elsewhere. */
export class FocusKeeper {
  /** Changes when the next thing to do does, which moves the focus to the `data-focus` control. */
  step = '';
  /** Where the focus should go back to, if that is still on screen. */
  returnTo?: HTMLElement | null;
  private before?: Element | null;
  private shownStep = '';

  constructor(private readonly host: HTMLElement) {}

  get active(): HTMLElement | null {
    return this.host.shadowRoot!.activeElement as HTMLElement | null;
  }

  beforeRender(): void {
    this.before = this.active;
  }

  afterRender(): void {
    const root = this.host.shadowRoot!;
    if (this.before && (this.step !== this.shownStep || !this.active)) {
      const wanted = this.returnTo?.isConnected
        ? this.returnTo
        : root.querySelector<HTMLElement>('[data-focus]');
      (wanted ?? root.querySelector<HTMLElement>('.frame'))?.focus({ preventScroll: !!this.active });
    }
    this.shownStep = this.step;
    this.before = this.returnTo = null;
  }
}
