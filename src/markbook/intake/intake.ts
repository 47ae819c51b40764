import type { TeacherMessage } from '../../locales/teacher';
import type { Markbook, StoredResult } from '../book';
import type { Joined } from './join';

/** A code of an activity that the library does not have. `activity` is the number that the code has for it. */
export interface Stray {
  activity: number;
  result: StoredResult;
}

export interface Problem {
  file: string;
  line?: number;
  text?: string;
  name?: string;
  reason: TeacherMessage;
}

/** What was brought in. */
export interface Delivery {
  given: Markbook;
  /** They are tried again at the next drop. */
  strays: Stray[];
  problems: Problem[];
}

/** What came of it. It is not stored. */
export type Intake = Delivery & Omit<Joined, 'book'>;
