import { forceUpdate, type VNode } from '@stencil/core';
import { createActor, type Actor, type AnyActorRef, type AnyMachineSnapshot } from 'xstate';
import { haveScriptsRun, inheritedLang } from '../browser/page';
import type { GameDefinition } from '../core/game';
import { attributeName, flag, HOST_OPTIONS } from '../core/options';
import { readConfig } from '../host/config';
import type { Report } from '../host/context';
import { browserEnvironment } from '../host/environment';
import { hasCurrentSession, sessionOf } from '../host/loading';
import { hostMachine } from '../host/machine';
import { locales } from '../locales/registry';
import { holdKeys } from '../ui/double-press';
import { frame, type FrameView } from '../ui/frame';
import type { Screen } from '../ui/screen';
import { adoptStyles } from '../ui/styles';
import { Announcer } from './announcer';
import { DEBUG_HOOK, type DebugHook } from './debug-hook';
import { EventQueue } from './event-queue';
import { FocusManager } from './focus';
import { moduleListeners, modulesOf } from './register';
import { connect, translatorOf, type ScreenOf } from './view/connect';
import { failureText, type Effects } from './view/source';
import { watchActors } from './watch';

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
  private readonly styles: string[];
  private readonly updateSoon = batched(() => this.update());
  private readonly langObserver = new MutationObserver(this.syncSoon);
  private readonly announcer = new Announcer();
  private readonly events: EventQueue;
  private readonly focus: FocusManager;
  private readonly effects: Effects;
  private view?: FrameView;
  private spinnerTimer?: ReturnType<typeof setTimeout>;

  constructor(element: HTMLElement, { game, connect, screen, styles }: GameParts<Snapshot, Props, View>) {
    const modules = modulesOf(game);
    this.element = element as typeof this.element;
    this.game = game;
    this.styles = styles;
    this.screenOf = (snapshot, props) => screen(connect(snapshot as Snapshot, props as Props));
    // A `= false` in the class would overwrite a value that the page set before the element was defined.
    for (const [name, option] of Object.entries({ ...HOST_OPTIONS, ...game.list?.options, ...game.options }))
      if (option === flag) this.element[name] ??= false;
    this.events = new EventQueue(element, () => {
      const { context } = this.host.getSnapshot();
      return hasCurrentSession(context) && !!sessionOf(context)!.play.isAnnounced;
    });
    this.focus = new FocusManager(element.shadowRoot!);
    this.effects = {
      element,
      announce: (text) => {
        this.announcer.say(text);
        forceUpdate(element);
      },
    };
    const report = (event: Report): void => this.report(event);
    this.host = createActor(hostMachine, {
      input: { game, modules, environment: browserEnvironment, owner: element, report },
    });
    watchActors(this.host as AnyActorRef, modules, this.updateSoon);
    this.host.start();
    Object.assign(element, { [DEBUG_HOOK]: this });
  }

  restart(): void {
    // Attributes that were set just before start another game, and its save is not the one to discard.
    this.sync();
    this.host.send({ type: 'RESTART' });
  }

  tryDrawing(snapshot: AnyMachineSnapshot): void {
    connect(this.host, this.effects, (_, props) => this.screenOf(snapshot, props)).screen?.body();
  }

  beforeRender(): void {
    this.focus.beforeRender(this.view?.step);
  }

  render(): VNode | undefined {
    return this.view && frame(this.view, this.announcer);
  }

  afterRender(): void {
    if (!this.view) return;
    this.focus.afterRender(this.view.step, !!this.view.onEscape);
    for (const module of modulesOf(this.game)) module.afterRender?.(this.element, this.view);
    this.events.flush();
  }

  private readonly takeModules = (): void => {
    const styles = [...this.styles, ...modulesOf(this.game).flatMap((module) => module.styles ?? [])];
    adoptStyles(this.element, ...styles);
    this.host.send({ type: 'MODULE_ADDED' });
    this.updateSoon();
  };

  private sync(): void {
    const { element, game, host, langObserver, updateSoon, takeModules } = this;
    langObserver.disconnect();
    if (!element.isConnected) {
      locales.listeners.delete(updateSoon);
      moduleListeners.delete(takeModules);
      return host.send({ type: 'DETACH' });
    }
    for (const root of [document, element])
      langObserver.observe(root, { subtree: true, attributeFilter: ['lang'] });
    locales.listeners.add(updateSoon);
    if (!moduleListeners.has(takeModules)) takeModules();
    moduleListeners.add(takeModules);

    const valueOf = (property: string): unknown => {
      // Stencil reads any text of a boolean attribute as true, `keep-going="no"` too.
      const text = element[property] === true && element.getAttribute(attributeName(property));
      return text && text !== 'false' ? text : element[property];
    };
    const ownLang = element.getAttribute('lang') ?? undefined;
    const page = { baseUrl: document.baseURI, ownLang, lang: inheritedLang(element) };
    host.send({
      type: 'CONFIGURE',
      config: readConfig(game, valueOf, page, host.getSnapshot().context.config),
    });
    host.send({ type: 'ATTACH' });
  }

  private update(showsSpinner = !!this.view?.waiting): void {
    clearTimeout(this.spinnerTimer);
    if (this.host.getSnapshot().matches('detached')) return this.events.flush();
    const view = connect(this.host, this.effects, this.screenOf);
    // A screen that was drawn before the page's script set its store takes no press, so it must not linger.
    const isPremature = !!this.view && !haveScriptsRun();
    if (view.waiting && !showsSpinner && !isPremature) {
      this.spinnerTimer = setTimeout(() => this.update(true), SPINNER_DELAY_MS);
      return;
    }
    if (view.screen?.isResult && !this.view?.screen?.isResult) holdKeys();
    this.view = view;
    this.announcer.follow(...view.announcement);
    forceUpdate(this.element);
  }

  private report({ type, detail }: Report): void {
    let data: object = detail;
    // A page cannot ask its author which reading was meant, so the console says what was in doubt.
    if ('message' in detail) console.warn(`<${this.game.tag}> ${detail.message}`);
    if ('reason' in detail) {
      const { t } = translatorOf(this.host.getSnapshot().context);
      data = { code: detail.code, message: `${failureText(t, detail)} ${detail.details ?? ''}`.trim() };
    }
    // The page gets a copy, so that nothing it does can change what is recorded.
    this.events.add(type, structuredClone({ game: this.game.tag, ...data }));
  }
}
