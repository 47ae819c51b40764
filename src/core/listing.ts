import type { Entry } from '../lists/entry';
import { msg, type TeacherKey, type TeacherMessage } from '../locales/teacher';
import type { GameDefinition } from './game';
import type { Message } from '../locales/translate';

/** How the builder shows an option: as a tick box, as a menu of `choices`, or as a text field. */
export interface Control {
  label: TeacherKey;
  /** What an empty text field means. By default, the option's default value. */
  placeholder?: TeacherKey | TeacherMessage;
  choices?: [value: string, label: TeacherKey][];
  /** A menu of languages, after the `placeholder`. */
  isLanguage?: boolean;
}

/** The activity that a teacher is about to hand out. */
export interface Plan {
  /** Returns an attribute's value, or undefined where it is not set. */
  option: (attribute: string) => string | undefined;
  /** Whether the teacher has given it any value, `false` included. */
  isSet: (attribute: string) => boolean;
  /** The entries, without any picture that the destination cannot carry. */
  entries: Entry[];
  /** The list has several categories, and the teacher has neither picked one nor mixed them. */
  hasOpenCategory: boolean;
  /** It goes to a learning platform. */
  toPlatform: boolean;
}

export interface Advice {
  text: TeacherMessage;
  /** Buttons that act on the advice. Each sets attributes, or mixes the categories. */
  fixes?: [label: TeacherMessage, change: Record<string, string> | 'mixCategories'][];
}

/** How a game marks an activity's answers, so that the markbook can mark them again. */
export interface Marking {
  /** Words earn stars over several games. */
  isLesson: boolean;
  /** Pupils type each word whole. */
  isSpelled: boolean;
  /** A game goes on after a missed word. */
  keepsGoing: boolean;
  /** Whether capitals count, where these entries are the ones asked for. */
  countsCapitals: (entries: Entry[]) => boolean;
  /** The answers that it takes where it asks for an entry's clue. */
  clueAnswers: (entry: Entry) => string[];
}

/** Something that a teacher wants a game for. It is a card in the builder. */
export interface Purpose {
  name: TeacherKey;
  gives: TeacherKey;
  /** The attribute values that it starts with. The first attribute marks an activity as having this purpose. A message is a pupils' text. */
  options: [attribute: string, value: string | Message][];
}

/** A published activity, as far as it decides which modules its page carries. */
export interface Usage {
  /** Returns an attribute's value in lower case, `true` for an empty one, and undefined for one that is off. */
  option: (attribute: string) => string | undefined;
  /** The list as checked JSON. There is none where the page must fetch its list, or plays the built-in one. */
  list?: string;
  /** A class page keeps its results, and hands them in. */
  isInClassPage?: boolean;
}

/** A module's entry in a registry. */
export interface ModuleListing {
  /** Under src/. Its `index.ts` registers the module. */
  folder: string;
  /** Only games with a word list have it. */
  isForWords?: boolean;
  /** Whether a published page carries it. */
  isUsed(usage: Usage): unknown;
  /** Whether the first screen can do without it. Such a module adds no option and no state. */
  isLate?(usage: Usage): unknown;
  /** The builder's controls for its options. */
  controls?: Record<string, Control>;
}

export const controlsIn = (modules: ModuleListing[]): Record<string, Control> =>
  Object.fromEntries(modules.flatMap(({ controls = {} }) => Object.entries(controls)));

/** A game's entry in the registry: its definition, and what the builder, the build and the tests need besides. */
export interface GameListing<Settings = object> {
  definition: GameDefinition;
  /** One of them must have no options. */
  purposes: Purpose[];
  /** The builder lists it first, and starts with it. */
  isRecommended?: boolean;
  /** In the builder's order, with those of its modules. `category` has a control of its own. */
  controls: Record<Exclude<keyof Settings, 'category'>, Control> & Record<string, Control>;
  /** The player picks a category, so the builder offers to mix them. */
  picksCategory?: boolean;
  /** Attribute values that the builder uses until the teacher sets her own. The destination has no say in them. */
  presets?(plan: Pick<Plan, 'option' | 'entries'>): Record<string, string>;
  /** What a teacher should know before handing the game out. */
  advise(plan: Plan): Advice[];
  /** Only a game with several ways to mark a word has it. */
  marking?(plan: Pick<Plan, 'option' | 'isSet'>): Marking;
  /** For the contract tests: properties for a very short game, and the buttons that finish it. */
  shortGame: { properties: Record<string, string | boolean>; buttons: string[] };
  /** In gzipped kB: the largest size of the game's script, and of a published page of 20 words. Never raise one. */
  maxSize: { script: number; page: number };
}

export const completionOnly = (fixes?: Advice['fixes']): Advice => ({
  text: msg('adviceLuckNoGrade'),
  fixes,
});
