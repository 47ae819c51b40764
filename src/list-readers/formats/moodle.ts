// Moodle's XML exports: a glossary, and a question bank.
import type { Draft, Reading } from '../../lists/entry';
import { plainText } from './html';
import { categoryIn, gapEntries, readingOf, readQuestions, rightOptions, withGaps } from './questions';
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

function wordsIn(node?: XmlNode, usualFormat = 'html'): string {
  const text = textOf(childAt(node, 'text'));
  return (node?.attributes.format ?? usualFormat) === 'html' ? plainText(text) : text.replaceAll('\n', ' ');
}

/** `{1:SHORTANSWER:=Paris~%50%Lyon}`. */
const clozeGap = (inside: string): Pick<Draft, 'answer' | 'also'> =>
  rightOptions(
    inside
      .replace(/^\d*:\w+:/, '')
      .split('~')
      .map((option) => {
        const [, sign, percent, text] = /^(=?)(?:%(-?[\d.]+)%)?([^#]*)/.exec(option)!;
        return {
          text: /^\d*:(NM|NUM)/.test(inside) ? text.split(':')[0] : text,
          weight: sign ? 100 : Number(percent ?? 0),
        };
      }),
  );

function entriesOf(question: XmlNode): Omit<Draft, 'line'>[] {
  const { type = '' } = question.attributes;
  const clue = wordsIn(childAt(question, 'questiontext'));
  if (/^(cloze|multianswer)$/.test(type)) return gapEntries(withGaps(clue, /\{(\d*:\w+:[^{}]*)\}/, clozeGap));
  if (/^(gapselect|ddwtos)$/.test(type)) {
    const choices = findAll(question, 'selectoption', 'dragbox').map((choice) => wordsIn(choice));
    return gapEntries(withGaps(clue, /\[\[(\d+)\]\]/, (number) => ({ answer: choices[+number - 1] })));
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
  // In a short answer, * stands for any letters.
  return [
    { ...rightOptions(options.filter(({ text }) => type !== 'shortanswer' || !text.includes('*'))), clue },
  ];
}

export function readMoodleQuiz(quiz: XmlNode): Reading {
  let category: string | undefined;
  const questions = elementsOf(quiz, 'question').flatMap((question) => {
    if (question.attributes.type !== 'category')
      return { line: question.line, drafts: entriesOf(question).map((draft) => ({ ...draft, category })) };
    category = categoryIn(textOf(childAt(question, 'category')));
    return [];
  });
  const reading = readQuestions(questions);
  const pictures = findAll(quiz, 'file', 'image_base64');
  if (pictures.length)
    reading.problems.push(note('unused-pictures', pictures[0].line, { count: pictures.length }));
  return reading;
}
