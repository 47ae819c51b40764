// Moodle's XML exports: a glossary, and a question bank.
import { LIMITS, type Draft, type Reading } from '../../lists/entry';
import { tooBig } from '../../lists/clean';
import { embeddedEntries } from './embedded';
import { plainText } from './html';
import {
  categoryIn,
  gapEntries,
  readingOf,
  readQuestions,
  rightOptions,
  rightShortAnswers,
  withGaps,
} from './questions';
import { note } from '../refusal';
import { childAt, elementsOf, findAll, textOf, type XmlNode } from './xml';

/** Moodle's code for a definition in plain text. */
const PLAIN_FORMAT = '2';

export function readGlossary(glossary: XmlNode): Reading {
  const name = textOf(childAt(glossary, 'info', 'name'));
  const category = name.includes('</') ? plainText(name) : name;
  const drafts = findAll(glossary, 'entry').map((entry): Draft => {
    const [answer, definition, format] = ['concept', 'definition', 'format'].map((field) =>
      textOf(childAt(entry, field)),
    );
    const clue = format.trim() === PLAIN_FORMAT ? definition : plainText(definition);
    return { line: entry.line, answer: answer.replaceAll('\n', ' '), clue, category };
  });
  return readingOf(drafts);
}

/** Moodle's automatic format allows HTML too. */
const wordsOf = (text: string, format = 'html'): string =>
  format === 'html' || (format === 'moodle_auto_format' && text.includes('</'))
    ? plainText(text)
    : text.replaceAll('\n', ' ');

const wordsIn = (node?: XmlNode, usualFormat?: string): string =>
  wordsOf(textOf(childAt(node, 'text')), node?.attributes.format ?? usualFormat);

/** `counted` is given each choice that fills a gap. */
function entriesOf(question: XmlNode, counted: (choice?: string) => string): Omit<Draft, 'line'>[] {
  const { type = '' } = question.attributes;
  const asked = childAt(question, 'questiontext');
  if (/^(cloze|multianswer)$/.test(type))
    return embeddedEntries(textOf(childAt(asked, 'text')), (text) => wordsOf(text, asked?.attributes.format));
  const clue = wordsIn(asked);
  if (/^(gapselect|ddwtos)$/.test(type)) {
    const groups = new Map<string, string[]>();
    const choices = findAll(question, 'selectoption', 'dragbox').map((choice) => {
      const [text, name] = [wordsIn(choice), textOf(childAt(choice, 'group')).trim()];
      const group = groups.get(name) ?? [];
      groups.set(name, group);
      group.push(text);
      return { text, group };
    });
    return gapEntries(
      withGaps(clue, /\[\[(\d+)\]\]/, (number) => ({
        answer: counted(choices[+number - 1]?.text),
        wrong: choices[+number - 1]?.group.slice(0, LIMITS.options).map(counted),
      })),
    );
  }
  if (type.startsWith('match')) {
    const pairs = elementsOf(question, 'subquestion').map((pair) => ({
      answer: wordsIn(childAt(pair, 'answer'), 'text'),
      clue: wordsIn(pair),
    }));
    return pairs.filter((pair) => pair.clue.trim());
  }
  if (!/^(multichoice\w*|shortanswer|numerical)$/.test(type)) return [];
  const options = elementsOf(question, 'answer').map((option) => ({
    text: wordsIn(option, type === 'shortanswer' ? 'text' : 'html'),
    weight: Number(option.attributes.fraction) || 0,
  }));
  return [{ ...(type === 'shortanswer' ? rightShortAnswers : rightOptions)(options), clue }];
}

export function readMoodleQuiz(quiz: XmlNode): Reading {
  let category: string | undefined;
  // A small file can put one long choice into thousands of gaps.
  let size = 0;
  const counted = (choice = ''): string => {
    if ((size += choice.length) > LIMITS.bytes) throw tooBig();
    return choice;
  };
  const questions = elementsOf(quiz, 'question').flatMap((question) => {
    if (question.attributes.type !== 'category')
      return { line: question.line, category, drafts: entriesOf(question, counted) };
    category = categoryIn(textOf(childAt(question, 'category')));
    return [];
  });
  const reading = readQuestions(questions);
  const pictures = findAll(quiz, 'file', 'image_base64');
  if (pictures.length)
    reading.problems.push(note('unused-pictures', pictures[0].line, { count: pictures.length }));
  return reading;
}
