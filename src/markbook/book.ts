// All that the builder knows of children. This is a stored format: see builder/storage/migration.ts.
import type { PlayedGame } from '../core/game';

export const COUNTINGS = ['first', 'best', 'latest'] as const;
/** Which of a pupil's attempts at one activity counts. */
export type Counting = (typeof COUNTINGS)[number];

export interface SchoolClass {
  id: string;
  name: string;
}

export interface Pupil {
  /** It is never made from the name, since it outlasts the pupil in `Register.deleted`. */
  id: string;
  name: string;
  /** Empty for a pupil in no class. */
  classId: string;
  group: string;
  /** E-mail addresses, in lower case. */
  addresses: string[];
  /** Other names that the teacher has said are this pupil's. A name that two pupils have here is asked about each time. */
  aliases: string[];
  /** It is the teacher herself, so its results count nowhere. */
  isLeftOut?: boolean;
}

export interface Register {
  classes: SchoolClass[];
  pupils: Pupil[];
  counting: Counting;
  /** The ids of deleted pupils and classes, so that no other tab or backup brings them back unasked. */
  deleted: Record<string, true>;
}

/** What a form's row says of whoever handed a code in. */
export interface Sender {
  formName?: string;
  address?: string;
  className?: string;
}

/** As a result's `pupil`: it could be a deleted pupil's, so only the teacher may place it. */
export const UNSURE = '?';

/** One finished game, from a code or from a row of a platform's report. */
export interface StoredResult extends Sender, Omit<PlayedGame, 'items'> {
  /** A hash of the code, or of the report's account and attempt. */
  id: string;
  /** As the pupil typed it. It may be empty. */
  name: string;
  /** The id of the pupil that the teacher gave it to. Without one, its name and address decide. */
  pupil?: string;
  /** In milliseconds. A report whose date cannot be read has none. */
  time?: number;
  /** A code's version, and the id of its list. */
  version?: number;
  list?: number;
  /** A report's number for the attempt, and its date as the platform wrote it. */
  number?: number;
  date?: string;
  /** Rounded, as the game gave it. */
  percent: number;
  /** See items.ts. */
  items: string;
  /** Whether the teacher has marked an item right or wrong, by `fieldFor` its `ref`. */
  overruled?: Record<string, boolean>;
}

/** Whom an activity is set for, where that is not everyone. */
export type Audience = { pupil: string } | { classId: string; group: string };

export interface ActivityResults {
  results: StoredResult[];
  /** What was deleted, by `traceOf` each result: only that result, or its pupil. */
  removed: Record<string, 'result' | 'pupil'>;
  /** The word that an earlier one was corrected to, by `fieldFor` its label. It is empty for one that was replaced. */
  corrections: Record<string, string>;
  /** Other answers for a clue that was asked for, by `fieldFor` its word's label. A word's own are in the activity. */
  acceptedClues: Record<string, string[]>;
  /** By default, the register's. */
  counting?: Counting;
  audience?: Audience;
}

export interface Markbook {
  register: Register;
  /** By the activity's id. */
  activities: Record<string, ActivityResults>;
}

export const EMPTY_REGISTER: Register = { classes: [], pupils: [], counting: 'first', deleted: {} };
export const NO_RESULTS: ActivityResults = { results: [], removed: {}, corrections: {}, acceptedClues: {} };
export const EMPTY_MARKBOOK: Markbook = { register: EMPTY_REGISTER, activities: {} };

/** The prefix keeps a word such as “constructor” from meaning something to an object. */
export const fieldFor = (text: string): string => `=${text}`;

export const resultsOf = ({ activities }: Markbook, id: string): ActivityResults =>
  activities[id] ?? NO_RESULTS;

export const withRegister = (book: Markbook, change: Partial<Register>): Markbook => ({
  ...book,
  register: { ...book.register, ...change },
});

export const withActivity = (book: Markbook, id: string, change: Partial<ActivityResults>): Markbook => ({
  ...book,
  activities: { ...book.activities, [id]: { ...resultsOf(book, id), ...change } },
});

/** Gives the same array where no item changes. Undefined removes an item. */
export function mapped<Item>(items: Item[], change: (item: Item) => Item | undefined): Item[] {
  const next = items.map(change);
  return next.every((item, at) => item === items[at]) ? items : next.filter((item) => item !== undefined);
}

/** An activity's record stays the same object where it does not change, so that it is not saved or marked again. */
export function mapActivities(
  book: Markbook,
  change: (data: ActivityResults, id: string) => Partial<ActivityResults>,
): Markbook {
  const before = Object.entries(book.activities);
  const after = mapped(before, (entry): (typeof before)[0] => {
    const [id, data] = entry;
    const fields = change(data, id);
    const isSame = Object.entries(fields).every(([name, value]) => value === data[name as keyof typeof data]);
    return isSame ? entry : [id, { ...data, ...fields }];
  });
  return after === before ? book : { ...book, activities: Object.fromEntries(after) };
}

export const mapResults = (
  book: Markbook,
  change: (result: StoredResult) => StoredResult | undefined,
): Markbook => mapActivities(book, ({ results }) => ({ results: mapped(results, change) }));

export const mapPupils = (book: Markbook, change: (pupil: Pupil) => Pupil | undefined): Markbook =>
  withRegister(book, { pupils: mapped(book.register.pupils, change) });

export const pupilIn = (audience?: Audience): string | undefined =>
  audience && 'pupil' in audience ? audience.pupil : undefined;

/** The name of the pupil that an activity was made for, by the activity's id. */
export function practiceNames({ register, activities }: Markbook): Record<string, string> {
  const names = new Map<string | undefined, string>(register.pupils.map(({ id, name }) => [id, name]));
  return Object.fromEntries(
    Object.entries(activities).flatMap(([id, { audience }]) =>
      names.has(pupilIn(audience)) ? [[id, names.get(pupilIn(audience))!]] : [],
    ),
  );
}
