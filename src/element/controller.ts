import { forceUpdate, type VNode } from '@stencil/core';
import { createActor, type Actor, type AnyEventObject, type AnyMachineSnapshot } from 'xstate';
import { haveScriptsRun, inheritedLang } from '../browser/page';
import { printText } from '../browser/print';
import { play, stopSound, TUNES, type Tune } from '../browser/sound';
import type { GameDefinition } from '../core/game';
import { attributeName, flag, HOST_OPTIONS } from '../core/options';
import type { GameHistory } from '../host/actors/game';
import { readConfig } from '../host/config';
import type { HostEmitted, HostMachineEvent } from '../host/context';
import { browserEnvironment } from '../host/environment';
import { hostMachine } from '../host/machine';
import { isGameUnderWay } from '../host/readiness';
import { locales } from '../locales/registry';
import { createTranslator, type Translator } from '../locales/translator';
import { frame, type FrameView } from '../ui/frame';
import type { Screen } from '../ui/screen';
import { adoptStyles } from '../ui/styles';
import type { CommonTexts } from '../ui/texts';
import { Announcer } from './announcer';
import { DEBUG_HOOK, type DebugHook } from './debug-hook';
import { EventQueue } from './event-queue';
import { FocusManager } from './focus';
import { connect, type ScreenOf } from './view/connect';
import { failureText, type ViewSource } from './view/source';

/** A wait that is shorter than this is not shown, so that "Loading…" never flashes by. */
const SPINNER_DELAY_MS = 50;

/** Runs `work` once, after the code that asked for it has finished. */
function batched(work: () => void): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      work();
    });
  };
}

/** What a game's element is made of. */
interface GameParts<Snapshot, Props, View> {
  game: GameDefinition;
  /** Turns the machine's snapshot into plain data and handlers. */
  connect: (snapshot: Snapshot, props: Props) => View;
  /** Draws that data. */
  screen: (view: View) => Screen;
  styles: string[];
}

/** Joins an element to its host machine: attributes go in as events, and snapshots come out as renders. */
export class GameController<Snapshot = unknown, Props = unknown, View = unknown> implements DebugHook {
  readonly game: GameDefinition;
  readonly host: Actor<typeof hostMachine>;
  /** Sends the element's attributes to the host, and whether it is in a page. */
  readonly syncSoon = batched(() => this.sync());
  private readonly element: HTMLElement & Record<string, unknown>;
  private readonly screenOf: ScreenOf;
  private readonly updateSoon = batched(() => this.update());
  private readonly langObserver = new MutationObserver(this.syncSoon);
  private readonly announcer = new Announcer();
  private readonly events: EventQueue;
  private readonly focus: FocusManager;
  private view?: FrameView;
  private spinnerTimer?: ReturnType<typeof setTimeout>;

  constructor(element: HTMLElement, { game, connect, screen, styles }: GameParts<Snapshot, Props, View>) {
    this.element = element as typeof this.element;
    this.game = game;
    this.screenOf = (snapshot, props) => screen(connect(snapshot as Snapshot, props as Props));
    adoptStyles(element, ...styles);
    // A `= false` in the class would overwrite a value that the page set before the element was defined.
    for (const [name, option] of Object.entries({ ...HOST_OPTIONS, ...game.list?.options, ...game.options }))
      if (option === flag) this.element[name] ??= false;
    this.events = new EventQueue(element, () => isGameUnderWay(this.host.getSnapshot().context));
    this.focus = new FocusManager(element.shadowRoot!);
    this.host = createActor(hostMachine, {
      input: { game, environment: browserEnvironment, owner: element },
    });
    this.host.subscribe(this.updateSoon);
    this.host.on('*', (emitted) => this.onEmitted(emitted));
    this.host.start();
    Object.assign(element, { [DEBUG_HOOK]: this });
  }

  get current(): DebugHook['current'] {
    const snapshot = this.host.getSnapshot();
    return snapshot.matches({ attached: 'ready' }) ? snapshot.context.session : undefined;
  }

  readonly send = (event: HostMachineEvent): void => this.host.send(event);

  restart(): void {
    // Attributes that were set just before start another game, and its save is not the one to discard.
    this.sync();
    this.send({ type: 'RESTART' });
  }

  replay(history: GameHistory): void {
    this.send({ type: 'INSPECT', history });
  }

  drive(event: AnyEventObject): void {
    if (!this.host.getSnapshot().context.session?.isInspected) this.send({ type: 'INSPECT' });
    this.send({ type: 'PRESS', event });
  }

  tryDrawing(snapshot: AnyMachineSnapshot): void {
    const { send, effects } = this;
    const host = this.host.getSnapshot();
    const context = { ...host.context, session: { ...host.context.session!, snapshot } };
    connect(host, { ...this.translator(), context, send, effects }, this.screenOf).screen?.body();
  }

  beforeRender(): void {
    this.focus.beforeRender();
  }

  render(): VNode | undefined {
    return this.view && frame(this.view, this.announcer);
  }

  afterRender(): void {
    if (!this.view) return;
    this.focus.afterRender(this.view.step, !!this.view.onEscape);
    this.events.flush();
  }

  private sync(): void {
    const { element, game, langObserver, updateSoon } = this;
    langObserver.disconnect();
    locales.listeners.delete(updateSoon);
    if (!element.isConnected) return this.send({ type: 'DETACH' });
    for (const root of [document, element])
      langObserver.observe(root, { subtree: true, attributeFilter: ['lang'] });
    locales.listeners.add(updateSoon);

    const valueOf = (property: string): unknown => {
      // Stencil reads any text of a boolean attribute as true, `keep-going="no"` too.
      const text = element[property] === true && element.getAttribute(attributeName(property));
      return text && text !== 'false' ? text : element[property];
    };
    const ownLang = element.getAttribute('lang') ?? undefined;
    const page = { baseUrl: document.baseURI, ownLang, lang: inheritedLang(element) };
    const config = readConfig(game, valueOf, page, this.host.getSnapshot().context.config);
    this.send({ type: 'CONFIGURE', config });
    this.send({ type: 'ATTACH' });
  }

  private translator(): Translator<CommonTexts> {
    const { uiLang, lang, strings } = this.host.getSnapshot().context.config;
    return createTranslator(uiLang || lang, this.game.texts, strings);
  }

  private readonly effects: ViewSource['effects'] = {
    announce: (text) => {
      this.announcer.say(text);
      forceUpdate(this.element);
    },
    play: (tune: Tune) => {
      const { config, isMuted } = this.host.getSnapshot().context;
      if (config.sound && !isMuted) play(tune);
    },
    print: (text, dir) => printText(this.element.shadowRoot!, text, dir),
    title: () => this.element.querySelector('[slot=title]')?.textContent,
  };

  private update(showsSpinner = !!this.view?.waiting): void {
    const { send, effects } = this;
    const snapshot = this.host.getSnapshot();
    clearTimeout(this.spinnerTimer);
    if (snapshot.matches('detached')) return this.events.flush();
    const { context } = snapshot;
    const view = connect(snapshot, { ...this.translator(), context, send, effects }, this.screenOf);
    // A screen that was drawn before the page's script set its store takes no press, so it must not linger.
    const isPremature = !!this.view && !haveScriptsRun();
    if (view.waiting && !showsSpinner && !isPremature) {
      this.spinnerTimer = setTimeout(() => this.update(true), SPINNER_DELAY_MS);
      return;
    }
    if (context.isMuted && this.view?.bar?.mute?.isMuted === false) stopSound();
    this.view = view;
    this.announcer.follow(...view.announcement);
    forceUpdate(this.element);
  }

  private onEmitted({ type, detail }: HostEmitted): void {
    if (type === 'game-move') this.effects.play(TUNES[this.game.moodOf(detail)]);
    if (type === 'game-end') this.effects.play(TUNES[detail.outcome]);
    let data: object = detail;
    // A page cannot ask its author which reading was meant, so the console says what was in doubt.
    if (type === 'game-error' && 'message' in detail) console.warn(`<${this.game.tag}> ${detail.message}`);
    if ('reason' in detail) {
      const message = `${failureText(this.translator().t, detail)} ${detail.details ?? ''}`.trim();
      data = { code: detail.code, message };
    }
    if (type !== 'game-error' && this.host.getSnapshot().context.session?.isInspected)
      data = { ...data, inspected: true };
    // The page gets a copy, so that nothing it does can change what is recorded.
    this.events.add(type, structuredClone({ game: this.game.tag, ...data }));
  }
}
