// What the heading of a column says that it holds, in a class list or among a form's responses.
import { plain } from '../../lists/names';

export const ROLES = ['name', 'first', 'last', 'address', 'class', 'group', 'skip'] as const;
export type Role = (typeof ROLES)[number];

/** The first that matches decides, so “Class name” is no pupil's name, and “Parent's e-mail” no pupil's address. */
const HEADINGS: [Role | 'role', RegExp][] = [
  ['skip', /\b(parents?|guardians?|carers?|contact|teachers?|tutor name|school name|middle|id|number|no)\b/],
  ['skip', /\b(responsables?|eltern|lehrer\w*|madre|padre|profes\w+|enseignante?)\b|ولي|معلم|رقم/],
  ['address', /\b(e ?mail|mail|courriel|correo|upn|user ?name|nom d utilisateur|nombre de usuario)\b|بريد/],
  ['role', /^(role|rolle|rol|funcao|الدور)$/],
  ['class', /\b(class(es|e|room)?|homeroom|section|klasse|clase|curso|turma|division)\b|صف|فصل|شعبة/],
  ['class', /^((reg|registration|tutor|form) ?(group|form)?|year group)$/],
  ['group', /\b(groups?|set|table|team|house|groupes?|gruppen?|grupos?)\b|مجموع/],
  [
    'name',
    /\b(full|first and last|complet|completo|vollstandiger|y apellidos?|vor und)\b|nom.* prenom|الكامل/,
  ],
  [
    'first',
    /\b((first|given|fore|preferred|christian) ?names?|first|prenoms?|vorname|primeiro nome)\b|الاول|الأول/,
  ],
  [
    'last',
    /\b((last|family|sur) ?names?|last|nom de famille|nachname|familienname|apellidos?|sobrenome|apelido)\b/,
  ],
  ['last', /العائلة|الاخير|الأخير|اللقب/],
  [
    'name',
    /\b(names?|pupils?|students?|child|learner|nom|eleves?|schuler\w*|nombres?|alumn[oa]s?|nome|alun[oa]s?)\b/,
  ],
  ['name', /\bestudiantes?\b|اسم|طالب|تلميذ/],
];
/** Times, which exports name as “Last modified time” or “First join”, and marks. */
const OTHER =
  /\b(time|date|join|leave|access(ed)?|modified|login|birth|code|codigo|average|score|points|size)\b/;
const MAX_HEADING = 60;

export function roleOf(heading: string): Role | 'role' | undefined {
  const words = plain(heading.slice(0, MAX_HEADING))
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
  return OTHER.test(words) ? 'skip' : HEADINGS.find(([, pattern]) => pattern.test(words))?.[0];
}

export const isNameRole = (role?: string): boolean => role === 'name' || role === 'first' || role === 'last';

export const ADDRESS = /[^\s@<>()",;:]{1,64}@[^\s@<>()",;:]{1,200}/;

export const addressIn = (cell = ''): string => ADDRESS.exec(cell.slice(0, 400))?.[0].toLowerCase() ?? '';

/** A row's name. Beside “Vorname”, the column “Name” is the surname, and beside “Apellidos”, “Nombre” is the first name. */
export function nameIn(row: string[], roles: (string | undefined)[]): string {
  const cells = (role: Role): string[] => row.filter((cell, at) => roles[at] === role && cell.trim());
  const [[first], [last]] = [cells('first'), cells('last')];
  const [name] = cells('name').sort((a, b) => b.split(' ').length - a.split(' ').length);
  const part = first ?? last;
  if (first && last) return `${first} ${last}`;
  if (!name || !part || name.split(/[ ,]+/).includes(part)) return name ?? part ?? '';
  return first ? `${first} ${name}` : `${name} ${last}`;
}
