import { randomSeed } from '../core/chance';
import type { Entry } from '../lists/entry';
import { gameNamed, GAMES } from '../games';
import { safeLocalStorage, readVersioned, storageItemKey } from '../browser/safe-storage';
import { destinationOf } from './destinations';

const VERSION = 2;
const KEY = storageItemKey('draft', 'builder');

/** A teacher's work in the builder. This is a stored format. */
export interface Draft {
  game: string;
  title: string;
  /** Made once, so that mending a typo keeps the scores. */
  storageKey: string;
  rows: Entry[];
  /** The paste box, how many of the last rows came from it, and how the teacher said to read it. */
  pasted: { text: string; rows: number; columns?: string | string[]; separator?: string; prefer?: string[] };
  /** Attribute values. A box that was unticked by hand is `false`. */
  options: Record<string, string>;
  /** The words of all categories are played as one, where the player would otherwise pick. */
  mixesCategories: boolean;
  destination: string;
  playerAddress: string;
  scriptFolder: string;
}

export const newDraft = (game = GAMES.find(({ isRecommended }) => isRecommended)!.definition.tag): Draft => ({
  game,
  title: '',
  storageKey: `${game}:${randomSeed()}`,
  rows: [],
  pasted: { text: '', rows: 0 },
  options: { lang: 'en', 'ui-lang': 'en' },
  mixesCategories: false,
  destination: 'moodle',
  playerAddress: '',
  scriptFolder: '',
});

/** In version 1, `spell` brought no other options with it. Such a draft keeps the rules that it had. */
function fromVersion1(draft: Draft): Draft {
  const { spell, misses } = draft.options;
  if (spell !== 'true') return draft;
  const keepGoing = String(destinationOf(draft).output === 'zip');
  // A blank, unlike an empty field, takes no preset.
  return {
    ...draft,
    options: { 'hide-length': 'false', 'keep-going': keepGoing, ...draft.options, misses: misses || ' ' },
  };
}

export function readDraft(text: string | null): Draft | undefined {
  const old = readVersioned<Draft>(text, 1);
  const stored = old ?? readVersioned<Draft>(text, VERSION);
  if (!stored) return undefined;
  const isWhole = Object.entries(newDraft()).every(([name, usual]) => {
    const value = stored[name as keyof Draft];
    return value !== null && typeof value === typeof usual;
  });
  const hasRows = Array.isArray(stored.rows) && stored.rows.every((row) => typeof row?.answer === 'string');
  if (!isWhole || !hasRows || !gameNamed(stored.game)) return undefined;
  return old ? fromVersion1(old) : stored;
}

export const loadDraft = (): Draft => readDraft(safeLocalStorage().get(KEY)) ?? newDraft();

/** False where the draft would not survive a reload. */
export function saveDraft(draft: Draft): boolean {
  const storage = safeLocalStorage();
  storage.update(KEY, readDraft, () => JSON.stringify({ version: VERSION, ...draft }));
  return !storage.isFailing;
}
