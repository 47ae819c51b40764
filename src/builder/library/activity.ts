// An activity as the library keeps it. This is a stored format: see storage/migration.ts. It holds nothing of a child.
import { randomSeed } from '../../core/chance';
import { GAMES } from '../../games';
import { MEDIA, type Assumed, type Entry, type Problem } from '../../lists/entry';
import { msg, verbatim, type TeacherMessage } from '../../locales/teacher';
import { activityId } from '../../results/format';
import type { Grid } from '../../list-readers/grid';
import type { JudgeOptions } from '../../list-readers/judge';
import type { Plan } from '../class-page/plan';

export { MEDIA };
export type Medium = (typeof MEDIA)[number];

/** Each of its `MEDIA` is a media reference, a web address, or the name of a file that is still to come. */
export interface Row extends Entry {
  id: string;
  /** The id of the source that it was read from. */
  source?: string;
  /** What the source had in the cells that the teacher has changed since. A medium here was removed. */
  read?: Partial<Entry>;
}

/** What the teacher has said about how to read a source. */
export interface Choices extends Pick<JudgeOptions, 'shown' | 'parts' | 'showsAllRows'> {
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
  /** Its `choices` were taken from another file. */
  isTaught?: boolean;
  /** How it is laid out, as it was first read. */
  shape?: string;
  /** The rows that the teacher removed, which reading it again must not bring back. They are as it gave them. */
  removed: Pick<Row, 'id' | 'answer' | 'clue' | 'category'>[];
  /** The rows that she had changed and has since left out in the grid. Her changes come back with them. */
  setAside?: Row[];
  /** Its rows are out of date, and it is about to be read. */
  isStale?: boolean;
  notes?: {
    assumed: Assumed;
    problems: Problem[];
    offers: Offer[];
    grids?: Grid[];
    refusal?: TeacherMessage;
  };
}

/** Another likely reading of a source. */
export interface Offer {
  id: string;
  /** How it reads the list, and how the reading that was taken does. */
  other: TeacherMessage;
  taken: TeacherMessage;
  /** False where what was taken is only an assumption. */
  isDoubt?: boolean;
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
  /** Their names in results, where a word has several clues. */
  labels?: string[];
  /** Each word's clue, and its other spellings on lines, by which results are marked again after a correction. */
  clues?: string[];
  also?: string[];
}

export interface Activity {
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
  lastHandout: [] | [Pick<Activity, 'title' | 'rows' | 'sources' | 'files' | 'options'>];
  /** The pre-filled link that the `hand-in` option was made from. */
  form: string;
  isDeleted: boolean;
  /** It is a class page, which has no words of its own and plays other activities. */
  plan?: Plan;
}

/** By id. */
export type Activities = Record<string, Activity>;

export const newId = (): string => randomSeed().replace(/\d+/g, (digits) => Number(digits).toString(36));

export const newActivity = (
  game = GAMES.find(({ isRecommended }) => isRecommended)!.definition.tag,
): Activity => ({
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
  isDeleted: false,
});

/** An empty activity with another's options, and its own scores. */
export function activityLike({
  game,
  group,
  options,
  mixesCategories,
  destination,
  form,
}: Activity): Activity {
  const { category, src, ...kept } = options;
  return { ...newActivity(game), group, options: kept, mixesCategories, destination, form };
}

/** The same words and options, as an activity that no pupil has seen. */
export function copyOf(activity: Activity): Activity {
  const { title, rows, sources, files, pictureSize, options, plan } = activity;
  const copy = { ...activityLike(activity), title, rows, sources, files, pictureSize, options };
  if (!plan) return copy;
  const items = plan.items.map(({ keys, ...item }) => item);
  return { ...copy, plan: { ...plan, items, given: [], givenVersion: '' } };
}

/** English buttons are the same in every region, and a game starts sooner without one. */
export const languageOptions = (lang: string): Activity['options'] => ({
  lang,
  'ui-lang': lang.replace(/^en-.*/, 'en'),
});

/** An empty activity in the builder's language, for the place and the form that the last one had. */
export function blankActivity(lang: string, { destination, form, options } = newActivity()): Activity {
  const handIn = options['hand-in'] && { 'hand-in': options['hand-in'] };
  return { ...newActivity(), options: { ...languageOptions(lang), ...handIn }, destination, form };
}

/** The one among `others` that has this activity's scores, and rather not one in the bin. */
export function twinOf({ storageKey, game }: Activity, others: Activity[]): Activity | undefined {
  const twins = others.filter((one) => activityId(one.storageKey, one.game) === activityId(storageKey, game));
  return twins.find(({ isDeleted }) => !isDeleted) ?? twins[0];
}

/** Its title, or else its first words. */
export const labelOf = ({ title, rows }: Activity): string =>
  title.trim() ||
  rows
    .slice(0, 3)
    .flatMap(({ answer }) => answer.trim() || [])
    .join(', ')
    .slice(0, 60);

export const nameOf = (activity: Activity): TeacherMessage =>
  labelOf(activity) ? verbatim(labelOf(activity)) : msg('untitled');

export const byId = <Item extends { id: string }>(items: Item[]): Record<string, Item> =>
  Object.fromEntries(items.map((item) => [item.id, item]));

export const liveActivities = (activities: Activities): Activity[] =>
  Object.values(activities).filter(({ isDeleted }) => !isDeleted);
