// Where modules register themselves. Nothing in the core names one.
import type { GameDefinition } from '../core/game';
import type { AnyOptions } from '../core/options';
import type { HostModule } from '../host/module';
import type { Table } from '../locales/translate';
import type { FrameView } from '../ui/frame';
import type { AnyViewProps, ViewSource } from './view/source';

/** `Own` is the snapshot of its actor. */
export interface Module<Own = never> extends HostModule {
  /** By default it is for every game. */
  isFor?(game: GameDefinition): unknown;
  options?: AnyOptions;
  texts?: Table;
  styles?: string;
  /** Fields of the game's definition that it provides. */
  adds?: Partial<GameDefinition<never>>;
  /** What the screen shows of its actor. Only a change of this causes a render. By default, all of it. */
  shows?(own: Own): unknown;
  /** Adds to what the game's view gets. */
  props?(props: AnyViewProps, source: ViewSource, own: Own): void;
  /** Adds to the frame around the game's screen. */
  frame?(view: FrameView, source: ViewSource, own: Own): void;
  /** Runs once that has been drawn. */
  afterRender?(element: HTMLElement, view: FrameView): void;
}

const registered: Module[] = [];
const byGame = new Map<GameDefinition, Module[]>();
/** Called when a module arrives, which in a published page may be after the game has started. */
export const moduleListeners = new Set<() => void>();

function add(module: Module, game: GameDefinition, modules: Module[]): void {
  if (module.isFor && !module.isFor(game)) return;
  modules.push(module);
  Object.assign(game, module.adds, {
    options: { ...game.options, ...module.options },
    texts: { ...game.texts, ...module.texts },
  });
}

export function register<Own>(module: Module<Own>): void {
  registered.push(module);
  for (const [game, modules] of byGame) add(module, game, modules);
  for (const listener of moduleListeners) listener();
}

/** A game's modules. From the first call on, that array and the game's definition follow every registration. */
export function modulesOf(game: GameDefinition): Module[] {
  if (!byGame.has(game)) {
    const modules: Module[] = [];
    byGame.set(game, modules);
    for (const module of registered) add(module, game, modules);
  }
  return byGame.get(game)!;
}
