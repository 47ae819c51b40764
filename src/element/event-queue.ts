import { afterScripts, haveScriptsRun } from '../browser/page';

const isOpening = ([type]: [string, object]): boolean => type === 'game-start' || type === 'game-error';

/** Holds an element's events until the screen shows what they tell of, and the page's scripts can be listening. */
export class EventQueue {
  private events: [type: string, detail: object][] = [];
  private isWaitingForScripts = false;

  constructor(
    private readonly element: HTMLElement,
    /** Whether the game that last started is still the element's game. */
    private readonly isStartCurrent: () => boolean,
  ) {}

  add(type: string, detail: object): void {
    if (type === 'game-start') this.dropStart();
    this.events.push([type, detail]);
  }

  flush(): void {
    const isOnlyOpening = this.events.every(isOpening);
    if (!this.events.length || (isOnlyOpening && this.isWaitingForScripts)) return;
    if (!isOnlyOpening || haveScriptsRun()) return this.dispatch();
    this.isWaitingForScripts = true;
    afterScripts(() => {
      this.isWaitingForScripts = false;
      this.dispatch();
    });
  }

  /** A game that was replaced before the page heard of it has not started. */
  private dropStart(): void {
    if (this.events.every(isOpening)) this.events = this.events.filter(([type]) => type !== 'game-start');
  }

  private dispatch(): void {
    if (!this.isStartCurrent()) this.dropStart();
    for (const [type, detail] of this.events.splice(0))
      this.element.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
  }
}
