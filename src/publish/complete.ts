import { rockPaperScissorsTexts } from '../games/rock-paper-scissors/texts';
import { fingerprint } from '../games/shared/hash';
import { attributeName, readSettings, SettingError } from '../games/shared/settings';
import { wheelTexts } from '../games/wheel-of-fortune/texts';
import { checkReading } from '../lists/check';
import { decodeList } from '../lists/decode';
import { readText } from '../lists/text';
import { fill, type Table } from '../locales/translate';
import { commonTexts } from '../shell/texts';
import { attributesOf, GAME_FIELDS, LONGEST_TITLE, type Activity } from './activity';

const TEXTS: Table = { ...commonTexts, ...wheelTexts, ...rockPaperScissorsTexts };

/** The first attribute whose value its game does not take, and what it takes. */
export function badAttribute({
  game,
  attributes,
}: Activity): { name: string; value: string; takes: string } | undefined {
  try {
    readSettings<object>(GAME_FIELDS.get(game)!, (property) => attributes[attributeName(property)]);
    return undefined;
  } catch (error) {
    if (!(error instanceof SettingError)) throw error;
    return {
      name: error.attribute,
      value: error.value,
      takes: fill(TEXTS[error.takes.key], error.takes.values),
    };
  }
}

/** Refuses an activity that would not play, and gives one that would its language and a lasting storage key. */
export function complete({ game, title = '', attributes: given = {} }: Activity): Activity {
  if (!GAME_FIELDS.has(game)) {
    throw new Error(`“${game}” is not a game. Use one of: ${[...GAME_FIELDS.keys()].join(', ')}.`);
  }
  if (title.length > LONGEST_TITLE)
    throw new Error(`A title can have at most ${LONGEST_TITLE} characters. Shorten it.`);
  const attributes = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, String(value)]));
  const unknown = Object.keys(attributes).find((name) => !attributesOf(game).includes(name));
  if (unknown !== undefined) {
    throw new Error(`<${game}> has no attribute “${unknown}”. It has: ${attributesOf(game).join(', ')}.`);
  }
  const bad = badAttribute({ game, title, attributes });
  if (bad) throw new Error(fill(commonTexts.badAttribute, bad));
  const { phrases, src, columns } = attributes;
  if (phrases !== undefined && !src) checkReading(readText(decodeList(phrases).text, { columns }));

  // A platform's page speaks the pupil's language, which need not be that of the words.
  attributes.lang ||= 'en';
  attributes['storage-key'] ||= `${game}:${fingerprint(`${title}\n${phrases ?? src ?? ''}`)}`;
  return { game, title, attributes };
}
