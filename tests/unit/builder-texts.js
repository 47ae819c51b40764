import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { filesIn } from '../../scripts/project.js';
import { controlsOf } from '../../src/builder/output/controls';
import { DESTINATIONS } from '../../src/builder/output/destinations';
import { PURPOSES } from '../../src/builder/output/purposes';
import { GAMES } from '../../src/games';
import { IMPORT_NOTES, IMPORT_REFUSALS } from '../../src/list-readers/refusal';
import { readingTexts } from '../../src/list-readers/reading-texts';
import { problemTexts } from '../../src/lists/texts';
import { PACKING_REFUSALS } from '../../src/publish/packing';
import { PROBLEM_TEXTS } from '../../src/results/find';

/** The literal texts that a file passes to the named functions. */
function literalsIn(file, functions) {
  const texts = [];
  (function visit(node) {
    const isCall =
      ts.isCallExpression(node) && functions.includes(node.expression.name?.text ?? node.expression.text);
    if (isCall && node.arguments[0] && ts.isStringLiteral(node.arguments[0]))
      texts.push(node.arguments[0].text);
    ts.forEachChild(node, visit);
  })(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest));
  return texts;
}

/** Every English text that the builder can show, apart from those of the games' own locales. */
export function builderTexts() {
  // The builder has its own words for the first three, and only a program can cause the last.
  const UNUSED = ['ambiguous', 'repeat', 'hidden', 'not-a-list'];
  const texts = [
    ...filesIn('src')
      .filter((file) => /\.tsx?$/.test(file))
      .flatMap((file) => literalsIn(file, /src.builder/.test(file) ? ['t', 'phrase'] : ['phrase'])),
    ...DESTINATIONS.flatMap(({ name, gives, steps, collecting, known }) => [
      name,
      gives,
      ...steps,
      collecting,
      known,
    ]),
    ...PURPOSES.flatMap(({ name, gives }) => [name, gives]),
    ...GAMES.flatMap(({ definition }) => controlsOf(definition.tag)).flatMap(
      ({ label, placeholder, choices = [] }) => [label, placeholder, ...choices.map(([, text]) => text)],
    ),
    ...[problemTexts, IMPORT_NOTES, IMPORT_REFUSALS, readingTexts, PACKING_REFUSALS, PROBLEM_TEXTS]
      .flatMap(Object.entries)
      .map(([code, text]) => !UNUSED.includes(code) && text),
  ];
  // Names and values that are the same in every language.
  const SAME = /^(\{name\}|Moodle|Google Classroom|Microsoft Teams|500, 300.*)$/;
  return [...new Set(texts)].filter((text) => text && !SAME.test(text));
}
