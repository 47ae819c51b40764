import type { Signal } from '../games/shared/signals';

type Kind = Signal['type'] | 'error';

/** Holds `game-*` events until the screen shows what they tell of. */
export class Outbox {
  private waiting: [kind: Kind, detail: object][] = [];

  constructor(
    private readonly host: HTMLElement,
    private readonly game: string,
  ) {}

  add(kind: Kind, detail: object): void {
    this.waiting.push([kind, detail]);
  }

  /** For a game that was replaced before anyone saw it. */
  dropStart(): void {
    this.waiting = this.waiting.filter(([kind]) => kind !== 'start');
  }

  /** A game that waits behind the offer of a saved one has not started yet. */
  flush(isOffering: boolean): void {
    const due = this.waiting.filter(([kind]) => kind !== 'start' || !isOffering);
    this.waiting = this.waiting.filter((event) => !due.includes(event));
    for (const [kind, detail] of due) {
      const init = { bubbles: true, composed: true, detail: { game: this.game, ...detail } };
      this.host.dispatchEvent(new CustomEvent(`game-${kind}`, init));
    }
  }
}
