// What a way to play is, and where the ways and the aids register themselves.
import type { VNode } from '@stencil/core';
import type { PlayedGame } from '../../core/game';
import type { MachinePart } from '../../core/machine-part';
import { flag } from '../../core/options';
import { register, type Module } from '../../element/register';
import type { Translate } from '../../locales/translate';
import type { ButtonList } from '../../ui/button';
import type { StatusMessage } from '../../ui/status';
import type { Reported } from '../../words/grade';
import type { KeyboardOptions } from '../../words/view';
import type { WallMode } from '../../words/wall';
import type { WordList } from '../../words/word-list';
import type { Change, FillBlanksContext } from './context';
import type { FillBlanksTexts } from './game';
import type { FillBlanksSettings } from './options';
import type { PlayProps } from './play-screen';
import type { Restored, SavedFillBlanks } from './saved';
import type { SetupProps } from './setup-screen';

type Lines = (string | false)[];
/** `Texts` are those of the way or the aid itself. */
type T<Texts> = Translate<FillBlanksTexts & Texts>;

type State = [name: string, config: object];

/** How one word is asked. */
export interface Task<Context = FillBlanksContext> {
  /** Its state in the machine, while the word is open. */
  state: State;
  /** Its own fields of the context, as each word starts. */
  fresh?(context: Context): Change<Context>;
  /** By default half the word's blanks. */
  missesAllowed?(context: Context): number | undefined;
  /** Whether a word must be told by a clue, a picture or a voice. By default, only where another part says so. */
  needsTelling?: boolean;
  /** By default, a hint guesses the first letter that is shut. */
  hint?(context: Context): Change<Context>;
  /** Whether a hint can be given now. By default, always. */
  takesHint?(context: Context): boolean;
  /** What the player should know of her last try, once the word is over. */
  tip?(context: Context, t: never): string | false | undefined;
  /** Its own fields of the saved game. */
  saved?: (keyof Context)[];
  view(context: Context, isOpen: boolean, props: never): TaskView;
}

export interface TaskView extends Pick<KeyboardOptions, 'typing' | 'canPress' | 'keys' | 'isScramble'> {
  wall: WallMode;
  message: StatusMessage;
  /** What a screen reader hears after that message. By default, the wall. */
  spoken?: string;
  missed?: PlayProps['missed'];
  /** They take the place of the keys. */
  controls?: () => VNode;
  look?: string;
  /** Where one word follows another in the same state, this tells them apart, so that the focus moves. */
  turn?: number;
  /** Where the next miss is the last, the player is warned. */
  warnsOfLastMiss: boolean;
  actions?: ButtonList;
  /** The last answer was wrong. */
  shakes?: boolean;
  /** By default, the word is lost where the last turn was. */
  isLost?: boolean;
}

/** The words of a grade: every entry that a pupil may be dealt, and how those that count went. */
export interface Graded {
  pool: number[];
  words: Reported[];
  total: number;
  /** By default, the share of the words that are solved. */
  percent?: number;
}

/** Which words a game has, and when it is over. */
export interface Course<Context = FillBlanksContext, Texts = object> {
  /** `game` has the new game's deck and category. */
  newGame(context: Context, game: Change): Change<Context>;
  nextWord(context: Context): { entry: number; mode: string };
  /** Its own fields of a word that is ending. */
  turn?(context: Context): object;
  isOver(context: Context): boolean;
  /** Missed words can be practised after the game. */
  hasPractice?: boolean;
  /** A word that nothing tells is shown first, however it is asked. */
  needsTelling?: boolean;
  /** By default, the share of its words that were found. */
  percent?(context: Context): number;
  graded(context: Context): Graded;
  playedGame?(context: Context): PlayedGame;
  save(context: Context): Partial<SavedFillBlanks>;
  /** The game has not begun, so there is nothing to continue. */
  isWaiting?(context: Context): boolean;
  /** What must outlast a game, while none is being played. It comes back in `RESUME`. */
  saveBetween?(context: Context): object | undefined;
  /** Makes its saved game fit a platform's state. By default, its words become marks. */
  shed?(saved: SavedFillBlanks, context: Context): object;
  restore(context: Context, saved: SavedFillBlanks): Restored;
  /** The keys of the words in its saved game, where it keeps them in a form of its own. */
  savedKeys?(saved: SavedFillBlanks): (string | undefined)[];
  /** The lines of the instructions that follow the points. */
  rules(context: Context, t: T<Texts>): Lines;
  wordMessage?(context: Context, t: T<Texts>): StatusMessage;
  finalMessage?(context: Context, t: T<Texts>): StatusMessage;
  /** Changes the screen of a word, or the last one. */
  decorate?(play: PlayProps, context: Context, phase: string, props: never): void;
  /** A screen of its own, in a state that it has added. */
  card?(context: Context, phase: string, props: never): SetupProps | undefined;
  /** In place of the scene's greeting. */
  welcome?(context: Context, t: T<Texts>): string;
}

export interface Part extends MachinePart<never, never> {
  /** Its own fields of the context, from those of the same name in the machine's input. */
  start?(input: never): object;
  /** Makes the list that is played from the one that was given. */
  listFrom?(list: WordList, settings: FillBlanksSettings): WordList;
  /** Its own fields of the context, as each word starts. */
  fresh?(context: never): object;
  /** States that come before a word is asked, each for as long as the guard of that name holds. */
  stops?: [guard: string, state: State][];
}

export interface Way<Context = FillBlanksContext, Texts = object> extends Part {
  /** Also its attribute, unless it is the default. */
  name: string;
  /** Where several attributes are set, the highest wins. The default way has 0, and one that only another way deals has less. */
  rank: number;
  /** A way without one deals words to other ways. */
  task?: Task<Context>;
  course: Course<Context, Texts>;
  /** It uses entries that are not on the wall. */
  readsWholeList?: boolean;
  /** The first lines of the instructions. */
  rules(context: Context, t: T<Texts>): Lines;
}

/** Something that tells the player the word, in any way to play. */
export interface Aid<Context = FillBlanksContext, Texts = object> extends Part {
  /** The page or the list means the word to be told by it. */
  isWanted(context: Context): boolean;
  tells(context: Context): boolean;
  /** Why it cannot tell this word. */
  trouble(context: Context, t: T<Texts>): string | undefined;
  button?(context: Context, props: never, isOver: boolean): ButtonList[0];
  rule?(context: Context, t: T<Texts>): string | false;
  beforePress?(snapshot: never, props: never, type: string): void;
}

export const parts: Part[] = [];
export const ways: Way[] = [];
export const aids: Aid[] = [];

/** Registers a module that is this game's own. */
export const addModule = <Own>(module: Module<Own>): void =>
  register({ ...module, isFor: ({ tag }) => tag === 'fill-blanks' });

export function addPart<Own>(part: Part, module: Module<Own>): void {
  parts.push(part);
  addModule(module);
}

export function addWay<Context, Texts, Own>(way: Way<Context, Texts>, module: Module<Own>): void {
  ways.push(way as unknown as Way);
  ways.sort((a, b) => b.rank - a.rank);
  addPart(way, { ...module, options: way.rank > 0 ? { [way.name]: flag } : {} });
}

export function addAid<Context, Texts, Own>(aid: Aid<Context, Texts>, module: Module<Own>): void {
  aids.push(aid as unknown as Aid);
  addPart(aid, module);
}

export const wayOf = ({ settings }: Pick<FillBlanksContext, 'settings'>): Way =>
  ways.find(({ name, rank }) => !rank || settings[name as never])!;

export const taskOf = ({ mode }: FillBlanksContext): Task => ways.find(({ name }) => name === mode)!.task!;

/** The fields that the parts take from an input, or from a context to make an input again. */
export const partsInput = (source: object): object =>
  Object.assign({}, ...parts.map((part) => part.start?.(source as never))) as object;
