// All that the builder knows of children. It is stored apart from the activities: see storage/migration.ts.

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

/** That of one activity. */
export interface PupilData {
  results: StoredResult[];
  /** Hashes of the results that were deleted one by one, so that the next download of a form does not bring them back. */
  removedResults: string[];
  /** Which of a pupil's attempts counts. */
  counting: string;
  /** The pupil that a name or one result belongs to, by its key. */
  aliases: Record<string, string>;
  /** One name on each line. */
  classList: string;
  /** The pupil for whom an activity was made from these results, by its id. */
  practice: Record<string, string>;
}

/** By the activity's id. */
export type AllPupilData = Record<string, PupilData>;

export const NO_PUPIL_DATA: PupilData = {
  results: [],
  removedResults: [],
  counting: 'first',
  aliases: {},
  classList: '',
  practice: {},
};

export const pupilDataOf = (all: AllPupilData, id: string): PupilData => all[id] ?? NO_PUPIL_DATA;

export const practiceNames = (all: AllPupilData): Record<string, string> =>
  Object.fromEntries(Object.values(all).flatMap(({ practice }) => Object.entries(practice)));
