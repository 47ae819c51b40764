export interface Entry {
  answer: string;
  clue?: string;
  category?: string;
  image?: string;
  /** Other answers that are accepted when typed. */
  also?: string[];
  /** Shown beside the word, and never asked for. */
  note?: string;
  /** The address of a recording of the word. */
  audio?: string;
  /** An example, which a dictation speaks. */
  sentence?: string;
  /** The address of a recording of the sentence. */
  sentenceAudio?: string;
  /** A quiz's own wrong options. */
  wrong?: string[];
}

/** The fields that hold an address. */
export const MEDIA = ['image', 'audio', 'sentenceAudio'] as const;

export type Role = keyof Entry;
export const ROLES: Role[] = [
  'answer',
  'clue',
  'category',
  'image',
  'also',
  'note',
  'audio',
  'sentence',
  'sentenceAudio',
  'wrong',
];

/** What a column holds; `-` is a column that is skipped. */
export type Column = Role | '-';

/** A row that was left out, or is in doubt. Its message never quotes an answer. */
export interface Problem {
  file?: string;
  line: number;
  code: string;
  message: string;
  /** What fills the gaps of the message, for telling it in another language. */
  values?: Record<string, string | number>;
  /** The start of the row, for the builder alone. */
  excerpt?: string;
}

export interface Assumed {
  encoding?: string;
  separator?: string;
  columns: Column[];
}

export interface ListResult {
  entries: Entry[];
  problems: Problem[];
  assumed: Assumed;
}

export interface ReadOptions {
  /** The file's name. */
  name?: string;
  /** The words' language, which decides the code page of a file that is not Unicode. */
  lang?: string;
  /** What the columns hold, as in `category,answer,clue`. */
  columns?: string | string[];
  separator?: string;
  /** Reads as a game does: by the grammar wherever that applies, and with no alternatives. */
  asGame?: boolean;
}

/** Gives the file of that name beside a master list, or nothing where there is none. */
export type OpenFile<File = { data: string | Uint8Array }> = (name: string) => Promise<File | undefined>;

/** What a game passes to `importList`, whose script may be older or newer than its own. */
export interface GameReadOptions extends ReadOptions {
  open?: OpenFile;
}

/** An entry as its file has it, before it is tidied and checked. */
export interface Draft extends Partial<Omit<Entry, 'also' | 'wrong'>> {
  also?: string | string[];
  wrong?: string | string[];
  line: number;
  file?: string;
  /** The teacher has left it out, or its part. */
  isLeftOut?: boolean;
}

/** What a reader of one form hands on. */
export interface Reading {
  drafts: Draft[];
  problems: Problem[];
  assumed: Assumed;
}

export const LIMITS = {
  bytes: 5 * 1024 * 1024,
  /** A document with its pictures. */
  packageBytes: 15 * 1024 * 1024,
  entries: 50_000,
  files: 200,
  columns: 1000,
  depth: 100,
  letters: 200,
  clue: 2000,
  /** Other right answers, and wrong options. */
  options: 20,
};
