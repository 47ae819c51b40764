// The pictures beside the word. Each has a friend, whose face is at 42, 60, and a token for each miss that is left.
import { oneOf } from '../../../core/options';
import type { Table } from '../../../locales/translate';
import type { Shape } from '../../../ui/drawing';
import type { FillBlanksContext } from '../context';
import { addModule } from '../way';

/** `level` is from 0 to 7, and `kind` is any whole number that is the word's own. */
export type Grown = (level: number, colour: string, kind: number) => Shape[];

export interface SceneArt {
  /** The value of `scene`, and the class of its styles. */
  name: string;
  /** A scene for older players has none. */
  friend?: Shape[];
  /** What stays on the ground when the friend hops. */
  scenery: Shape[];
  token: (x: number, y: number, colour: string) => Shape[];
  /** What a word grows into with `learn`, standing at 0, 0 and up to 30 high. By default, a flower. */
  grown?: Grown;
  /** The keys of the menu's greeting, and of the picture's description. */
  welcome: string;
  label: string;
}

const scenes: SceneArt[] = [];

/** The first that is added is the default. */
export function addScene(name: string, art: Omit<SceneArt, 'name'> & { texts: Table; styles: string }): void {
  scenes.push({ ...art, name });
  const scene = { ...oneOf(...scenes.map((one) => one.name)), isCosmetic: true };
  addModule({ texts: art.texts, styles: art.styles, options: { scene } });
}

export const sceneOf = ({ settings }: FillBlanksContext): SceneArt =>
  scenes.find(({ name }) => name === (settings as { scene?: string }).scene) ?? scenes[0];
