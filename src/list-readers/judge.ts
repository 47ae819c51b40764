// Every guess about a list is a choice between readings, each with a score. The judge takes the best, and notes the others.
import { fill, type Values } from '../locales/translate';
import type { Problem } from '../lists/entry';
import { problem } from '../lists/refusal';
import type { Row } from '../lists/rows';
import { readingTexts } from './reading-texts';
import { note, type IMPORT_NOTES } from './refusal';
import type { ReadPart, ReadTable } from './read-part';
import type { Shown } from './shown';

/** A reading that scores within this much of the best is a doubt. About one good sign is worth a point. */
export const CLOSE = 2;
/** The highest score for a guess that must always be confirmed. */
export const LIKELY = 1.5;

/** The layout of a file that is one text, and of a document's text between its tables. */
export const TEXT = 'text';

type Kind = keyof typeof readingTexts;

export interface Choice<Value = unknown> {
  /** Its key in `readingTexts`. */
  kind: Kind;
  values?: Values;
  score: number;
  value: Value;
  /** It is offered, but is never reason enough to ask. */
  isAside?: boolean;
}

/** A choice that was taken, and one that was not. */
export interface Call {
  taken: Choice;
  other: Choice;
  line: number;
  /** The user, or the check of the result, has made it. */
  isSettled: boolean;
}

export const idOf = ({ kind, values = {} }: Choice): string => [kind, ...Object.values(values)].join(':');

export const labelOf = ({ kind, values }: Choice): string => fill(readingTexts[kind], values);

export interface JudgeOptions {
  /** The ids of choices that the user has made. They win wherever they are on offer. */
  prefer?: string[];
  /** What the teacher has shown of each layout. */
  shown?: Record<string, Shown | undefined>;
  /** The parts that she wants or does not want against the guess, by their ids. */
  parts?: Record<string, boolean>;
  /** The grids have their first 300 rows. */
  showsAllRows?: boolean;
  /** A teacher sees the reading before any pupil does. */
  isBuilder?: boolean;
}

export class Judge {
  readonly calls: Call[] = [];
  /** The calls that the user may want the other way. One that is no doubt is an assumption. */
  readonly offers: (Call & { isDoubt: boolean })[] = [];
  readonly parts: ReadPart[] = [];
  /** The layout of the part that is being read. */
  layout = TEXT;
  /** Its rows, once they are read. */
  table?: ReadTable;
  /** The file's headings have stated its weeks and groups. */
  isTerm = false;
  private readonly problems: Problem[] = [];

  /** `trial` has the choices that `readChecked` is trying. That then says what to offer. */
  constructor(
    readonly options: JudgeOptions = {},
    private readonly trial?: string[],
  ) {}

  get flips(): string[] {
    return this.trial ?? [];
  }

  get shown(): Shown {
    return this.options.shown?.[this.layout] ?? {};
  }

  /** A judge for a trial, which makes that call the other way. */
  flipping(call?: Call): Judge {
    const judge = new Judge(this.options, call ? [idOf(call.other), ...this.flips] : this.flips);
    judge.layout = this.layout;
    return judge;
  }

  pick<Value>(choices: Choice<Value>[], line: number): Value {
    const ranked = [...choices].sort((a, b) => b.score - a.score);
    const chosen = [...this.flips, ...(this.options.prefer ?? [])]
      .map((id) => ranked.find((choice) => idOf(choice) === id))
      .find(Boolean);
    const taken = chosen ?? ranked[0];
    for (const other of ranked.filter((choice) => choice !== taken)) {
      const call = { taken, other, line, isSettled: !!chosen };
      if (other.score > -Infinity) this.calls.push(call);
      if (!this.trial && other.score > ranked[0].score - CLOSE) this.offer(call, !chosen && !other.isAside);
    }
    return taken.value;
  }

  offer(call: Call, isDoubt: boolean): void {
    const isKnown = this.offers.some((one) => one.isDoubt && one.taken === call.taken);
    this.offers.push({ ...call, isDoubt });
    if (isDoubt && !isKnown)
      this.problems.push(
        note('ambiguous', call.line, { taken: labelOf(call.taken), other: labelOf(call.other) }),
      );
  }

  /** A choice between a reading, which has that score, and its opposite, which has none. */
  accepts(kind: Kind, opposite: Kind, score: number, line: number): boolean {
    return this.pick(
      [
        { kind: opposite, score: 0, value: false },
        { kind, score, value: true },
      ],
      line,
    );
  }

  report(
    code: 'heading' | keyof typeof IMPORT_NOTES,
    row: { line: number; cells?: string[] },
    values?: Values,
  ): void {
    const found = code === 'heading' ? problem(code, row) : note(code, row.line, values);
    this.problems.push(this.quoting(found, row.cells?.join(' ')));
  }

  /** Takes problems that the grammar's own checks found in these rows. */
  reportAll(problems: Problem[], rows: Row[]): void {
    const cells = new Map(problems.length ? rows.map((row) => [row.line, row.cells]) : []);
    for (const found of problems) this.problems.push(this.quoting(found, cells.get(found.line)?.join(' ')));
  }

  /** A game's problems reach pupils, so they never quote a row. The builder's do, since a Word file has no line numbers. */
  quoting(found: Problem, text?: string): Problem {
    return this.options.isBuilder && text
      ? { ...found, excerpt: text.trim().replace(/^# /, '').slice(0, 60) }
      : found;
  }

  /** The problems since this was last called. */
  takeProblems(): Problem[] {
    return this.problems.splice(0);
  }
}
