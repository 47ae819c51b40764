// What each press in a source's grid changes, and which later files follow it.
import type { Grid } from '../../list-readers/grid';
import { apartFrom } from '../../list-readers/read-part';
import type { Role, RowKind, Shown } from '../../list-readers/shown';
import type { Choices, Source } from '../library/activity';

export const widthOf = ({ rows, roles }: Grid): number =>
  Math.max(roles.length, ...rows.map(({ cells }) => cells.length));

export const shownIn = ({ shown }: Choices, { layout }: Grid): Shown => shown?.[layout] ?? {};

const withShown = ({ shown }: Choices, { layout }: Grid, own: Shown): Choices => ({
  shown: { ...shown, [layout]: own },
});

/** A table has one header. */
function marked(shown: Shown, { cells, ...row }: Grid['rows'][0], kind: RowKind): Shown {
  const kept = shown.marks?.filter(
    (mark) => mark.text !== row.text && !(kind === 'header' && mark.kind === kind),
  );
  return { ...shown, marks: [...(kept ?? []), { ...row, kind }] };
}

const hasWords = (roles: Role[]): boolean => roles.includes('answer') || roles.includes('sentence');

/**
 * Gives a column a role. To call the clues the words swaps the two, and to call another column so adds a list.
 * There is always a column of words.
 */
export function withRole(choices: Choices, grid: Grid, column: number, role: Role): Choices {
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
  const kept = header ? marked(shownIn(choices, grid), header, 'header') : shownIn(choices, grid);
  // The parts that she has unticked stay as they were, so that one sheet of many can differ.
  const unticked = grid.parts.flatMap(({ id }) => (choices.parts?.[id] === false ? id : []));
  const apart = [...(kept.apart ?? []), ...unticked];
  const shown = {
    ...(unticked.length && { [apartFrom(grid.layout)]: { ...shownIn(choices, grid), apart: undefined } }),
    ...withShown(choices, grid, { ...kept, roles, apart }).shown,
  };
  return { columns: undefined, shown };
}

export const withRowKind = (choices: Choices, grid: Grid, row: Grid['rows'][0], kind: RowKind): Choices =>
  withShown(choices, grid, marked(shownIn(choices, grid), row, kind));

/** Other rows or columns make what was said of the old ones void. A title that was left out stays out, or each pair would slip. */
export function withLinesPerRow(choices: Choices, grid: Grid, linesPerRow: number): Choices {
  const firstWord = grid.rows.findIndex(({ kind }) => kind === 'word');
  const titles = grid.rows.slice(0, linesPerRow === 1 ? 0 : Math.max(0, firstWord));
  const { marks, apart } = titles.reduce(
    (shown, row) => marked(shown, row, row.kind),
    shownIn(choices, grid),
  );
  return { columns: undefined, ...withShown(choices, grid, { marks, linesPerRow, apart }) };
}

export const withSeparator = (choices: Choices, grid: Grid, separator?: string): Choices => ({
  separator,
  columns: undefined,
  ...(choices.shown && withShown(choices, grid, { linesPerRow: shownIn(choices, grid).linesPerRow })),
});

/** To go back on a tick leaves the part to the guess again. */
export function withParts(choices: Choices, changed: Grid['parts'], areUsed: boolean): Choices {
  const parts = { ...choices.parts };
  for (const { id } of changed.filter(({ isUsed }) => isUsed !== areUsed))
    if (id in parts) delete parts[id];
    else parts[id] = areUsed;
  return { parts };
}

export const NOTHING_SHOWN: Choices = {
  separator: undefined,
  columns: undefined,
  shown: undefined,
  parts: undefined,
};

export const hasShown = ({ shown, parts, columns, separator }: Choices): boolean =>
  !!(shown ?? columns ?? separator) || Object.keys(parts ?? {}).length > 0;

/** The first one that has rows. */
export const mainGrid = (source?: Pick<Source, 'notes'>): Grid | undefined =>
  source?.notes?.grids?.find(({ rows }) => rows.length);

const withoutNumbers = (text = ''): string => text.toLowerCase().replace(/\d+/g, '#');

/**
 * The last source whose choices also fit a new file: it has the same header, or else the same columns. Two columns of
 * words say too little, so those files must be named alike too, as “Week 3” and “Week 4” are.
 */
export function modelFor({ name, shape = '', notes }: Source, known: Source[]): Source | undefined {
  const grid = mainGrid({ notes });
  const texts = grid?.rows.map(({ text }) => withoutNumbers(text)) ?? [];
  const isTelling = shape.split(',').length > 2 || new Set(shape.replaceAll('…', '').split(',')).size > 1;
  return known.findLast((model) => {
    const { layout = grid?.layout, rows = [] } = mainGrid(model) ?? {};
    if (!hasShown(model.choices)) return false;
    if (model.name === name && Object.keys(model.choices.parts ?? {}).length) return true;
    if (layout !== grid?.layout) return false;
    const header = rows.find(({ kind }) => kind === 'header');
    if (header) return texts.includes(withoutNumbers(header.text));
    return (
      model.name === name ||
      (model.shape === shape && (isTelling || withoutNumbers(model.name) === withoutNumbers(name)))
    );
  });
}
