// Markdown and HTML have several ways of marking the same thing. Each becomes the one that the readers know.
import { share } from '../shape';

const REWRITES: [RegExp, string | ((found: string) => string)][] = [
  [/^([ \t]*[-*+]) +\[[ xX]?\] /gm, '$1 '],
  [/^([ \t]*)[➢➤➔➜►▶▸‣⁃○■◆✓✔❖🔹🔸✅👉]\ufe0f? ?(?=\S)/gmu, '$1• '],
  // Word's second bullet is a letter in a font of its own.
  [/^[•·].*(?:\n[ \t]+o[ \t].*)+/gm, (item) => item.replace(/^([ \t]+)o[ \t]+/gm, '$1• ')],
  [/^(#{2,6})(?=\p{L})/gmu, '$1 '],
  [/^[-*] +(#{1,6} )/gm, '$1'],
  [/(?<![\w_])__(?=\p{L})([^_\n]{1,200})(?<! )__(?![\w_\t,;(])/gu, '**$1**'],
  [/<(?:b|strong|mark)\b[^<>]*>([^<>\n*]{1,200})<(?:\/b|\/strong|\/?mark)>(?= ?[:–—=-]| \S)/g, '**$1**'],
  [
    /^ *(?:<details>)?<(summary|dt)>(.{1,200}?)<\/\1> *(?:<d(?:d|iv)>)?(.*?)(?:<\/d(?:etails|d)>)? *$/gm,
    '**$2** $3',
  ],
  // An address is full of signs that look like separators. That of a table of contents tells it from a list.
  [/(?<!!)\[([^[\]\n]{1,200})\]\((?:https?:|\{)[^()\n]{1,500}\)/g, '$1'],
  [/ #(?:flash)?card *$/gm, ''],
  [/<ruby>((?:(?!<\/?ruby>).){1,500})<\/ruby>/g, '$1'],
  [/<(r[tp])\b[^<>]*>[^<>]{0,200}<\/\1>/g, ''],
  [/^[ \t]*<li>(.+)<\/li> *$/gm, '- $1'],
  [/^ *<h([1-6])\b[^<>]*>(.{1,500})<\/h\1> *$/gm, '## $2'],
  [/(?<=^|\n\n)([^\n#=|\t]{1,80})\n(?:={3,}|-{3,}) *(?=\n)/g, '# $1\n'],
];
const LAYOUT_TAG = /^[ \t]*(<\/?(br|hr|ul|ol|details|center|div)\b[^<>]*> *)+$/gim;

const firstLines = (text: string): string[] => text.slice(0, 20_000).match(/\S.*/g) ?? [];

/** Where nearly every line is a heading of one size, those are the words. */
function withoutHeadingsOfAll(text: string): string {
  const lines = firstLines(text);
  const marks = /^#{1,6} /.exec(lines[lines.length >> 1] ?? '')?.[0];
  const areAll = marks && lines.length > 3 && share(lines, (line) => line.startsWith(marks)) >= 0.8;
  return areAll ? text.replace(new RegExp(`^${marks}`, 'gm'), '') : text;
}

/** Each line stays one line. */
export function withPlainMarks(given: string): string {
  const text = REWRITES.reduce((sofar, [marks, plain]) => sofar.replace(marks, plain as string), given);
  // In a computing lesson, the tags are the words.
  const isAboutTags = share(firstLines(text), (line) => /^<(?!\/|details|summary)/.test(line)) > 0.4;
  return withoutHeadingsOfAll(isAboutTags ? text : text.replace(LAYOUT_TAG, ''));
}
