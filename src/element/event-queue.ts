import { afterScripts, haveScriptsRun } from '../browser/page';

/** Holds an element's events until the screen shows what they tell of, and the page's scripts can be listening. */
export class EventQueue {
  private events: [type: string, detail: object][] = [];
  private isWaitingForScripts = false;

  constructor(private readonly element: HTMLElement) {}

  add(type: string, detail: object): void {
    // A game that was replaced before the page heard of it has not started.
    if (type === 'game-start' && this.events.at(-1)?.[0] === type) this.events.pop();
    this.events.push([type, detail]);
  }

  flush(): void {
    const isOnlyOpening = this.events.every(([type]) => type === 'game-start' || type === 'game-error');
    if (!this.events.length || (isOnlyOpening && this.isWaitingForScripts)) return;
    if (!isOnlyOpening || haveScriptsRun()) return this.dispatch();
    this.isWaitingForScripts = true;
    afterScripts(() => {
      this.isWaitingForScripts = false;
      this.dispatch();
    });
  }

  private dispatch(): void {
    for (const [type, detail] of this.events.splice(0))
      this.element.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
  }
}
