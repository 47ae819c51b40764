// Compares the files of locales/ with the English texts.
import { LISTINGS } from '../games.js';
import { importSource } from '../source.js';
import { AUDIENCES, fileOf, LANGUAGES, readLocale, splitName, translationOf } from './locales.js';

const { classTexts, playerTexts, linkTexts, pageTexts, handoutTexts } = await importSource(
  'player-texts',
  `export * from './src/class-page/texts.ts'; export * from './src/player/texts.ts'; export * from './src/publish/texts.ts'; export * from './src/builder/texts.ts';`,
);

/** Every text that a pupil can be shown, from the `texts.ts` files. */
export const PUPIL_ENGLISH = Object.assign(
  {},
  ...LISTINGS.map(({ definition }) => definition.texts),
  classTexts,
  playerTexts,
  linkTexts,
  pageTexts,
  handoutTexts,
);

/** What locales/en/pupil.json holds. Every text with a count has plural forms, since other languages may need them. */
export const PUPIL_TEMPLATE = Object.fromEntries(
  Object.entries(PUPIL_ENGLISH)
    .flatMap(([key, text]) => {
      if (typeof text === 'string' && !text.includes('{count}')) return [[key, text]];
      return ['one', 'other'].map((plural) => [`${key}_${plural}`, text[plural] ?? text.other ?? text]);
    })
    .map(([name, text]) => [name, text.replace(/\{\w+\}/g, '{$&}')]),
);

const englishFor = (audience) => (audience === 'pupil' ? PUPIL_TEMPLATE : readLocale('en', audience));

const gapsOf = (text) => new Set(text.match(/\{\{\w+\}\}/g));

function faultOf(name, text, english) {
  const { key, plural } = splitName(name);
  const source = [`${key}_other`, key].find((one) => Object.hasOwn(english, one));
  if (!source) return 'is not a key of the English file. Correct it, or remove it.';
  if (typeof text !== 'string') return 'must be a string. The file is flat, with a key for each plural form.';
  if (!text.trim()) return undefined;
  if (plural && source === key) return `has no count, so it takes no plural form. Name it “${key}”.`;
  const [wanted, found] = [gapsOf(english[source]), gapsOf(text)];
  // A form such as `one` may spell its number out.
  if (plural && plural !== 'other' && wanted.has('{{count}}')) found.add('{{count}}');
  const [missing, extra] = [
    [wanted, found],
    [found, wanted],
  ].map(([these, those]) => [...these].filter((gap) => !those.has(gap)).join(', '));
  if (extra)
    return `has ${extra}, which the English text lacks. Keep the gaps as they are in “${english[source]}”`;
  return missing ? `lacks ${missing}. Keep the gaps as they are in “${english[source]}”` : undefined;
}

/** A message for each text of a file's JSON that would show wrongly, or never. */
export const faultsIn = (json, english) =>
  Object.entries(json).flatMap(([name, text]) => {
    const fault = faultOf(name, text, english);
    return fault ? `“${name}” ${fault}` : [];
  });

export const localeFaults = () =>
  AUDIENCES.flatMap((audience) =>
    ['en', ...LANGUAGES]
      // That one is generated, and has a check of its own.
      .filter((lang) => lang !== 'en' || audience !== 'pupil')
      .flatMap((lang) =>
        faultsIn(readLocale(lang, audience), englishFor(audience)).map(
          (fault) => `${fileOf(lang, audience)}: ${fault}`,
        ),
      ),
  );

/** How many texts an audience has, and the keys of those that this language shows in English. */
export function coverageOf(lang, audience) {
  const keys = [...new Set(Object.keys(englishFor(audience)).map((name) => splitName(name).key))];
  const table = translationOf(lang, audience);
  return { total: keys.length, missing: keys.filter((key) => !Object.hasOwn(table, key)) };
}
