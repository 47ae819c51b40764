// What the headings of columns may mean, beyond the names that the grammar knows.
import type { Column } from '../lists/entry';
import { CLUE_NAME, fieldNamed, furtherRoleNamed, matcher, plain, roleNamed } from '../lists/names';
import { columnCalled } from './column-names';

const LANGUAGE_CODE =
  /^(en|es|fr|de|pt|it|nl|ru|pl|sv|cs|cz|zh|cn|ko|kr|jp|tr|hu|eng|fr[ae]|ger|deu|ita|rus|spa|esp)$/;

/** Parts of longer headings, as in "Key word" or "Meaning in French". The first that fits counts. */
const PARTS: [Heading, RegExp][] = [
  [
    '-',
    /^(#|n[or]?|n°|num(ero)?)$|\b(notes|notas|notiz\w*|comm?ent\w*|kommentare?|remarks?|date|fecha|datum|example|sample|ejemplo|exempl[eo]|beispiel\w*)s?\b|\b(note|level|nivel|niveau|stufe|tag|type|tipo|class|page|seite|source|sentence|rank|frequency|count|length|score|point|difficulty|pupil|student|time|id|index|number|no|nr)s?$/,
  ],
  // Chinese and Japanese names have no spaces between their parts.
  ['-', /例[文句]|用例/],
  ['clue', /(訳|释义|意思|意味|翻译)$/],
  ['answer', /(単語|单词|單字)$/],
  ['note', /\b(pronun\w+|translit\w+|phonetic|pinyin|speech|gender)s?\b/],
  ['clue', CLUE_NAME],
  ['clue', /^(source|native|known) (word|term|text|lang\w*)$/],
  ['answer', /^(target|foreign) (word|term|text|lang\w*)$/],
  [
    'answer',
    /^front$|\b((key|head)?word|term|vocab\w*|spelling|idiom|verb|concept[o]?|palabra|mot|wort|vokabeln?|palavra)s?\b/,
  ],
  [
    'category',
    /\b(categor\w+|topic|theme|unit|lesson|week|chapter|deck|unidad|leccion|lecon|lektion|kapitel|capitulo|chapitre|capitolo|hoofdstuk|section|seccion|module|modulo)s?$/,
  ],
  ['language', LANGUAGE_CODE],
  [
    'language',
    /\b(englisc?h|ingles|anglais|spanisc?h|espa[ng]+ol|espanhol|french|franc(ais|es)|franzosisch|german|deutsch|aleman|allemand|alemao|itali(an|en)\w*|portugu\w+|latein|latin|arab(ic|e|isch)|chinese|mandarin|japanese|korean|russian|polish|dutch|greek|turkish|welsh|irish|swedish|hindi|ukrainian)\b|(ال)?(عربية|انجليزية|فرنسية)|中文|日本語|英[語语文]|русскии/,
  ],
];

/** What a heading says that its column holds. */
export type Heading = Column | 'language';

/** These head columns too, though they do not say which is the answer. */
const LABEL = matcher(
  'target|src|tgt|original|translated|foreign|native|text|item|entry|sense|noun|adjective|(fremd|mutter)sprache|what i think it means|name|country|capital|element|symbol|formula|function|singular|plural|opposite|synonym|antonym|infinitive|present|past( tense| participle)?|masculine|feminine|what it (means|does|is)|(target )?language|mother tongue|look|say|cover|write|(ال)?(مفرد|جمع|ضد|مرادف)',
);
/** These name columns, but are just as likely to be the first word of a list. */
const EVERYDAY = matcher(
  'expression|solution|phrase|value|key|puzzle|answer|question|picture|image|topic|theme|front|back|time|type|class|date|level|number|page|note|source|point|count|verb|unit|week|group|reading|article|sens|les|kata|ord|gloss|def|opis',
);

/** “Angol szó” or “kata_arab”. Beside a language's name, the other word only says that it is a word. */
function calledInParts(name: string): Heading | undefined {
  const parts = name.split(/[\s-]+/).map(columnCalled);
  return parts.includes('language') && parts.every(Boolean)
    ? (parts.find((part) => part !== 'language' && part !== 'answer') ?? 'language')
    : undefined;
}

export function headingOf(cell: string): Heading | undefined {
  const name = plain(cell).replace(/\s*[([].*|\s*[:.*]$/s, '');
  // "Definition in your own words" is a heading, however long.
  const mayBeName =
    (name.split(/\s+/).length <= 3 ||
      /^(definition|meaning|translation)\b|\b(notes|remarks|comments)\b/.test(name)) &&
    !/^(an?|to|une?|una|eine?|uma?) /.test(name);
  return (
    roleNamed(name) ??
    furtherRoleNamed(name) ??
    columnCalled(name.replace(/ ?\d$/, '')) ??
    (mayBeName ? (PARTS.find(([, part]) => part.test(name))?.[0] ?? calledInParts(name)) : undefined)
  );
}

const SENTENCE_NAME = matcher(
  '((example|sample|context|dictation) )?sentence|example|sample|usage|ejemplo|exempl[eo]|(phrase|frase|oracion)( d.exemple| de ejemplo| de exemplo| exemple)?|(beispiel)?satze?|beispiele?|(ال)?(جملة|مثال|امثلة)|esempio|voorbeeld(zin)?|przykład|ornek( cumle)?|пример|приклад|例句|例文|예문',
);

/** What a column holds that is neither the answer nor its clue, by a name such as “Example sentence 1” or “Wrong answer 2”. */
export function extraNamed(cell = ''): Column | undefined {
  const name = plain(cell).replace(/\s*(\(.*|\d+$)/s, '');
  if (SENTENCE_NAME.test(name)) return 'sentence';
  return (['sentenceAudio', 'wrong'] as const).find((field) => field === fieldNamed(name));
}

/** How strongly a cell says that its row is a header, from 0 to 2. */
export function headingStrength(cell: string): number {
  const heading = headingOf(cell);
  if (!heading) return LABEL.test(plain(cell)) ? 0.5 : 0;
  if (
    heading === '-' ||
    heading === 'note' ||
    [EVERYDAY, LANGUAGE_CODE].some((names) => names.test(plain(cell))) ||
    furtherRoleNamed(cell)
  )
    return 0.5;
  return /\s/.test(cell.trim()) ? 1 : 2;
}
