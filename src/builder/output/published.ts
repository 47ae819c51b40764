// From an activity in the library to the form that is published, and back.
import type { GameListing } from '../../core/listing';
import { attributeName, flag, toggle } from '../../core/options';
import { gameNamed } from '../../games';
import { importList } from '../../list-readers';
import type { Entry } from '../../lists/entry';
import { msg, type TeacherMessage } from '../../locales/teacher';
import type { Activity as Published } from '../../publish/activity';
import { optionsOf } from '../../publish/attributes';
import { badAttribute } from '../../publish/complete';
import { categoryIndex } from '../../words/word-list';
import { MEDIA, newActivity, newId, type Activity } from '../library/activity';
import { handedOut } from '../library/handouts';
import type { MediaCache } from '../storage/media';
import { reviewRows } from '../words/review';
import { destinationOf, DESTINATIONS } from './destinations';

/** Where mixed words keep their category: the games ignore this name, and the builder reads it back. */
const SET_ASIDE = 'mixedFrom';

export const listingOf = ({ game }: Activity): GameListing => gameNamed(game)!;

export const hasList = (activity: Activity): boolean =>
  !activity.plan && !!listingOf(activity).definition.list;

export const isMixed = (activity: Activity): boolean =>
  !!listingOf(activity).picksCategory && activity.mixesCategories;

const valueOrNothing = (value?: string): string | undefined =>
  value === 'false' || !value?.trim() ? undefined : value;

const presetsOf = (activity: Activity): Record<string, string> => ({
  sound: 'true',
  ...listingOf(activity).presets?.({
    option: (name) => valueOrNothing(activity.options[name]),
    entries: reviewRows(activity.rows).entries,
  }),
});

/** An attribute's value: the teacher's own, or else the game's preset. */
export const optionOf = (activity: Activity, name: string): string | undefined =>
  valueOrNothing(activity.options[name] || presetsOf(activity)[name]);

/** Why it cannot be handed out yet. */
export function obstacleOf(activity: Activity): TeacherMessage | undefined {
  const { refusal } = reviewRows(activity.rows);
  if (hasList(activity) && refusal && !activity.options.src) return refusal;
  return badAttribute({ ...activity, attributes: activity.options }) && msg('fixOption');
}

/** Turns what a row has as its picture or recording into an address, or into nothing. */
export type Resolve = (address: string) => string | undefined;

export function withAddresses<Item extends Entry>(entries: Item[], resolve: Resolve): Item[] {
  return entries.map((entry) =>
    MEDIA.reduce(
      (next, medium) => (entry[medium] ? { ...next, [medium]: resolve(entry[medium]) } : next),
      entry,
    ),
  );
}

/** JSON, one entry a line: it is readable, and no answer can be mistaken for a header or a separator. */
function phrasesOf(entries: Entry[], mixes: boolean): string {
  const items = entries.map(({ category, ...entry }) => {
    const item = { ...entry, [mixes ? SET_ASIDE : 'category']: category };
    return JSON.stringify(Object.values(item).filter(Boolean).length > 1 ? item : entry.answer);
  });
  return `[\n    ${items.join(',\n    ')}\n  ]`;
}

export function toPublished(activity: Activity, resolve: Resolve): Published {
  const review = reviewRows(activity.rows);
  const attributes: Record<string, string> = {};
  for (const [property, option] of Object.entries(optionsOf(activity.game))) {
    const name = attributeName(property);
    const value = option === toggle ? activity.options[name] : optionOf(activity, name);
    if (value) attributes[name] = value;
  }
  attributes['storage-key'] = activity.storageKey;
  // A platform collects the results itself, and the form's section is not shown for it.
  if (destinationOf(activity).output === 'zip') delete attributes['hand-in'];
  if (hasList(activity) && review.entries.length) {
    attributes.phrases = phrasesOf(withAddresses(review.entries, resolve), isMixed(activity));
    delete attributes.columns;
  }
  if (!attributes.src && (isMixed(activity) || categoryIndex(review, attributes.category ?? '') < 0))
    delete attributes.category;
  return { game: activity.game, title: activity.title.trim(), attributes };
}

/** The activity that would be published in this form again. */
export async function fromPublished(
  { game, title, attributes, destination }: Published,
  media: MediaCache,
): Promise<Activity> {
  const { phrases, storage, 'storage-key': storageKey, ...given } = attributes;
  const list = phrases?.replaceAll(`"${SET_ASIDE}":`, '"category":');
  const entries = list ? (await importList(list, { columns: given.columns })).entries : [];
  const fresh = newActivity(game);
  const options = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, value || 'true']));
  // A box that the activity leaves unticked must not be ticked again by a preset.
  const flags = Object.entries(optionsOf(game)).filter(([, option]) => option === flag);
  const unticked = Object.fromEntries(flags.map(([name]) => [attributeName(name), 'false']));
  const activity: Activity = {
    ...fresh,
    title,
    storageKey: storageKey ?? fresh.storageKey,
    rows: withAddresses(entries, (address) => media.adopt(address)).map((entry) => ({
      id: newId(),
      ...entry,
    })),
    options: { ...unticked, ...(storage && storage !== 'scorm' && { storage }), ...options },
    form: given['hand-in'] ?? '',
    mixesCategories: !!phrases?.includes(`"${SET_ASIDE}":`),
    destination:
      DESTINATIONS.find(({ id }) => id === destination)?.id ?? (storage === 'scorm' ? 'moodle' : 'file'),
  };
  for (const [name, preset] of Object.entries(presetsOf(activity))) {
    // A number that came from a preset follows the list again. One that was left empty stays so: a blank is no preset.
    if (!(name in unticked)) activity.options[name] = options[name] === preset ? '' : (options[name] ?? ' ');
  }
  return handedOut(activity);
}
