import { categoryIndex } from '../games/shared/word-list';
import { importList } from '../lists';
import type { Entry } from '../lists/entry';
import { attributesOf, type Activity } from '../publish/activity';
import { destinationOf } from './destinations';
import { newDraft, type Draft } from './draft';
import type { Review } from './review';

/** Where mixed words keep their category: the games ignore this name, and the builder reads it back. */
const SET_ASIDE = 'mixedFrom';

export const hasList = ({ game }: Draft): boolean => attributesOf(game).includes('phrases');

export const isMixed = (draft: Draft): boolean => draft.game === 'fill-blanks' && draft.mixesCategories;

export const goesToPlatform = (draft: Draft): boolean => destinationOf(draft).output === 'zip';

/** An option's value, with the presets that the teacher has not changed. */
export function optionOf(draft: Draft, name: string): string | undefined {
  // Without it, one lost word would leave the rest of a graded list unplayed.
  const value = draft.options[name] ?? (name === 'keep-going' && goesToPlatform(draft) ? 'true' : undefined);
  return value === 'false' || !value?.trim() ? undefined : value;
}

/** JSON, one entry a line: it is readable, and no answer can be mistaken for a header or a separator. */
function phrasesOf(entries: Entry[], mixes: boolean): string {
  const items = entries.map(({ category, ...entry }) => {
    const item = { ...entry, [mixes ? SET_ASIDE : 'category']: category };
    return JSON.stringify(entry.clue || entry.image || category ? item : entry.answer);
  });
  return `[\n    ${items.join(',\n    ')}\n  ]`;
}

/** `keepsPicture` says which pictures the output can carry. */
export function activityOf(
  draft: Draft,
  review: Review,
  keepsPicture: (image: string) => boolean = () => true,
): Activity {
  const attributes: Record<string, string> = {};
  for (const name of attributesOf(draft.game)) {
    const value = optionOf(draft, name);
    if (value) attributes[name] = value;
  }
  attributes['storage-key'] = draft.storageKey;
  if (hasList(draft) && review.entries.length) {
    const entries = review.entries.map(({ image, ...entry }) =>
      image && keepsPicture(image) ? { ...entry, image } : entry,
    );
    attributes.phrases = phrasesOf(entries, isMixed(draft));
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
  return {
    ...fresh,
    title,
    storageKey: storageKey ?? fresh.storageKey,
    rows: list ? (await importList(list, { columns: given.columns })).entries : [],
    options: { 'keep-going': 'false', ...(storage && storage !== 'scorm' && { storage }), ...options },
    mixesCategories,
    destination: storage === 'scorm' ? 'moodle' : 'file',
  };
}
