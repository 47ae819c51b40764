// An activity as the library keeps it. This is a stored format: see stored.ts.
import { randomSeed } from '../../core/chance';
import { GAMES } from '../../games';
import type { Assumed, Entry, Problem } from '../../lists/entry';
import { msg, verbatim, type TeacherMessage } from '../../locales/teacher';

export type Medium = 'image' | 'audio';
export const MEDIA: Medium[] = ['image', 'audio'];

/** Its `image` and `audio` are a media reference, a web address, or the name of a file that is still to come. */
export interface Row extends Entry {
  id: string;
  /** The id of the source that it was read from. */
  source?: string;
  /** What the source had in the cells that the teacher has changed since. A medium here was removed. */
  read?: Partial<Entry>;
}

/** What the teacher has said about how to read a source. */
export interface Choices {
  columns?: string[];
  separator?: string;
  prefer?: string[];
  hidden?: boolean;
}

/** A pasted text or a dropped file. It is kept, so that it can be read in another way at any time. */
export interface Source {
  id: string;
  text?: string;
  name?: string;
  /** Media references: of the file, and of the files that it is an index of. */
  file?: string;
  beside?: Record<string, string>;
  /** The category of its rows that have none. */
  category?: string;
  /** Only the rows of this category belong to the activity. */
  only?: string;
  /** The row before which its first rows go. By default, they go last. */
  before?: string;
  choices: Choices;
  /** The rows that the teacher removed, which reading it again must not bring back. */
  removed: { id: string; answer: string }[];
  /** Its rows are out of date, and it is about to be read. */
  isStale?: boolean;
  notes?: { assumed: Assumed; problems: Problem[]; offers: Offer[]; refusal?: TeacherMessage };
}

/** Another likely reading of a source. */
export interface Offer {
  id: string;
  /** How it reads the list, and how the reading that was taken does. */
  other: TeacherMessage;
  taken: TeacherMessage;
  /** The `prefer` choice that takes it. */
  prefer: string[];
}

/** A picture or a recording that was dropped. It waits to be placed while no row uses it. */
export interface MediaFile {
  id: string;
  name: string;
  medium: Medium;
  ref: string;
}

/** A version of the list that pupils may have been given. */
export interface Handout {
  id: string;
  words: string[];
}

/** One attempt of a platform's report. */
export interface ReportedAttempt {
  id: string;
  player: string;
  /** Counted from 1. */
  number: number;
  /** As the platform wrote it. */
  date: string;
  percent: number;
  items: { word: string; solved: boolean; tries: string[] }[];
}

/** A result code is kept as it came, as its own id. */
export type StoredResult = { id: string } | ReportedAttempt;

export interface Draft {
  id: string;
  game: string;
  title: string;
  group: string;
  /** Made once, so that mending a typo keeps the scores. */
  storageKey: string;
  rows: Row[];
  sources: Source[];
  files: MediaFile[];
  /** An index into `PICTURE_SIZES`. It rises when the pictures have to shrink. */
  pictureSize: number;
  /** Attribute values. A box that was unticked by hand is `false`. */
  options: Record<string, string>;
  /** The words of all categories are played as one, where the player would otherwise pick. */
  mixesCategories: boolean;
  destination: string;
  /** Where the teacher has put the game, for a QR code. */
  address: string;
  handouts: Handout[];
  /** The activity as it was last handed out. It is inside an array so that it merges as one value. */
  lastHandout: [] | [Pick<Draft, 'title' | 'rows' | 'sources' | 'files' | 'options'>];
  /** The pre-filled link that the `hand-in` option was made from. */
  form: string;
  results: StoredResult[];
  /** Hashes of the results that were deleted one by one, so that the next download of a form does not bring them back. */
  removedResults: string[];
  /** Which of a pupil's attempts counts. */
  counting: string;
  /** The pupil that a name or one result belongs to, by its key. */
  aliases: Record<string, string>;
  /** One name on each line. */
  classList: string;
  isDeleted: boolean;
}

/** By id. */
export type Drafts = Record<string, Draft>;

export const newId = (): string => randomSeed().replace(/\d+/g, (digits) => Number(digits).toString(36));

export const newDraft = (game = GAMES.find(({ isRecommended }) => isRecommended)!.definition.tag): Draft => ({
  id: newId(),
  game,
  title: '',
  group: '',
  storageKey: `${game}:${randomSeed()}`,
  rows: [],
  sources: [],
  files: [],
  pictureSize: 0,
  options: { lang: 'en', 'ui-lang': 'en' },
  mixesCategories: false,
  destination: 'moodle',
  address: '',
  handouts: [],
  lastHandout: [],
  form: '',
  results: [],
  removedResults: [],
  counting: 'first',
  aliases: {},
  classList: '',
  isDeleted: false,
});

/** An empty activity with another's options, and its own scores. */
export function draftLike({ game, group, options, mixesCategories, destination, form }: Draft): Draft {
  const { category, src, ...kept } = options;
  return { ...newDraft(game), group, options: kept, mixesCategories, destination, form };
}

/** The same words and options, as an activity that no pupil has seen. */
export function copyOf(draft: Draft): Draft {
  const { title, rows, sources, files, pictureSize, options } = draft;
  return { ...draftLike(draft), title, rows, sources, files, pictureSize, options };
}

/** “Week 3” gives “Week 4”. A title with no number gives none. */
export const nextTitle = (title: string): string =>
  /\d/.test(title) ? title.replace(/\d+(?=\D*$)/, (number) => String(Number(number) + 1)) : '';

/** Its title, or else its first words. */
export function nameOf({ title, rows }: Draft): TeacherMessage {
  const words = rows.slice(0, 3).flatMap(({ answer }) => answer.trim() || []);
  const name = title.trim() || words.join(', ').slice(0, 60);
  return name ? verbatim(name) : msg('untitled');
}

export const byId = <Item extends { id: string }>(items: Item[]): Record<string, Item> =>
  Object.fromEntries(items.map((item) => [item.id, item]));

export const liveDrafts = (drafts: Drafts): Draft[] =>
  Object.values(drafts).filter(({ isDeleted }) => !isDeleted);
