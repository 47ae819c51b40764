// Reads stored records. Whatever can be used of a damaged one is kept.
import { gameNamed } from '../../games';
import { newActivity, type Activity, type Row, type Source } from '../library/activity';
import { NO_PUPIL_DATA, type PupilData, type StoredResult } from '../results/pupil-data';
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
  objectsIn(value).map(({ also, read, ...row }, at) => ({
    id: `row${at}`,
    answer: '',
    ...textFields(row),
    ...(also !== undefined && { also: textsIn(also) }),
    ...(isObject(read) && { read }),
  }));

const hasNotes = (notes: unknown): boolean =>
  isObject(notes) &&
  isObject(notes.assumed) &&
  [notes.assumed.columns, notes.problems, notes.offers].every(Array.isArray);

const sourcesIn = (value: unknown): Source[] =>
  objectsIn(value)
    .filter((source) => hasTexts(source, 'id', 'text') || hasTexts(source, 'id', 'file'))
    .map(({ choices, removed, notes, ...source }) => ({
      ...source,
      choices: isObject(choices) ? choices : {},
      removed: objectsIn(removed),
      ...(hasNotes(notes) && { notes }),
    })) as unknown as Source[];

const resultsIn = (value: unknown): StoredResult[] =>
  objectsIn(value).flatMap((result): StoredResult | [] => {
    if (!hasTexts(result, 'id')) return [];
    const id = result.id as string;
    if (!hasTexts(result, 'player', 'date')) return { id };
    const items = objectsIn(result.items).map(({ word, solved, tries }) => ({
      word: String(word),
      solved: !!solved,
      tries: textsIn(tries),
    }));
    const { player, date } = textFields(result);
    return {
      id,
      player,
      date,
      number: Number(result.number) || 1,
      percent: Number(result.percent) || 0,
      items,
    };
  });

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
    handouts: objectsIn(stored.handouts).map(({ id, words, labels }) => ({
      id: String(id),
      words: textsIn(words),
      ...(!!labels && { labels: textsIn(labels) }),
    })),
    lastHandout: objectsIn(stored.lastHandout).slice(0, 1).map(contentOf) as Activity['lastHandout'],
  };
}

export const sanitizePupilData = (stored: Fields): PupilData => ({
  ...NO_PUPIL_DATA,
  ...textFields({ counting: stored.counting, classList: stored.classList }),
  results: resultsIn(stored.results),
  removedResults: textsIn(stored.removedResults),
  aliases: textFields(stored.aliases),
  practice: textFields(stored.practice),
});
