import type { Advice } from '../core/listing';
import { categoryIndex } from '../words/word-list';
import { goesToPlatform, hasList, isMixed, listingOf, optionOf } from './activity';
import { destinationOf } from './destinations';
import type { Draft } from './draft';
import { isPacked, withMedia, type Review } from './review';

/** What a teacher should know before handing this game out: the game's own advice, then the builder's. */
export function adviceFor(draft: Draft, review: Review): Advice[] {
  const category = optionOf(draft, 'category');
  const isChosen = isMixed(draft) || (category && categoryIndex(review, category) >= 0);
  const dropsMedia =
    destinationOf(draft).output === 'link' &&
    review.entries.some(({ image, audio }) => isPacked(image) || isPacked(audio));
  const advice = listingOf(draft).advise({
    option: (name) => optionOf(draft, name),
    entries: (dropsMedia ? withMedia(review, 'linked') : review).entries,
    hasOpenCategory: review.categories.length > 1 && !isChosen,
    toPlatform: goesToPlatform(draft),
  });
  if (!hasList(draft)) return advice;

  if (dropsMedia) {
    advice.push({
      text: 'A link cannot carry pictures or recordings, so it has only the text clues. The file and the zip keep them.',
    });
  }
  const left = [...review.notes.values()].filter((note) => note.startsWith('Left out')).length;
  if (left)
    advice.push({
      text: `${left === 1 ? 'One row is' : `${left} rows are`} left out. The table in step 2 says why.`,
    });
  return advice;
}

/** The change to the draft that a button of some advice makes. */
export const applyCure = (draft: Draft, cure: NonNullable<Advice['cures']>[0][1]): Partial<Draft> =>
  cure === 'mixCategories' ? { mixesCategories: true } : { options: { ...draft.options, ...cure } };
