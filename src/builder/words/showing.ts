// What each press in a source's grid changes, and which later files follow it.
import type { Grid, Role, RowKind } from '../../list-readers/shown';
import type { Choices, Source } from '../library/activity';

export const widthOf = ({ rows, roles }: Grid): number =>
  Math.max(roles.length, ...rows.map(({ cells }) => cells.length));

const hasWords = (roles: Role[]): boolean => roles.includes('answer') || roles.includes('sentence');

/**
 * Gives a column a role. To call the clues the words swaps the two, and to call another column so adds a list.
 * There is always a column of words.
 */
export function withRole({ shown }: Choices, grid: Grid, column: number, role: Role): Choices {
  const old = Array.from({ length: widthOf(grid) }, (_, at) => grid.roles[at] ?? '-');
  const isSwap =
    role === 'answer'
      ? /^(clue|sentence)$/.test(old[column])
      : /^(clue|image|also|audio|sentence|sentenceAudio)$/.test(role);
  const isOnly = old.filter((one) => one === 'answer').length < 2;
  const roles = old.map((one, at) =>
    at === column ? role : isSwap && isOnly && one === role ? old[column] : one,
  );
  const other = ['clue', '-', 'category']
    .map((one) => roles.findIndex((now, at) => now === one && at !== column))
    .find((at) => at >= 0);
  if (!hasWords(roles)) roles[other ?? column] = 'answer';
  // The reader might no longer guess the header that she saw.
  const header = grid.rows.find(({ kind }) => kind === 'header');
  const kept = header ? withRowKind({ shown }, header, 'header').shown : shown;
  return { columns: undefined, shown: { ...kept, roles } };
}

/** A table has one header. */
export function withRowKind({ shown }: Choices, { cells, ...row }: Grid['rows'][0], kind: RowKind): Choices {
  const kept = shown?.marks?.filter(
    (mark) => mark.text !== row.text && !(kind === 'header' && mark.kind === kind),
  );
  return { shown: { ...shown, marks: [...(kept ?? []), { ...row, kind }] } };
}

/** Other rows or columns make what was said of the old ones void. A title that was left out stays out, or each pair would slip. */
export function withLinesPerRow({ shown }: Choices, { rows }: Grid, linesPerRow: number): Choices {
  const titles = rows.slice(
    0,
    Math.max(
      0,
      rows.findIndex(({ kind }) => kind === 'word'),
    ),
  );
  const { marks } = titles.reduce(
    (sofar, row) => withRowKind({ shown: sofar }, row, row.kind).shown!,
    shown ?? {},
  );
  return { columns: undefined, shown: { marks, linesPerRow } };
}

export const withSeparator = ({ shown }: Choices, separator?: string): Choices => ({
  separator,
  columns: undefined,
  shown: shown && { linesPerRow: shown.linesPerRow },
});

const withoutNumbers = (text = ''): string => text.toLowerCase().replace(/\d+/g, '#');

/**
 * The last source whose choices also fit a new file: it has the same header, or else the same columns. Two columns of
 * words say too little, so those files must be named alike too, as “Week 3” and “Week 4” are.
 */
export function modelFor({ name, shape = '', notes }: Source, known: Source[]): Source | undefined {
  const texts = notes?.grid?.rows.map(({ text }) => withoutNumbers(text)) ?? [];
  const isTelling = shape.split(',').length > 2 || new Set(shape.replaceAll('…', '').split(',')).size > 1;
  return known.findLast((model) => {
    if (!(model.choices.shown ?? model.choices.columns ?? model.choices.separator)) return false;
    const header = model.notes?.grid?.rows.find(({ kind }) => kind === 'header');
    if (header) return texts.includes(withoutNumbers(header.text));
    return (
      model.name === name ||
      (model.shape === shape && (isTelling || withoutNumbers(model.name) === withoutNumbers(name)))
    );
  });
}
