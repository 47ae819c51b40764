// Reads the stored forms of an activity. Whatever can be used of a damaged one is kept.
import { fingerprint } from '../../core/hash';
import { gameNamed } from '../../games';
import { ATTRIBUTES } from '../../publish/attributes';
import { destinationOf } from '../output/destinations';
import { MEDIA, newDraft, type Draft, type Row, type Source, type StoredResult } from './draft';
import { handedOut } from './handouts';
import type { MediaCache } from './media';
import { withMessageKeys } from './old-messages';

export const DRAFT_VERSION = 3;

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const objectsIn = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isObject) : []);
const textsIn = (value: unknown): string[] =>
  Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
const hasTexts = (item: Fields, ...names: string[]): boolean =>
  names.every((name) => typeof item[name] === 'string');

const textFields = (value: unknown): Record<string, string> =>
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
      ...(hasNotes(notes) && { notes: withMessageKeys(notes) }),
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

const contentOf = (stored: Fields): Draft['lastHandout'][0] & object => ({
  title: hasTexts(stored, 'title') ? (stored.title as string) : '',
  rows: rowsIn(stored.rows),
  sources: sourcesIn(stored.sources),
  files: objectsIn(stored.files).filter((file) =>
    hasTexts(file, 'id', 'name', 'medium', 'ref'),
  ) as unknown as Draft['files'],
  options: textFields(stored.options),
});

function mended(stored: Fields, id: string): Draft {
  const usual = newDraft(gameNamed(stored.game as string)?.definition.tag);
  const simple = Object.entries({ ...usual, storageKey: `${usual.game}:${id}` }).map(([name, value]) => [
    name,
    typeof stored[name] === typeof value ? stored[name] : value,
  ]);
  return {
    ...(Object.fromEntries(simple) as Draft),
    ...contentOf(stored),
    id,
    game: usual.game,
    handouts: objectsIn(stored.handouts).map(({ id, words }) => ({ id: String(id), words: textsIn(words) })),
    results: resultsIn(stored.results),
    removedResults: textsIn(stored.removedResults),
    aliases: textFields(stored.aliases),
    lastHandout: objectsIn(stored.lastHandout).slice(0, 1).map(contentOf) as Draft['lastHandout'],
  };
}

/** Returns undefined for what is not an activity of this version. */
export const readDraft = (stored: unknown): Draft | undefined =>
  isObject(stored) && stored.version === DRAFT_VERSION && hasTexts(stored, 'id')
    ? mended(stored, stored.id as string)
    : undefined;

/** In versions 1 and 2, the destination decided `keep-going`. In version 1, `spell` brought no other options. */
function oldRules(draft: Draft, version: unknown): Record<string, string> {
  const { options } = draft;
  if (!ATTRIBUTES[draft.game].includes('keep-going')) return options;
  const isOn = (name: string): boolean => options[name] === 'true';
  const wasTest = version === 2 && isOn('spell') && !isOn('scramble') && !isOn('learn');
  const keepGoing = { 'keep-going': String(wasTest || destinationOf(draft).output === 'zip') };
  // A blank, unlike an empty field, takes no preset.
  return version === 1 && isOn('spell')
    ? { 'hide-length': 'false', ...keepGoing, ...options, misses: options.misses || ' ' }
    : { ...keepGoing, ...options };
}

export interface OldDraft {
  draft: Draft;
  settings: { playerAddress?: string; scriptFolder?: string };
}

/** The one draft that versions 1 and 2 kept in `localStorage`. The same text always gives the same activity. */
export function readOldDraft(text: string, media: MediaCache): OldDraft | undefined {
  let stored: unknown;
  try {
    stored = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (!isObject(stored) || (stored.version !== 1 && stored.version !== 2)) return undefined;
  const draft = mended(stored, fingerprint(text));
  for (const row of draft.rows)
    for (const medium of MEDIA) if (row[medium]) row[medium] = media.adopt(row[medium]);
  const { playerAddress, scriptFolder } = textFields(stored);
  return {
    // Nothing says whether pupils have it, so it is taken that they do.
    draft: handedOut({ ...draft, options: oldRules(draft, stored.version) }),
    settings: { ...(playerAddress && { playerAddress }), ...(scriptFolder && { scriptFolder }) },
  };
}
