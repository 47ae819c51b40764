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

// In JSON and in `columns`. Under such a header the list readers decide, since the column may be the only clue.
const FIELD_NAMES: [Role, RegExp][] = [
  ['sentence', /^(sentence|example( sentence)?)s?$/],
  ['sentenceAudio', /^sentence ?audio$/],
  ['wrong', /^((wrong|incorrect)( answer| option)?|distractor)s?$/],
];

/** Names of a clue, also inside longer ones such as "Meaning in French". */
export const CLUE_NAME =
  /^(back|q)$|\b(meaning|translation|description|explanation|definition|clue|hint|question|significado|traduccion|definicion|descripcion|sens|signification|traduction|bedeutung|ubersetzung|erklarung|beschreibung|traducao|descricao|definicao)s?\b|معنى|ترجمة/;

export const matcher = (names: string): RegExp => new RegExp(`^(${names})s?:?$`);
const WORD_NAME = matcher(WORD);
const ROLE_NAMES = NAMES.map(([role, names]) => [role, matcher(names)] as const);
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

/** What a name in JSON or in `columns` stands for. */
export const fieldNamed = (name: string): Role | undefined =>
  roleNamed(name) ?? furtherRoleNamed(name) ?? FIELD_NAMES.find(([, names]) => names.test(plain(name)))?.[0];

/** Whether the first line of a single column is its header. "Answer" is not: it is a spelling word. */
export const isWordHeader = (cell: string): boolean => WORD_NAME.test(plain(cell));

const namesIn = (columns: string | string[]): string[] =>
  (Array.isArray(columns) ? columns : columns.split(',')).map((name) => name.trim().toLowerCase());

export const namesFiles = (columns: string | string[] = ''): boolean => namesIn(columns).join() === 'file';

export function parseColumns(columns: string | string[] | undefined): Column[] | undefined {
  if (!columns?.length) return undefined;
  const names = namesIn(columns);
  const parsed = names.map((name) => fieldNamed(name) ?? '-');
  const isBad = (role: Column, at: number): boolean =>
    role === '-' ? names[at] !== '-' : parsed.indexOf(role) < at;
  if (!parsed.includes('answer') || parsed.some(isBad)) throw new ListError('list-bad-columns');
  return parsed;
}
