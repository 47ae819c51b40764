// What teachers call a term's weeks, groups and holidays, in the builder's languages. The patterns are for `plain` text.
import { plain } from '../../lists/names';
import { wordCount } from '../shape';

const among = (words: string): RegExp => new RegExp(`(?<!\\p{L})(${words})(?!\\p{L})`, 'u');
const whole = (words: string): RegExp => new RegExp(`^(${words})$`, 'u');

export const NUMBER_WORDS =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen'.split(' ');

const WEEK = 'week|wk|semaine|sem|semana|settimana|(schul)?woche|kw|(ال)?اسبوع';
const LIST = 'list[ae]?|lesson|lecon|leccion|licao|lektion|dictee|diktat|dictado|lernworter|serie';
const numbered = (words: string): string =>
  `(${words})\\.? ?(n[°ºor]\\.? ?|#)?(?<number>\\p{Nd}{1,3}(?!\\p{Nd})|(?<= )(${NUMBER_WORDS.join('|')}))`;

/** The ways of heading a week. A file uses the first that it has twice. */
const SERIES = [
  among(numbered(WEEK)),
  among(`(?<number>\\d\\d?)(\\.|st|nd|rd|th|e|re|ere|eme|ª|a) ?(${WEEK})`),
  /(?<!\p{L})(week (of|beg\w*|comm\w*|starting|ending)|w\/?[cb]|semaine du|semana del?|woche (vom|ab))(?!\p{L}).{0,24}\d/u,
  among(numbered(LIST)),
  /^[sw](?<number>\d\d?)(?![\p{L}\d])/u,
  among(numbered('unite?|unidade?|einheit')),
];
export const BY_DATE = SERIES.length;

let calendarWords: Record<'month' | 'weekday', Set<string>> | undefined;

function namesOf(unit: 'month' | 'weekday'): Set<string> {
  const formats = ['en', 'fr', 'es', 'de', 'pt', 'ar'].flatMap((lang) =>
    ['long', 'short'].map((length) => new Intl.DateTimeFormat(lang, { [unit]: length, timeZone: 'UTC' })),
  );
  // The first days of a year's months fall on every weekday.
  const days = Array.from({ length: 12 }, (_, month) => Date.UTC(2000, month));
  return new Set(formats.flatMap((format) => days.map((day) => plain(format.format(day)).replace('.', ''))));
}

const isCalled = (unit: 'month' | 'weekday', word: string): boolean =>
  (calendarWords ??= { month: namesOf('month'), weekday: namesOf('weekday') })[unit].has(word);

const wordsIn = (text: string): string[] => plain(text).match(/\p{L}+/gu) ?? [];

export const hasDate = (text: string): boolean =>
  /\d[./-]\d\d?(?!\d)/.test(text) ||
  (/\d/.test(text) && wordsIn(text).some((word) => isCalled('month', word)));

const AROUND_DATE = whole('st|nd|rd|th|er|of|to|du|au|le|vom|bis|am|de|del|al|test|for|pour|due');

/** It is a date and nothing more, as “Monday 11th January” is. */
export const isDate = (text: string): boolean =>
  hasDate(text) &&
  wordsIn(text).every(
    (word) => AROUND_DATE.test(word) || isCalled('month', word) || isCalled('weekday', word),
  );

export interface WeekName {
  /** The way in which it is headed. */
  series: number;
  number?: number;
}

/** Reads a heading such as “Week 3 (kn and gn)”. A sentence that mentions a week is none. */
export function weekIn(text: string): WeekName | undefined {
  const name = plain(text);
  for (const [series, pattern] of SERIES.entries()) {
    const found = pattern.exec(name);
    if (!found || (found.index && (wordCount(name.slice(0, found.index)) > 7 || /[.!?]$/.test(text))))
      continue;
    const { number = '' } = found.groups ?? {};
    return { series, number: parseInt(number) || NUMBER_WORDS.indexOf(number) + 1 || undefined };
  }
  return isDate(text.slice(0, 100).split(/ [-–—] |[:(]/)[0]) ? { series: BY_DATE } : undefined;
}

export const GROUP_WORD = among(
  'groups?|groupe|grupo|gruppe|level|niveau|nivel|stufe|table|(ال)?(مجموعة|مستوى)',
);
export const COLOUR = whole(
  '(red|blue|green|yellow|orange|purple|pink|gold|silver|bronze|rouge|bleu|vert|jaune|roj[oa]|azul|verde|amarill[oa]|vermelh[oa]|amarel[oa]|rot|blau|grun|gelb|(ال)?(احمر|ازرق|اخضر|اصفر))e?s?',
);
const ABILITY = whole(
  '[lmh]a|support|core|lower|middle|higher|easy|medium|hard|mild|spicy|hot|(below|on|above)( grade)?( level)?|approaching|beyond|facile|moyen|difficile|leicht|mittel|schwer|basis|profi|c[em][12]|cp|(year|grade|klasse|set|list[ae]?|team|parcours|ceinture) (\\d|\\p{L})|[*★⭐\ufe0f]{1,6}',
);

/** “Red group”, “Groupe 2” or “Level B”, but not “group” alone or “la table”, which may be words to play. */
export const saysGroup = (text: string): boolean =>
  wordCount(text) < 5 &&
  GROUP_WORD.test(plain(text)) &&
  /^(\p{Lu}|\p{Lo}|\d)\S* |^\S+ (\d|\p{Lu})/u.test(text) &&
  !/^(an?|the|l[ae]|une?|el|die|eine) /i.test(text);

/** It names a group, where it heads words. */
export const namesGroup = (text: string): boolean =>
  saysGroup(text) || [COLOUR, ABILITY].some((names) => names.test(plain(text)));

/** It heads some of a week's words, and no group: “Spellings”, “Challenge words”, “Verbes”. */
export const namesPart = (text: string): boolean =>
  wordCount(text) < 5 &&
  /(^| )(words|spellings|vocabulary|mots|palabras|palavras|(ال)?كلمات)( |$)|worter$|^(word ?list|bonus|review|revision|everyone|all( groups)?|(pour )?tous|(fur )?alle|(les )?(nouns|verbs|adjectives|noms|verbes|adjectifs|adverbes|invariables)|nomen|verben|adjektive)$/.test(
    plain(text),
  ) &&
  !namesGroup(text.replace(/ \S+$/, ''));

/** These head a group beside other groups, and otherwise a list's harder words. */
export const namesHarder = (text: string): boolean =>
  /^(challenge|extension|extra|defi|zusatz|reto|desafio)$/.test(plain(text));

const REMARK = among(
  'focus|rule|pattern|sounds?|phonemes?|graphemes?|phonics|skill|objective|topic|theme|test|quiz|dates?|due|w/[cb]|homework|notes?|comments?|reminder|remember|tip|name|score|dictation|sentences?|sons?|regle|notion|objectif|dictee|phrases?|devoirs|remarques?|thema|regel|schwerpunkt|strategie|rechtschreib\\w+|datum|diktat|hinweis|tipp|merke|bemerkung(en)?|tema|regla|regra|fecha|data|(ال)?(قاعدة|تاريخ)',
);

/** It heads what a teacher says about a week: “Focus”, “Test date”. */
export const namesRemark = (text: string): boolean =>
  wordCount(text) < 5 && REMARK.test(plain(text)) && !namesPart(text) && !saysGroup(text);

const HOLIDAY = among(
  'half[ -]?term|holidays?|vacation|(spring|winter|fall|autumn|summer|easter|christmas|thanksgiving|term) (break|recess)|no (school|spellings?|words|test|list)|vacances|conges|pas de (dictee|mots)|\\p{L}*ferien|keine lernworter|vacaciones|semana santa|ferias|recesso|(ال)?(عطلة|اجازة)',
);

export const mentionsHoliday = (text: string): boolean => wordCount(text) < 12 && HOLIDAY.test(plain(text));

const TERM =
  /(?<!\p{L})((autumn|fall|winter|spring|summer)( term( \d)?| \d)|(half[ -])?term \d|(unit[eé]?|unidade?|einheit|p[ée]riode|trimestre|quarter|module) \d\d?|\d\. halbjahr)(?![\p{L}\d])/iu;

/** The part of a heading in which weeks may be counted afresh, such as “Spring 2”. */
export const termIn = (text: string): string | undefined => TERM.exec(text.slice(0, 200))?.[0];
