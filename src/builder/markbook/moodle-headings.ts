// The numbered headings of Moodle's Interactions report, such as “Response 0”.

/** Without their numbers, from the language packs of Moodle 4.5: `responsex` and `rightanswerx` of `scormreport_interactions`. */
export const HEADINGS: Record<string, [response: string, rightAnswer: string]> = {
  ar: ['الاستجابة', 'الجواب الصحيح'],
  ca: ['Resposta', 'Resposta correcta'],
  de: ['Antworten', 'Richtige Antworten'],
  el: ['Απάντηση', 'Σωστή απάντηση'],
  en: ['Response', 'Right answer'],
  es: ['Respuesta', 'Respuesta correcta'],
  eu: ['erantzun', 'Erantzun egokia'],
  fr: ['Réponse', 'Réponse correcte'],
  it: ['Risposta data', 'Risposta corretta'],
  ja: ['解答', '正解'],
  ko: ['응답', '정답'],
  lt: ['Atsakas', 'Teisingas atsakymas'],
  nl: ['Antwoord', 'Juist antwoord'],
  pt: ['Resposta', 'Resposta correta'],
  ro: ['Răspuns', 'Răspuns corect'],
  ru: ['Ответ', 'Правильный ответ'],
  sv: ['Svar', 'Rätt svar'],
  tr: ['Cevap', 'Doğru cevap'],
  uk: ['Відповідь', 'Правильна відповідь'],
  ur: ['جواب', 'صحیح جواب'],
  zh: ['回答', '正确的答案'],
};

/** Undefined for any other heading, and in any other language. */
export function meaningOf(heading: string): 'response' | 'answer' | undefined {
  const words = heading.replace(/[\d:]/g, '').trim();
  const pair = Object.values(HEADINGS).find((known) => known.includes(words));
  return pair && (pair[0] === words ? 'response' : 'answer');
}

/** Between the pupil and the words: the attempt, two dates, the score, and the package. */
export const FIXED_COLUMNS = 5;
const MAX_WIDTH = 4;

/** Basque puts the number first. */
const numberIn = (heading: string): number =>
  /^\d*$/.test(heading) ? -1 : Number(/^\D*(\d+)\D*$/.exec(heading.slice(0, 80))?.[1] ?? -1);

/** From the column `start` on, each of `count` words has `width` columns. */
export interface Layout {
  start: number;
  count: number;
  width: number;
}

/** The ways in which a row can be the report's header. There are two where a package of one word is called “Unit 0”. */
export function layoutsOf(header: string[]): Layout[] {
  const numbers = header.slice(0, header.findLastIndex(Boolean) + 1).map(numberIn);
  const count = (numbers.at(-1) ?? -1) + 1;
  return Array.from({ length: count && MAX_WIDTH }, (_, at) => MAX_WIDTH - at)
    .map((width) => ({ start: numbers.length - count * width, count, width }))
    .filter(
      ({ start, width }) =>
        start > FIXED_COLUMNS &&
        numbers.slice(start).every((number, at) => number === Math.floor(at / width)),
    );
}
