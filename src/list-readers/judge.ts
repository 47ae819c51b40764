// Every guess about a list is a choice between readings, each with a score. The judge takes the best, and keeps the close ones.
import { fill, type Values } from '../locales/translate';
import type { Problem } from '../lists/entry';
import { problem } from '../lists/refusal';
import type { Row } from '../lists/rows';
import { readingTexts } from './reading-texts';
import { note, type IMPORT_NOTES } from './refusal';

/** A reading that scores within this much of the best is a doubt. About one good sign is worth a point. */
export const CLOSE = 2;
/** The highest score for a guess that must always be confirmed. */
export const LIKELY = 1.5;

type Kind = keyof typeof readingTexts;

export interface Choice<Value = unknown> {
  /** Its key in `readingTexts`. */
  kind: Kind;
  values?: Values;
  score: number;
  value: Value;
}

export const idOf = ({ kind, values = {} }: Choice): string => [kind, ...Object.values(values)].join(':');

export const labelOf = ({ kind, values }: Choice): string => fill(readingTexts[kind], values);

export class Judge {
  /** For each close call, the choice that was taken and one that was not. */
  readonly doubts: [taken: Choice, other: Choice][] = [];
  private readonly problems: Problem[] = [];

  /** `prefer` has the ids of choices that the user has made. They win wherever they are on offer. */
  constructor(
    private readonly prefer: string[] = [],
    private readonly quotesRows = false,
  ) {}

  pick<Value>(choices: Choice<Value>[], line: number): Value {
    const ranked = [...choices].sort((a, b) => b.score - a.score);
    const chosen = ranked.find((choice) => this.prefer.includes(idOf(choice)));
    const taken = chosen ?? ranked[0];
    const others = ranked.filter((choice) => choice !== taken && choice.score > ranked[0].score - CLOSE);
    for (const other of others) this.doubts.push([taken, other]);
    if (others.length && !chosen)
      this.problems.push(note('ambiguous', line, { taken: labelOf(taken), other: labelOf(others[0]) }));
    return taken.value;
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

  report(code: 'heading' | keyof typeof IMPORT_NOTES, row: { line: number; cells?: string[] }): void {
    const found = code === 'heading' ? problem(code, row) : note(code, row.line);
    this.problems.push(this.quoting(found, row.cells?.join(' ')));
  }

  /** Takes problems that the grammar's own checks found in these rows. */
  reportAll(problems: Problem[], rows: Row[]): void {
    const cells = new Map(problems.length ? rows.map((row) => [row.line, row.cells]) : []);
    for (const found of problems) this.problems.push(this.quoting(found, cells.get(found.line)?.join(' ')));
  }

  /** A game's problems reach pupils, so they never quote a row. The builder's do, since a Word file has no line numbers. */
  quoting(found: Problem, text?: string): Problem {
    return this.quotesRows && text
      ? { ...found, excerpt: text.trim().replace(/^# /, '').slice(0, 60) }
      : found;
  }

  /** The problems since this was last called. */
  takeProblems(): Problem[] {
    return this.problems.splice(0);
  }
}
