import { categoryIndex } from '../words/word-list';
import type { GameListing } from '../core/listing';
import { attributeName, flag } from '../core/options';
import { gameNamed } from '../games';
import { importList } from '../lists';
import type { Entry } from '../lists/entry';
import type { Activity } from '../publish/activity';
import { ATTRIBUTES } from '../publish/attributes';
import { destinationOf } from './destinations';
import { newDraft, type Draft } from './draft';
import { reviewRows, type Review } from './review';

/** Where mixed words keep their category: the games ignore this name, and the builder reads it back. */
const SET_ASIDE = 'mixedFrom';

export const listingOf = ({ game }: Draft): GameListing => gameNamed(game)!;

export const hasList = (draft: Draft): boolean => !!listingOf(draft).definition.list;

export const isMixed = (draft: Draft): boolean => !!listingOf(draft).picksCategory && draft.mixesCategories;

export const goesToPlatform = (draft: Draft): boolean => destinationOf(draft).output === 'zip';

const valueOrNothing = (value?: string): string | undefined =>
  value === 'false' || !value?.trim() ? undefined : value;

const presetsOf = (draft: Draft): Record<string, string> =>
  listingOf(draft).presets?.({
    option: (name) => valueOrNothing(draft.options[name]),
    entries: reviewRows(draft.rows).entries,
    toPlatform: goesToPlatform(draft),
  }) ?? {};

/** An attribute's value: the teacher's own, or else the game's preset. */
export const optionOf = (draft: Draft, name: string): string | undefined =>
  valueOrNothing(draft.options[name] || presetsOf(draft)[name]);

/** JSON, one entry a line: it is readable, and no answer can be mistaken for a header or a separator. */
function phrasesOf(entries: Entry[], mixes: boolean): string {
  const items = entries.map(({ category, ...entry }) => {
    const item = { ...entry, [mixes ? SET_ASIDE : 'category']: category };
    return JSON.stringify(Object.keys(entry).length > 1 || category ? item : entry.answer);
  });
  return `[\n    ${items.join(',\n    ')}\n  ]`;
}

export function activityOf(draft: Draft, review: Review): Activity {
  const attributes: Record<string, string> = {};
  for (const name of ATTRIBUTES[draft.game]) {
    const value = optionOf(draft, name);
    if (value) attributes[name] = value;
  }
  attributes['storage-key'] = draft.storageKey;
  if (hasList(draft) && review.entries.length) {
    attributes.phrases = phrasesOf(review.entries, isMixed(draft));
    delete attributes.columns;
  }
  if (!attributes.src && (isMixed(draft) || categoryIndex(review, attributes.category ?? '') < 0))
    delete attributes.category;
  return { game: draft.game, title: draft.title.trim(), attributes };
}

/** The draft that would give this activity again. */
export async function draftOf({ game, title, attributes }: Activity): Promise<Draft> {
  const { phrases, storage, 'storage-key': storageKey, ...given } = attributes;
  const mixesCategories = !!phrases?.includes(`"${SET_ASIDE}":`);
  const list = phrases?.replaceAll(`"${SET_ASIDE}":`, '"category":');
  const fresh = newDraft(game);
  const options = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, value || 'true']));
  // A box that the activity leaves unticked must not be ticked again by a preset.
  const flags = Object.entries(listingOf(fresh).definition.options).filter(([, option]) => option === flag);
  const unticked = Object.fromEntries(flags.map(([name]) => [attributeName(name), 'false']));
  const draft: Draft = {
    ...fresh,
    title,
    storageKey: storageKey ?? fresh.storageKey,
    rows: list ? (await importList(list, { columns: given.columns })).entries : [],
    options: { ...unticked, ...(storage && storage !== 'scorm' && { storage }), ...options },
    mixesCategories,
    destination: storage === 'scorm' ? 'moodle' : 'file',
  };
  for (const [name, preset] of Object.entries(presetsOf(draft))) {
    // A number that came from a preset follows the list again. One that was left empty stays so: a blank is no preset.
    if (!(name in unticked)) draft.options[name] = options[name] === preset ? '' : (options[name] ?? ' ');
  }
  return draft;
}
