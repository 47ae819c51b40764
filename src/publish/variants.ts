// A published game carries only the features that its activity uses. Each choice of them is a script of its own.
import type { Feature } from '../core/features';
import type { GameListing } from '../core/listing';
import { gameNamed } from '../games';
import { checkedEntries } from '../lists/checked';
import type { Entry } from '../lists/entry';
import { readAsGame } from '../list-readers/as-game';
import type { Activity } from './activity';

const optionalIn = ({ features }: GameListing): Feature[] =>
  ['platform', ...Object.keys(features).filter((name) => features[name as Feature] !== true)] as Feature[];

const nameOf = (tag: string, chosen: Feature[]): string => `published/${[tag, ...chosen].join('.')}`;

/** Each script's name, and its features. None of them reads lists. */
export function variantsOf(listing: GameListing): [name: string, features: Feature[]][] {
  const { features, definition } = listing;
  const always = (Object.keys(features) as Feature[]).filter(
    (name) => name !== 'readers' && features[name] === true,
  );
  const choices = optionalIn(listing).reduce<Feature[][]>(
    (all, name) => all.flatMap((some) => [some, [...some, name]]),
    [[]],
  );
  return choices.map((chosen) => [nameOf(definition.tag, chosen), [...always, ...chosen]]);
}

const fieldsOf = (entries: Entry[]): string =>
  JSON.stringify(entries, ['answer', 'clue', 'category', 'image', 'also', 'note', 'audio']);

/** The list in the form that `checkedEntries` reads. There is none where the game must fetch it, or report its problems. */
function checkedList({ phrases, src, columns }: Activity['attributes']): string | undefined {
  if (phrases === undefined || src) return undefined;
  const { entries, problems } = readAsGame(phrases, columns);
  if (problems.length) return undefined;
  try {
    // The builder's own JSON is kept, for what it has besides the entries.
    if (fieldsOf(checkedEntries(phrases)) === fieldsOf(entries)) return phrases;
  } catch {
    // It is in another form.
  }
  return JSON.stringify(entries);
}

/** Takes an activity that `complete` has checked. Where a smaller script can play it, names that in `script`. */
export function withVariant(activity: Activity): Activity {
  const { game, attributes } = activity;
  const listing = gameNamed(game)!;
  const phrases = listing.definition.list && checkedList(attributes);
  if (listing.definition.list && !phrases) return activity;
  const isUsed = (name: Feature): boolean =>
    name === 'platform'
      ? /scorm/i.test(attributes.storage ?? '')
      : (listing.features[name] as string) in attributes;
  const script = nameOf(game, optionalIn(listing).filter(isUsed));
  return { ...activity, script, attributes: { ...attributes, ...(phrases && { phrases }) } };
}
