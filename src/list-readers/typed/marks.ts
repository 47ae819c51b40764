// Markdown and HTML have several ways of marking the same thing. Each becomes the one that the readers know.
import { share } from '../shape';

const REWRITES: [RegExp, string][] = [
  [/^([ \t]*[-*+]) +\[[ xX]?\] /gm, '$1 '],
  [/^([ \t]*)[➢➤➔➜►▶▸‣⁃○■◆✓✔❖]\ufe0f? ?(?=\S)/gmu, '$1• '],
  [/^[-*] +(#{1,6} )/gm, '$1'],
  [/(?<![\w_])__(?=\p{L})([^_\n]{1,200})(?<! )__(?![\w_])/gu, '**$1**'],
  [/<(?:b|strong)\b[^<>]*>([^<>\n*]{1,200})<\/(?:b|strong)>(?= ?[:–—=-]| \S)/g, '**$1**'],
  [/<ruby>((?:(?!<\/?ruby>).){1,500})<\/ruby>/g, '$1'],
  [/<(r[tp])\b[^<>]*>[^<>]{0,200}<\/\1>/g, ''],
  [/^[ \t]*<li>(.+)<\/li> *$/gm, '- $1'],
  [/^ *<h([1-6])\b[^<>]*>(.{1,500})<\/h\1> *$/gm, '## $2'],
  [/(?<=^|\n\n)([^\n#=]{1,80})\n={3,} *(?=\n)/g, '# $1\n'],
];
const LAYOUT_TAG = /^[ \t]*(<\/?(br|hr|ul|ol|details|center|div)\b[^<>]*> *)+$/gim;

/** Each line stays one line. */
export function withPlainMarks(given: string): string {
  const text = REWRITES.reduce((sofar, [marks, plain]) => sofar.replace(marks, plain), given);
  // In a computing lesson, the tags are the words.
  const isAboutTags = share(text.slice(0, 20_000).match(/\S.*/g) ?? [], (line) => line.startsWith('<')) > 0.3;
  return isAboutTags ? text : text.replace(LAYOUT_TAG, '');
}
