import { forceUpdate } from '@stencil/core';
import type { AnyEventObject, AnyStateMachine, EventFromLogic } from 'xstate';
import { locales } from '../locales/registry';
import { foldName, tidyName } from '../scores/rows';
import { Announcer } from './announcer';
import { DEBUG_HOOK, type DebugHook } from './debug-hook';
import { FocusKeeper } from './focus';
import type { Failure, Game, GameHost, Material, Source, SourceOwner } from './game';
import { Keeper } from './keeper';
import { inheritedLang, interfaceIn, type Interface } from './language';
import { Naming } from './naming';
import { Outbox } from './outbox';
import type { Run } from './run';
import { Session } from './session';
import { customStore, failureOf, readFrom, readShellSettings, type ShellSettings } from './setup';
import { play, tuneFor, type Tune } from './sound';
import type { CommonTexts } from './texts';

export type Panel = 'instructions' | 'scores' | 'profile' | 'result';

export type AnyShell = Shell<AnyStateMachine>;

const NO_MATERIAL: Material = { name: 'builtin', fingerprint: '', input: {} };
/** How long the first render waits for a saved game, so that a fresh one does not flash by before the offer. */
const FIRST_RENDER_WAIT_MS = 50;

/** What every element does: turns attributes into a session, and a session's doings into renders and events. */
export class Shell<Machine extends AnyStateMachine = AnyStateMachine, Texts = CommonTexts>
  implements DebugHook, SourceOwner
{
  readonly watchers = new Set<() => void>();
  readonly announcer = new Announcer();
  readonly focus: FocusKeeper;
  ui!: Interface<Texts & CommonTexts>;
  options: ShellSettings = {};
  /** Absent while the list loads, and while there is a failure. */
  session?: Session<Machine>;
  keeper!: Keeper;
  failure?: Failure;
  panel?: Panel;
  /** What a panel has to say, or to ask. */
  panelState?: keyof CommonTexts;
  private readonly source?: Source;
  private latest?: { session: Session<Machine>; material: Material; identity: string; player?: string };
  private readonly naming: Naming;
  private readonly outbox: Outbox;
  private reportedFailure?: string;
  private isPaused = false;
  private wasInspecting = false;
  private opener?: HTMLElement | null;

  constructor(
    readonly host: GameHost,
    readonly game: Game<Machine>,
  ) {
    this.focus = new FocusKeeper(host);
    this.naming = new Naming(!game.asksForName);
    this.outbox = new Outbox(host, game.tag);
    this.source = game.createSource?.(this);
    Object.assign(host, { [DEBUG_HOOK]: this });
  }

  get run(): Run | undefined {
    return this.session?.run;
  }

  get offer(): object | undefined {
    return this.session && !this.session.isInspected ? this.keeper.progress?.offer : undefined;
  }

  get isMuted(): boolean {
    return !!this.keeper.preferences.get('muted');
  }

  readonly redraw = (): void => void forceUpdate(this.host);

  readonly send = (event: EventFromLogic<Machine>): void => this.session?.send(event);

  connect(): void {
    locales.listeners.add(this.redraw);
    if (this.isPaused) this.latest?.session.replay();
    this.isPaused = false;
    this.redraw();
  }

  disconnect(): void {
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.host.isConnected) return;
      this.isPaused = true;
      locales.listeners.delete(this.redraw);
      this.latest?.session.pause();
      this.source?.cancel();
    });
  }

  async load(): Promise<void> {
    this.sync();
    await new Promise((done) => {
      const timer = setTimeout(done, FIRST_RENDER_WAIT_MS);
      void Promise.resolve(this.session?.looked).then(() => done(clearTimeout(timer)));
    });
  }

  beforeRender(): void {
    this.sync();
    this.focus.beforeRender();
  }

  afterRender(): void {
    this.focus.afterRender();
    this.outbox.flush(!!this.offer);
  }

  /** Reads the attributes, and starts a new game where they have changed in a way that alters it. */
  sync(): void {
    const { host, game } = this;
    this.ui = interfaceIn(host.uiLang || inheritedLang(host), game.texts, host.strings);
    if (this.isPaused) return;
    this.session = this.failure = undefined;
    try {
      this.options = readShellSettings(host);
      const settings = readFrom(host, game.fields);
      const material = this.source ? this.source.read() : NO_MATERIAL;
      if (material && 'code' in material) this.failure = material;
      else if (material) this.session = this.sessionFor(material, settings);
    } catch (error) {
      this.failure = failureOf(error);
    }
    const failure = this.failure && JSON.stringify(this.failure);
    if (failure && failure !== this.reportedFailure) {
      this.reportError(this.failure!.code, [this.failureText(), this.failure!.details].join(' ').trim());
    }
    this.reportedFailure = failure;
  }

  failureText(): string {
    const { reason, takes } = this.failure!;
    const say = this.ui.t as Interface<Record<string, unknown>>['t'];
    return say(reason.key, { ...reason.values, takes: takes ? say(takes.key, takes.values) : '' });
  }

  reportError(code: string, message: string): void {
    this.outbox.add('error', { code, message });
  }

  restart(): void {
    const { session } = this;
    // Attributes set just before have started another game already, and the old one is not theirs to discard.
    this.sync();
    if (this.session !== session) return this.redraw();
    if (this.session && !this.session.isInspected && !this.keeper.isGrading) this.keeper.progress?.discard();
    this.startOver();
  }

  /** A player who had no name keeps their game. Anyone else is another child, who gets their own. */
  setPlayer(typed: string): void {
    const [name, session] = [tidyName(typed), this.session!];
    this.show();
    if (foldName(name) === foldName(session.player)) return;
    this.naming.choose(name, this.keeper, this.options.player);
    session.askedName = undefined;
    if (session.player || this.offer) return this.startOver();
    if (!session.isInspected) this.keeper.progress?.discard();
    session.send({ type: 'NAME', name });
  }

  /** Opens a panel in place of the game or, with none, goes back to the game. */
  show(panel?: Panel): void {
    if (!this.panel) this.opener = this.focus.active;
    if (!panel) this.focus.returnTo = this.opener;
    if (panel === 'scores') void this.keeper.scorebook.refresh();
    this.panel = panel;
    this.setPanelState();
  }

  setPanelState(state?: keyof CommonTexts): void {
    this.panelState = state;
    this.redraw();
  }

  toggleMute(): void {
    this.keeper.preferences.set('muted', this.isMuted ? '' : 'yes');
    play([]);
    this.redraw();
  }

  play(tune: Tune | undefined): void {
    if (tune && this.options.sound && !this.isMuted) play(tune);
  }

  replay(input: object, events: AnyEventObject[], isFrozen: boolean): void {
    this.takeOver().replay(input, events, isFrozen);
  }

  drive(event: AnyEventObject): void {
    this.takeOver().send(event);
  }

  private takeOver(): Session<Machine> {
    this.panel = undefined;
    this.session!.isInspected = true;
    return this.session!;
  }

  private startOver(): void {
    if (this.latest) this.latest.identity = '';
    this.sync();
    this.redraw();
  }

  private sessionFor(material: Material, settings: object): Session<Machine> {
    const { host, game, latest } = this;
    const { player, seed, storage, storageKey } = this.options;
    const identity = JSON.stringify([settings, player, seed, storage, storageKey, !customStore(host)]);
    // An observer that comes late needs to see the actor from its creation.
    const isNewlyInspecting = !!host.inspect && !this.wasInspecting;
    this.wasInspecting = !!host.inspect;
    if (latest?.material === material && latest.identity === identity) {
      if (isNewlyInspecting) latest.session.replay();
      return latest.session;
    }

    latest?.session.end();
    // The name that a machine asked for itself outlasts a restart.
    if (latest?.session.askedName) this.naming.choose(latest.session.askedName, this.keeper, latest.player);
    const key = storageKey ?? `${game.tag}:${material.name}`;
    if (this.keeper?.key !== key || this.keeper.storage !== (storage ?? 'local')) {
      this.keeper = new Keeper(host, storage, key, this.redraw, this.keeper);
    }
    this.panel = undefined;
    this.outbox.dropStart();
    const session = new Session(
      game,
      this.keeper,
      { material, settings, seed, player: this.naming.nameFor(this.keeper, player) },
      {
        inspect: () => host.inspect,
        onSignal: (signal, detail) => {
          this.outbox.add(signal.type, detail);
          this.play(tuneFor(signal));
        },
        onChange: () => this.onSessionChange(),
      },
    );
    this.latest = { session, material, identity, player };
    queueMicrotask(() => this.onSessionChange());
    return session;
  }

  private onSessionChange(): void {
    for (const watcher of this.watchers) watcher();
    this.redraw();
  }
}
