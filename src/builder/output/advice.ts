import type { Advice } from '../../core/listing';
import { primaryLanguage } from '../../letters/language';
import { LANGUAGES } from '../../letters/languages';
import { MEDIA, type Entry } from '../../lists/entry';
import { msg } from '../../locales/teacher';
import { categoryIndex } from '../../words/word-list';
import { isPart } from '../class-page/parts';
import type { Activity } from '../library/activity';
import { isRef } from '../storage/media';
import { addressFrom } from '../markbook/form-link';
import { waitingFiles } from '../words/placing';
import { reviewRows } from '../words/review';
import { hasList, isMixed, listingOf, optionOf, withAddresses, type Resolve } from './published';
import { destinationOf } from './destinations';
import { listed } from '../failures';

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
export function adviceFor(activity: Activity): Advice[] {
  const review = reviewRows(activity.rows);
  const { output } = destinationOf(activity);
  const category = optionOf(activity, 'category');
  const isChosen = isMixed(activity) || (category && categoryIndex(review, category) >= 0);
  const dropsMedia =
    output === 'link' && review.entries.some((entry) => MEDIA.some((medium) => isRef(entry[medium])));
  const advice = listingOf(activity).advise({
    option: (name) => optionOf(activity, name),
    isSet: (name) => !!activity.options[name],
    entries: dropsMedia ? withAddresses(review.entries, linkedOnly) : review.entries,
    hasOpenCategory: review.categories.length > 1 && !isChosen,
    toPlatform: output === 'zip',
  });
  if (!hasList(activity)) return advice;

  const { leftOut, missing } = review;
  const waiting = waitingFiles(activity).length;
  const unseen = review.entries.filter(({ image, clue }) => image && !clue).length;
  const own = [
    seemsForeign(review.entries, activity.options.lang) && msg('adviceLanguage'),
    dropsMedia && msg('adviceLinkMedia'),
    output === 'embed' && optionOf(activity, 'learn') && !isPart(activity) && msg('adviceSitesStars'),
    output !== 'zip' && addressFrom(activity.form).error && msg('adviceBadForm'),
    leftOut &&
      msg('adviceRowsLeftOut', {
        count: leftOut,
      }),
    missing.length &&
      msg('adviceMissingFiles', {
        names: listed(missing),
      }),
    waiting && msg('adviceUnplacedFiles', { count: waiting }),
    unseen && msg('advicePictureClues'),
  ];
  return [...advice, ...own.flatMap((text) => (text ? { text } : []))];
}
