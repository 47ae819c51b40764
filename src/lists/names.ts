// The names that people give to columns.
import type { Column, Role } from './entry';
import { ListError } from './refusal';

// English, Spanish, French, German, Portuguese and Arabic, without accents or a plural s.
const WORD =
  'word|phrase|term|palabra|frase|termino|mot|terme|wort|worter|begriffe?|palavra|termo|(ال)?(كلمة|كلمات|عبارة|مصطلح)';
const NAMES: [Role, string][] = [
  [
    'answer',
    `${WORD}|answer|puzzle|value|respuesta|solucion|valor|reponse|solution|enigme|valeur|expression|antwort(en)?|losung(en)?|ratsel|satz|wert|resposta|solucao|(ال)?(اجابة|جواب|لغز|قيمة)`,
  ],
  [
    'clue',
    'clue|hint|definition(en)?|question|pista|definicion(es)?|pregunta|indice|hinweise?|tipp|fragen?|dica|definicao|definicoes|pergunta|(ال)?(تلميح|دليل|تعريف|سوال)',
  ],
  [
    'category',
    'category|topic|key|categoria|tema|clave|categorie|theme|sujet|cle|kategorien?|thema|themen|schlussel|topico|chave|(ال)?(فية|تصنيف|موضوع|مفتاح)',
  ],
  ['image', 'image[nm]?|picture|imagenes|foto|photo|bild(er)?|figura|(ال)?صورة'],
];

// These are everyday words too, so they name a column only beside an answer's column.
// "Notes" is not among them: that is where a teacher writes what pupils must not see.
const FURTHER_NAMES: [Role, RegExp][] = [
  ['also', /^(also( accept(ed)?)?|alternatives?|tambien|aussi|auch|tambem|ايضا):?$/],
  ['note', /^(note|nota|remarque|anmerkung|ملاحظة):?$/],
  ['audio', /^(audio|recording|grabacion|enregistrement|aufnahme|gravacao|تسجيل|صوت):?$/],
];

/** Parts of longer headings, as in "Key word" or "Meaning in French". The first that fits counts. */
const PARTS: [Heading, RegExp][] = [
  [
    '-',
    /^(#|n[or]?|n°|num(ero)?|pos|ipa)$|\b(notes|notas|notiz\w*|comm?ent\w*|kommentare?|remarks?|date|fecha|datum|example|ejemplo|exempl[eo]|beispiel\w*|pronunciation|phonetic|pinyin)s?\b|\b(note|level|nivel|niveau|stufe|tag|type|tipo|class|wortart|speech|gender|genus|page|seite|source|sentence|rank|frequency|count|length|score|point|difficulty|pupil|student|time|id|number)s?$/,
  ],
  [
    'clue',
    /^(back|q)$|\b(meaning|translation|description|explanation|definition|clue|hint|question|significado|traduccion|definicion|descripcion|sens|signification|traduction|bedeutung|ubersetzung|erklarung|beschreibung|traducao|descricao|definicao)s?\b|معنى|ترجمة/,
  ],
  [
    'answer',
    /^front$|\b((key|head)?word|term|vocab\w*|spelling|idiom|verb|concept[o]?|palabra|mot|wort|vokabeln?|palavra)s?\b/,
  ],
  [
    'category',
    /\b(categor\w+|topic|theme|unit|lesson|week|chapter|deck|unidad|leccion|lecon|lektion|kapitel)s?$/,
  ],
  [
    'language',
    /^(en|es|fr|de|pt|it)$|\b(englisc?h|ingles|anglais|spanisc?h|espa[ng]+ol|espanhol|french|franc(ais|es)|franzosisch|german|deutsch|aleman|allemand|alemao|itali(an|en)\w*|portugu\w+|latein|latin|arab(ic|e|isch)|chinese|mandarin|japanese|korean|russian|polish|dutch|greek|turkish|welsh|irish|swedish|hindi|ukrainian)\b|(ال)?(عربية|انجليزية|فرنسية)|中文|日本語|英[語语文]|русскии/,
  ],
];

/** What a heading says that its column holds. */
export type Heading = Column | 'language';

const matcher = (names: string): RegExp => new RegExp(`^(${names})s?:?$`);
const WORD_NAME = matcher(WORD);
const ROLE_NAMES = NAMES.map(([role, names]) => [role, matcher(names)] as const);
/** These head columns too, though they do not say which is the answer. */
const LABEL = matcher(
  'name|country|capital|element|symbol|formula|function|singular|plural|opposite|synonym|antonym|infinitive|present|past( tense| participle)?|masculine|feminine|what it (means|does|is)|(target )?language|mother tongue|look|say|cover|write|(ال)?(مفرد|جمع|ضد|مرادف)',
);
/** These name columns, but are just as likely to be the first word of a list. */
const EVERYDAY = matcher(
  'expression|solution|phrase|value|key|puzzle|answer|question|picture|image|topic|theme|front|back|time|type|class|date|level|number|page|note|source|point|count|verb|unit|week',
);

export const plain = (cell: string): string =>
  cell
    .slice(0, 100)
    .trim()
    .replace(/(\p{Ll})(\p{Lu})|_/gu, '$1 $2')
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f\u064b-\u065f]/g, '');

export const roleNamed = (cell: string): Role | undefined =>
  ROLE_NAMES.find(([, names]) => names.test(plain(cell)))?.[0];

export const furtherRoleNamed = (cell: string): Role | undefined =>
  FURTHER_NAMES.find(([, names]) => names.test(plain(cell)))?.[0];

export function headingOf(cell: string): Heading | undefined {
  const name = plain(cell).replace(/\s*\(.*|[:.]$/s, '');
  // "Definition in your own words" is a heading, however long.
  const mayBeName =
    (name.split(/\s+/).length <= 3 ||
      /^(definition|meaning|translation)\b|\b(notes|remarks|comments)\b/.test(name)) &&
    !/^(an?|to|une?|una|eine?|uma?) /.test(name);
  return (
    roleNamed(name) ??
    furtherRoleNamed(name) ??
    (mayBeName ? PARTS.find(([, part]) => part.test(name))?.[0] : undefined)
  );
}

/** How strongly a cell says that its row is a header, from 0 to 2. */
export function headingStrength(cell: string): number {
  const heading = headingOf(cell);
  if (!heading) return LABEL.test(plain(cell)) ? 0.5 : 0;
  if (heading === '-' || EVERYDAY.test(plain(cell)) || furtherRoleNamed(cell)) return 0.5;
  return /\s/.test(cell.trim()) ? 1 : 2;
}

/** Whether the first line of a single column is its header. "Answer" is not: it is a spelling word. */
export const isWordHeader = (cell: string): boolean => WORD_NAME.test(plain(cell));

const namesIn = (columns: string | string[]): string[] =>
  (Array.isArray(columns) ? columns : columns.split(',')).map((name) => name.trim().toLowerCase());

export const namesFiles = (columns: string | string[] = ''): boolean => namesIn(columns).join() === 'file';

export function parseColumns(columns: string | string[] | undefined): Column[] | undefined {
  if (!columns?.length) return undefined;
  const names = namesIn(columns);
  const parsed = names.map((name) => roleNamed(name) ?? furtherRoleNamed(name) ?? '-');
  const isBad = (role: Column, at: number): boolean =>
    role === '-' ? names[at] !== '-' : parsed.indexOf(role) < at;
  if (!parsed.includes('answer') || parsed.some(isBad)) throw new ListError('list-bad-columns');
  return parsed;
}
