import type { Entry } from '../lists/entry';
import { phrase, type Phrase } from '../locales/phrase';
import type { Feature } from './features';
import type { GameDefinition } from './game';

/** How the builder shows an option: as a tick box, as a menu of `choices`, or as a text field. */
export interface Control {
  label: string;
  /** What an empty text field means. By default, the option's default value. */
  placeholder?: string;
  choices?: [value: string, label: string][];
}

/** The activity that a teacher is about to hand out. */
export interface Plan {
  /** Returns an attribute's value, or undefined where it is not set. */
  option: (attribute: string) => string | undefined;
  /** The entries, without any picture that the destination cannot carry. */
  entries: Entry[];
  /** The list has several categories, and the teacher has neither picked one nor mixed them. */
  hasOpenCategory: boolean;
  /** It goes to a learning platform. */
  toPlatform: boolean;
}

export interface Advice {
  text: Phrase;
  /** Buttons that act on the advice. Each sets attributes, or mixes the categories. */
  cures?: [label: Phrase, change: Record<string, string> | 'mixCategories'][];
}

/** Something that a teacher wants a game for. It is a card in the builder. */
export interface Purpose {
  name: string;
  gives: string;
  /** The attribute values that it starts with. The first attribute marks an activity as having this purpose. */
  options: [attribute: string, value: string | Phrase][];
}

/** A game's entry in the registry: its definition, and what the builder, the build and the tests need besides. */
export interface GameListing<Settings = object> {
  definition: GameDefinition;
  /** One of them must have no options. */
  purposes: Purpose[];
  /** The builder lists it first, and starts with it. */
  isRecommended?: boolean;
  /** In the builder's order. `category` and `handIn` have controls of their own. */
  controls: Record<Exclude<keyof Settings, 'category' | 'handIn'>, Control>;
  /** The player picks a category, so the builder offers to mix them. */
  picksCategory?: boolean;
  /** Attribute values that the builder uses until the teacher sets her own. The destination has no say in them. */
  presets?(plan: Pick<Plan, 'option' | 'entries'>): Record<string, string>;
  /** What a teacher should know before handing the game out. */
  advise(plan: Plan): Advice[];
  /** For the contract tests: properties for a very short game, and the buttons that finish it. */
  shortGame: { properties: Record<string, string | boolean>; buttons: string[] };
  /** The features that it has, besides the platform. One that names an attribute is published only with that attribute. */
  features: Partial<Record<Feature, true | string>>;
  /** In gzipped kB: the largest size of the game's script, and of a published page of 20 words. */
  sizeBudget: { script: number; page: number };
}

export const completionOnly = (cures?: Advice['cures']): Advice => ({
  text: phrase('The platform will show this game as completed, with no grade, since luck counts in it.'),
  cures,
});
