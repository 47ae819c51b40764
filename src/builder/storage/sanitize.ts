// Reads stored records. Whatever can be used of a damaged one is kept.
import { gameNamed } from '../../games';
import { sanitizePlan } from '../class-page/sanitize';
import { newActivity, type Activity, type Row, type Source } from '../library/activity';
import { isObject, type Fields } from '../../merge';

const objectsIn = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isObject) : []);
const textsIn = (value: unknown): string[] =>
  Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
const hasTexts = (item: Fields, ...names: string[]): boolean =>
  names.every((name) => typeof item[name] === 'string');

export const textFields = (value: unknown): Record<string, string> =>
  Object.fromEntries(
    Object.entries(isObject(value) ? value : {}).filter(
      (field): field is [string, string] => typeof field[1] === 'string',
    ),
  );

const rowsIn = (value: unknown): Row[] =>
  objectsIn(value).map(({ also, wrong, read, ...row }, at) => ({
    id: `row${at}`,
    answer: '',
    ...textFields(row),
    ...(also !== undefined && { also: textsIn(also) }),
    ...(wrong !== undefined && { wrong: textsIn(wrong) }),
    ...(isObject(read) && { read }),
  }));

const hasNotes = (notes: unknown): boolean =>
  isObject(notes) &&
  isObject(notes.assumed) &&
  [notes.assumed.columns, notes.problems, notes.offers].every(Array.isArray);

const sourcesIn = (value: unknown): Source[] =>
  objectsIn(value)
    .filter((source) => hasTexts(source, 'id', 'text') || hasTexts(source, 'id', 'file'))
    .map(({ choices, removed, setAside, notes, ...source }) => ({
      ...source,
      choices: isObject(choices) ? choices : {},
      removed: objectsIn(removed),
      ...(!!setAside && { setAside: objectsIn(setAside) }),
      ...(hasNotes(notes) && { notes }),
    })) as unknown as Source[];

const contentOf = (stored: Fields): Activity['lastHandout'][0] & object => ({
  title: hasTexts(stored, 'title') ? (stored.title as string) : '',
  rows: rowsIn(stored.rows),
  sources: sourcesIn(stored.sources),
  files: objectsIn(stored.files).filter((file) =>
    hasTexts(file, 'id', 'name', 'medium', 'ref'),
  ) as unknown as Activity['files'],
  options: textFields(stored.options),
});

export function sanitizeActivity(stored: Fields, id: string): Activity {
  const usual = newActivity(gameNamed(stored.game as string)?.definition.tag);
  const simple = Object.entries({ ...usual, storageKey: `${usual.game}:${id}` }).map(([name, value]) => [
    name,
    typeof stored[name] === typeof value ? stored[name] : value,
  ]);
  return {
    ...(Object.fromEntries(simple) as Activity),
    ...contentOf(stored),
    id,
    game: usual.game,
    handouts: objectsIn(stored.handouts).map(({ id, words, labels, clues, also }) => ({
      id: String(id),
      words: textsIn(words),
      ...(!!labels && { labels: textsIn(labels) }),
      ...(!!clues && { clues: textsIn(clues) }),
      ...(!!also && { also: textsIn(also) }),
    })),
    lastHandout: objectsIn(stored.lastHandout).slice(0, 1).map(contentOf) as Activity['lastHandout'],
    ...(isObject(stored.plan) && { plan: sanitizePlan(stored.plan) }),
  };
}
