import type { AnyEventObject, AnyStateMachine, SnapshotFrom } from 'xstate';
import { randomSeed } from '../games/shared/chance';
import { fingerprint } from '../games/shared/hash';
import type { Signal } from '../games/shared/signals';
import { ANONYMOUS, NO_TALLY, rowOf } from '../scores/rows';
import { MOST_GRADED_WORDS } from '../scores/scorm';
import type { GameResult } from '../scores/store';
import type { Game, Inspect, Material } from './game';
import type { Keeper } from './keeper';
import { Run } from './run';

export interface SessionSetup {
  material: Material;
  settings: object;
  seed?: string;
  player: string;
}

export interface SessionListener {
  inspect(): Inspect | undefined;
  onSignal(signal: Signal, detail: object): void;
  onChange(): void;
}

/** Play from one start of an element to the next: it runs the machine, and has the keeper record it. */
export class Session<Machine extends AnyStateMachine> {
  run: Run;
  /** The last finished game. */
  result?: GameResult;
  /** The inspector has driven or rewound it, so nothing is recorded. */
  isInspected = false;
  /** Settles once the player's saved game has been looked for. */
  looked?: Promise<void>;
  /** The name that the player gave to a machine that asks for one. */
  askedName?: string;
  private readonly fits: string;
  private hasStarted = false;
  private openFor?: string;
  private isOver = false;
  private hasTally = false;

  constructor(
    private readonly game: Game<Machine>,
    private readonly keeper: Keeper,
    { material, settings, seed, player }: SessionSetup,
    private readonly listener: SessionListener,
  ) {
    this.fits = fingerprint(JSON.stringify([material.fingerprint, seed, Object.entries(settings).sort()]));
    keeper.beginSession();
    this.run = this.runOf({
      ...material.input,
      settings,
      player,
      seed: seed ?? randomSeed(),
      calm: matchMedia('(prefers-reduced-motion: reduce)').matches,
      ...(keeper.isGrading && { mostWords: MOST_GRADED_WORDS }),
    });
    this.onStep(this.run.opening);
  }

  get snapshot(): SnapshotFrom<Machine> {
    return this.run.actor.getSnapshot() as SnapshotFrom<Machine>;
  }

  get player(): string {
    return (this.run.actor.getSnapshot() as { context: { player: string } }).context.player;
  }

  send(event: AnyEventObject): void {
    if (this.run.isFrozen) this.replay();
    this.run.actor.send(event);
  }

  /** Swaps the actor for one that has been through these events. By default, that takes the game up again. */
  replay(input = this.run.input, events = this.run.events, isFrozen = false): void {
    this.run.actor.stop();
    this.run = this.runOf(input, events, isFrozen);
    this.listener.onChange();
  }

  pause(): void {
    this.run.actor.stop();
  }

  end(): void {
    this.isOver = true;
    this.pause();
  }

  /** Takes up, or drops, the saved game on offer. */
  answerOffer(resumes: boolean): void {
    const progress = this.keeper.progress!;
    const saved = progress.offer;
    progress.offer = undefined;
    if (resumes) this.send({ type: 'RESUME', saved });
    else progress.discard();
    this.keep();
    this.listener.onChange();
  }

  /** Reads the table again, and tells a machine that shows it the player's tally. */
  async readTally(reading: Promise<unknown> = this.keeper.scorebook.refresh()): Promise<void> {
    const { result } = this;
    if ((await reading) === false) return;
    // A game that ended meanwhile is in the machine's tally, but perhaps not in these rows.
    if (this.isOver || this.isInspected || result !== this.result || !this.game.tallyEvent) return;
    const { wins, losses, ties } = rowOf(this.keeper.scorebook.rows, this.player || ANONYMOUS) ?? NO_TALLY;
    this.hasTally = true;
    this.send(this.game.tallyEvent({ wins, losses, ties }));
  }

  private runOf(input: object, events?: AnyEventObject[], isFrozen?: boolean): Run {
    const listener = {
      inspect: () => this.listener.inspect(),
      onStep: (signals: Signal[]) => this.onStep(signals),
    };
    return new Run(this.game.machine, input, listener, events, isFrozen);
  }

  private onStep(signals: Signal[]): void {
    const ending = signals.find(({ type }) => type === 'end' || type === 'quit');
    for (const signal of signals) this.onSignal(signal);
    if (this.openFor !== this.player && (this.player || !this.game.asksForName)) this.openPlayer();
    else if (ending?.type === 'quit' && this.keeper.isGrading && !this.isInspected) this.openPlayer();
    else this.keep(ending?.type);
    this.listener.onChange();
  }

  private onSignal(signal: Signal): void {
    const player = this.player || ANONYMOUS;
    let detail = {};
    if (signal.type === 'start') {
      // Resuming is no second start of the game that was waiting behind the offer.
      if (this.hasStarted) return;
      this.keeper.wasSent = false;
      detail = { player };
    } else if (signal.type === 'move') {
      detail = signal.move;
      if (this.keeper.progress?.notice === 'savedChanged') this.keeper.progress.notice = undefined;
    } else if (signal.type === 'end') {
      const winners = signal.ending.standings
        ?.filter(({ outcome }) => outcome !== 'lost')
        .map((team) => team.player);
      this.result = { game: this.game.tag, player: winners?.join(', ') ?? player, ...signal.ending };
      // The page gets a copy, so that nothing it does can change what a retry records.
      detail = structuredClone(this.result);
      const recording = this.isInspected ? undefined : this.keeper.record(this.result);
      if (recording && !this.hasTally) void this.readTally(recording);
    }
    this.hasStarted = signal.type === 'start' || signal.type === 'move';
    this.listener.onSignal(signal, detail);
  }

  private openPlayer(): void {
    this.openFor = this.player;
    if (this.isInspected) return;
    if (this.game.asksForName && this.run.events.some(({ type }) => type === 'NAME'))
      this.askedName = this.player;
    void this.readTally();
    const { result } = this;
    this.looked = this.keeper.open(this.game.savedAs?.(this.snapshot) ?? this.player, this.fits).then(() => {
      // An offer that comes after a whole game was played would only cover its result.
      if (this.result && this.result !== result) this.keeper.progress!.offer = undefined;
      this.keep();
      this.listener.onChange();
    });
  }

  private keep(ending?: string): void {
    if (this.isInspected || this.isOver) return;
    const { game, keeper, snapshot } = this;
    const saved = game.save(snapshot);
    // A graded game is saved from its first moment, so that reloading cannot deal an easier word.
    const isWorthKeeping = saved && (keeper.isGrading || !game.isUntouched(snapshot));
    if (isWorthKeeping || ending) keeper.keep(saved, () => game.grade(snapshot), ending === 'end');
  }
}
