import type { Advice } from '../../core/listing';
import { primaryLanguage } from '../../letters/language';
import { LANGUAGES } from '../../letters/languages';
import type { Entry } from '../../lists/entry';
import { msg } from '../../locales/teacher';
import { categoryIndex } from '../../words/word-list';
import type { Draft } from '../library/draft';
import { isRef } from '../library/media';
import { addressFrom } from '../results/form-link';
import { waitingFiles } from '../words/placing';
import { reviewRows } from '../words/review';
import { hasList, isMixed, listingOf, optionOf, withAddresses, type Resolve } from './activity';
import { destinationOf } from './destinations';

const MAX_NAMES = 5;

/** A link is too short for any picture or recording but one on the web. */
export const linkedOnly: Resolve = (address) =>
  address.startsWith('data:') || isRef(address) ? undefined : address;

/** The language decides the keys and the voice, and a new activity takes the builder's. */
function seemsForeign(entries: Entry[], lang = 'en'): boolean {
  const known = LANGUAGES[primaryLanguage(lang)];
  if (!known) return false;
  const own = Object.values(known).join('').toLocaleUpperCase(lang);
  const sample = entries
    .slice(0, 100)
    .map(({ answer }) => answer.toLocaleUpperCase(lang).match(/\p{L}/gu) ?? []);
  const foreign = sample.filter((letters) => letters.some((letter) => !own.includes(letter))).length;
  return foreign > 1 && foreign * 5 >= sample.length;
}

/** What a teacher should know before handing this game out: the game's own advice, then the builder's. */
export function adviceFor(draft: Draft): Advice[] {
  const review = reviewRows(draft.rows);
  const { output } = destinationOf(draft);
  const category = optionOf(draft, 'category');
  const isChosen = isMixed(draft) || (category && categoryIndex(review, category) >= 0);
  const dropsMedia =
    output === 'link' && review.entries.some(({ image, audio }) => isRef(image) || isRef(audio));
  const advice = listingOf(draft).advise({
    option: (name) => optionOf(draft, name),
    entries: dropsMedia ? withAddresses(review.entries, linkedOnly) : review.entries,
    hasOpenCategory: review.categories.length > 1 && !isChosen,
    toPlatform: output === 'zip',
  });
  if (!hasList(draft)) return advice;

  const { leftOut, missing } = review;
  const waiting = waitingFiles(draft).length;
  const unseen = review.entries.filter(({ image, clue }) => image && !clue).length;
  const own = [
    seemsForeign(review.entries, draft.options.lang) && msg('adviceLanguage'),
    dropsMedia && msg('adviceLinkMedia'),
    output === 'embed' && optionOf(draft, 'learn') && msg('adviceSitesStars'),
    output !== 'zip' && addressFrom(draft.form).error && msg('adviceBadForm'),
    leftOut &&
      msg('adviceRowsLeftOut', {
        count: leftOut,
      }),
    missing.length &&
      msg('adviceMissingFiles', {
        names: missing.slice(0, MAX_NAMES).join(', ') + (missing.length > MAX_NAMES ? '…' : ''),
      }),
    waiting && msg('adviceUnplacedFiles', { count: waiting }),
    unseen && msg('advicePictureClues'),
  ];
  return [...advice, ...own.flatMap((text) => (text ? { text } : []))];
}
