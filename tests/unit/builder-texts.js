import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { filesIn } from '../../scripts/project.js';
import { keyOfCode, UNTRANSLATED_CODES } from '../../src/builder/failures';
import { readingTexts } from '../../src/list-readers/reading-texts';
import { IMPORT_NOTES, IMPORT_REFUSALS } from '../../src/list-readers/refusal';
import { problemTexts } from '../../src/lists/texts';
import { PAGE_REFUSALS } from '../../src/publish/class-page';
import { LINK_REFUSALS } from '../../src/publish/link';
import { PROBLEM_TEXTS } from '../../src/results/find';

const byKey = (prefix, texts) =>
  Object.fromEntries(
    Object.entries(texts)
      .filter(([code]) => !UNTRANSLATED_CODES.includes(code))
      .map(([code, text]) => [keyOfCode(prefix, code), text]),
  );

/** The English messages of the public libraries that the builder shows too, by their keys in teacher.json. */
export const LIBRARY_TEXTS = {
  ...byKey('list', { ...problemTexts, ...IMPORT_NOTES, ...IMPORT_REFUSALS }),
  ...byKey('reading', readingTexts),
  ...byKey('code', PROBLEM_TEXTS),
  ...LINK_REFUSALS,
  ...PAGE_REFUSALS,
};

/** Every string literal in the files that can name a teacher's text. */
export function literalsInSource() {
  const literals = new Set();
  const visit = (node) => {
    if (ts.isStringLiteral(node)) literals.add(node.text);
    ts.forEachChild(node, visit);
  };
  for (const file of filesIn('src').filter((name) => /\.tsx?$/.test(name))) {
    const source = readFileSync(file, 'utf8');
    if (/src.builder/.test(file) || /locales\/teacher|core\/listing/.test(source))
      visit(ts.createSourceFile(file, source, ts.ScriptTarget.Latest));
  }
  return literals;
}
