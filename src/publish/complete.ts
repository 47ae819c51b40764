import { fingerprint } from '../core/hash';
import { attributeName, OptionError, readOptions } from '../core/options';
import { gameNamed } from '../games';
import { readAsGame } from '../list-readers/as-game';
import { checkedEntries } from '../lists/checked';
import { ROLES, type Entry } from '../lists/entry';
import { describeProblem } from '../lists/refusal';
import { fill, type Message } from '../locales/translate';
import { commonTexts } from '../ui/texts';
import { MAX_TITLE_LENGTH, type Activity } from './activity';
import { ATTRIBUTES, optionsOf } from './attributes';

/** The first attribute whose value its game does not take, and what it takes. */
export function badAttribute({
  game,
  attributes,
}: Activity): { name: string; value: string; takes: Message } | undefined {
  try {
    readOptions<object>(optionsOf(game), (property) => attributes[attributeName(property)]);
    return undefined;
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    return { name: error.attribute, value: error.value, takes: error.takes };
  }
}

/** Validates the activity, and fills in its default `lang` and `storage-key`. */
export function complete({ game, title = '', attributes: given = {}, destination }: Activity): Activity {
  if (!gameNamed(game)) {
    throw new Error(`“${game}” is not a game. Use one of: ${Object.keys(ATTRIBUTES).join(', ')}.`);
  }
  if (title.length > MAX_TITLE_LENGTH)
    throw new Error(`A title can have at most ${MAX_TITLE_LENGTH} characters. Shorten it.`);
  const attributes = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, String(value)]));
  const unknown = Object.keys(attributes).find((name) => !ATTRIBUTES[game].includes(name));
  if (unknown !== undefined) {
    throw new Error(`<${game}> has no attribute “${unknown}”. It has: ${ATTRIBUTES[game].join(', ')}.`);
  }
  const bad = badAttribute({ game, title, attributes });
  if (bad) {
    const takes = fill(gameNamed(game)!.definition.texts[bad.takes.key], bad.takes.values);
    throw new Error(fill(commonTexts.badAttribute, { ...bad, takes }));
  }
  const { phrases, src, columns } = attributes;
  if (phrases !== undefined && !src) readAsGame(phrases, columns);

  // A platform's page speaks the pupil's language, which need not be that of the words.
  attributes.lang ||= 'en';
  attributes['storage-key'] ||= `${game}:${fingerprint(`${title}\n${phrases ?? src ?? ''}`)}`;
  return { game, title, attributes, ...(destination && { destination }) };
}

const fieldsOf = (entries: Entry[]): string => JSON.stringify(entries, ROLES);

function isCheckedForm(phrases: string, entries: Entry[]): boolean {
  try {
    return fieldsOf(checkedEntries(phrases)) === fieldsOf(entries);
  } catch {
    return false;
  }
}

/** Reads a complete activity's `phrases` once, so that its page needs no reader and keeps its words for good. */
export function withReadList(activity: Activity): Activity {
  const { game, attributes } = activity;
  const { phrases, src, columns } = attributes;
  if (!gameNamed(game)!.definition.list) return { ...activity, isRead: true };
  if (phrases === undefined || (src && !phrases.trim())) return activity;
  const { entries, problems } = readAsGame(phrases, columns);
  // The page will not know of these, so its author is told now.
  if (problems.length) console.warn(`<${game}> ${problems.map(describeProblem).join('\n')}`);
  // The builder's own JSON is kept, for what it has besides the entries.
  const read = isCheckedForm(phrases, entries) ? phrases : JSON.stringify(entries);
  return { ...activity, isRead: true, attributes: { ...attributes, phrases: read } };
}
