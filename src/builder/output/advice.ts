import type { Advice } from '../../core/listing';
import { primaryLanguage } from '../../letters/language';
import { LANGUAGES } from '../../letters/languages';
import type { Entry } from '../../lists/entry';
import { phrase } from '../../locales/phrase';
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
    seemsForeign(review.entries, draft.options.lang) &&
      phrase('Many of these words have letters from another language. Check “Language of the words”.'),
    dropsMedia &&
      phrase(
        'A link cannot carry pictures or recordings, so it has only the text clues. The file and the zip keep them.',
      ),
    output === 'embed' &&
      optionOf(draft, 'learn') &&
      phrase(
        'Google Sites forgets the stars that a pupil has won when the page closes. Choose “Practise” instead.',
      ),
    output !== 'zip' &&
      addressFrom(draft.form).error &&
      phrase('The form’s link cannot be used, so pupils will get no “Hand in” button.'),
    leftOut &&
      phrase('{count} row is left out. The table says why.|{count} rows are left out. The table says why.', {
        count: leftOut,
      }),
    missing.length &&
      phrase('Pupils will not get these files until you drop them on this page: {names}', {
        names: missing.slice(0, MAX_NAMES).join(', ') + (missing.length > MAX_NAMES ? '…' : ''),
      }),
    waiting &&
      phrase(
        '{count} file is not in the game yet. Place it below the table.|{count} files are not in the game yet. Place them below the table.',
        { count: waiting },
      ),
    unseen && phrase('Give each picture a text clue too, for pupils who cannot see it.'),
  ];
  return [...advice, ...own.flatMap((text) => (text ? { text } : []))];
}
