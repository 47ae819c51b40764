// Recognises the forms of text that have a reader of their own.
import { isWordHeader } from '../lists/names';

const ANKI_SETTING = /^\s*(#.*\n+){0,50}#(separator|html|columns|tags|deck|notetype|if matches|\w+ column):/i;

/** Where the first line names a column of words, a gap in another column is only an example. */
function namesWords(text: string): boolean {
  const [first] = text.slice(0, 500).split('\n');
  return !first.includes('{{') && first.split(/[\t;,]/).some(isWordHeader);
}

export const isAnki = (text: string): boolean =>
  ANKI_SETTING.test(text.slice(0, 5000)) || (/\{\{c\d+::/.test(text) && !namesWords(text));

export const isXml = (text: string): boolean =>
  /^\s*<(\?xml|!doctype (?!html)|(glossary|kvtml|quiz)\b)/i.test(text);

/** One brace in a long table is no quiz. */
export function isGift(text: string): boolean {
  const sample = text.slice(0, 50_000).replace(/^ *\/\/.*/gm, '');
  const questions =
    sample.match(/(?<![\w,])\{\s*(=|~|#[\s=\d-]|(T|F|TRUE|FALSE)\s*[#}])|\?\s*\{\s*[=~]/g) ?? [];
  // A title or an embedded answer marks a quiz whose answers have no sign, as in `::Q1:: It is {Madrid}.`
  const isMarked =
    /^\$CATEGORY:|^ *::.{0,200}?::[^{]{0,2000}\{|\{\d{0,9}:[A-Z_]{2,20}:[^}]{0,2000}[=%]/m.test(sample);
  return isMarked || questions.length > (sample.match(/.+/g)?.length ?? 0) / 20;
}

/** Questions with lettered options, as Moodle's Aiken format has them or as people type them. */
export const isAiken = (text: string): boolean =>
  /^ *B[.)][ \t].*\n(.*\n){0,25}? *ANSWER: *[A-Z] *$|\?\n( *\*?A[.)] .*\n *\*?B[.)] |\^ .*\nA )/im.test(
    text.slice(0, 50_000),
  );
