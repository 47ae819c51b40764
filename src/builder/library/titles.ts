import { withoutAccents } from '../../letters/spelling';

/** Words for one of a series, as in “Week 3” and “3. Woche”. Earlier ones change more often. */
const SERIES = [
  /^(w|wk|week|s|sem|semaine|semana|settimana|kw|woche|(ال)?[اأ]سبوع)$/,
  /^(list[ae]?|lesson|lecon|leccion|licao|lektion|test|dictee|diktat|set|part|no|nr|(ال)?(درس|قائمة))$/,
  /^(unit|unite|unidade?|einheit|chapter|chapitre|capitulo|kapitel|(ال)?وحدة)$/,
];
/** Words whose number names a class or a term. */
const CLASS = /^(y|yr|year|grade|class|classe|klasse|ce|cm|p|ks|curso|grado|ano|eso|term|(ال)?صف)$/;

/** The rank of a number that no word for a series comes with. */
export const WORDLESS = SERIES.length + 1;

/** How unlikely a number is to be the one that counts up. */
function rankOf(title: string, { 0: digits, index }: RegExpExecArray): number {
  const plain = (text: string): string => withoutAccents(text).toLowerCase();
  const [before, after] = [plain(title.slice(0, index)), plain(title.slice(index + digits.length))];
  const [wordBefore, wordAfter] = [
    /(\p{L}*)[\s.#°_-]*$/u.exec(before)![1],
    /^[^\s,]*\s*(\p{L}*)/u.exec(after)![1],
  ];
  const series = SERIES.findIndex((words) => words.test(wordBefore));
  if (series >= 0) return series;
  if (CLASS.test(wordBefore) || digits.length > 3) return Infinity;
  if (SERIES.some((words) => words.test(wordAfter))) return SERIES.length;
  return /^\p{L}/u.test(after) ? Infinity : WORDLESS;
}

/** A title's numbers. Each runs from `start` to `end` with its word, as “Week 3” and “3. Woche” do. */
export const numbersIn = (title: string): { value: number; rank: number; start: number; end: number }[] =>
  [...title.matchAll(/\d+/g)].map((number) => {
    const [rank, { 0: digits, index }] = [rankOf(title, number), number];
    const before = rank < SERIES.length ? /\p{L}*[\s.#°_-]*$/u.exec(title.slice(0, index))![0] : '';
    const own = rank === SERIES.length ? /^[^\s,]*\s*\p{L}*/u.exec(title.slice(index))![0] : digits;
    return { value: Number(digits), rank, start: index - before.length, end: index + own.length };
  });

/** “Semaine 1 CE2” gives “Semaine 2 CE2”, or the next that is not `taken`. A title with no number to count on gives none. */
export function nextTitle(title: string, taken: string[] = []): string {
  const numbers = [...title.matchAll(/\d+/g)].map((number) => ({ number, rank: rankOf(title, number) }));
  const best = Math.min(...numbers.map(({ rank }) => rank));
  if (best === Infinity) return '';
  const { 0: digits, index } = numbers.findLast(({ rank }) => rank === best)!.number;
  const next = String(Number(digits) + 1).padStart(digits.length, '0');
  const counted = title.slice(0, index) + next + title.slice(index + digits.length);
  return taken.includes(counted)
    ? nextTitle(
        counted,
        taken.filter((one) => one !== counted),
      )
    : counted;
}

export const joinTitles = (...titles: string[]): string => titles.filter((title) => title.trim()).join(' – ');
