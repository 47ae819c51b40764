// Questions with lettered options, as Moodle's Aiken format has them or as people type them.
import type { Reading } from '../../lists/entry';
import { addQuestion, readQuestions, type Question } from './questions';

const OPTION = /^(\*?)([A-Z])(?:[.)]\s*|\s+)(.+)/i;
const FIRST_OPTION = /^\*?A[.)]/i;
const RIGHT = /^(?:correct )?answer:\s*(.*)|^\^ (.*)/i;

interface Lettered {
  line: number;
  clue: string[];
  options: string[];
  starred: string[];
  /** What follows "ANSWER:". */
  key?: string;
  /** What follows ^. */
  given?: string;
}

const placeOf = (letter: string): number => letter.toUpperCase().charCodeAt(0) - 65;

const answerOf = ({ options, starred, key, given }: Lettered): string | undefined =>
  given ?? (key && /^[A-Z]\b/i.test(key) ? options[placeOf(key)] : key) ?? starred[0];

/** No option that has a star, or that a key such as "A, C" names, is wrong. */
function wrongOf(question: Lettered): string[] {
  const { options, starred, key = '' } = question;
  const named = /^[A-Z]\b([,; ]+[A-Z]\b)*/i.exec(key)?.[0].match(/\w/g)?.map(placeOf) ?? [];
  const right = [answerOf(question), ...starred].map((text) => text?.toLowerCase());
  return options.filter(
    (option, at) => !named.includes(at) && !right.includes(option.replace(/\*$/, '').toLowerCase()),
  );
}

/** The right option is named after "ANSWER:", has a star, or is given on a line that starts with ^. */
export function readAiken(text: string): Reading {
  const questions: Question[] = [];
  const lines = text.split('\n').map((line) => line.trim());
  const filled = [...lines.keys()].filter((at) => lines[at]);
  let open: Lettered | undefined;

  function endQuestion(): void {
    if (open)
      addQuestion(questions, {
        line: open.line,
        drafts: [{ answer: answerOf(open), clue: open.clue.join('\n'), wrong: wrongOf(open) }],
      });
    open = undefined;
  }

  filled.forEach((at, place) => {
    const [line, next = '', third = ''] = filled.slice(place, place + 3).map((one) => lines[one]);
    const right = RIGHT.exec(line);
    const [, star, letter, option] = OPTION.exec(line) ?? [];
    // "C. elegans is…" is a question where the first option follows it.
    const isAsked = FIRST_OPTION.test(next) && !FIRST_OPTION.test(third);
    if (open && right) {
      [, open.key, open.given] = right;
      if (open.options.length) endQuestion();
    } else if (open && letter && placeOf(letter) === open.options.length && !isAsked) {
      open.options.push(option);
      if (star || option.endsWith('*')) open.starred.push(option.replace(/\*$/, ''));
    } else if (open && !open.options.length && !answerOf(open) && lines[at - 1]) open.clue.push(line);
    else {
      endQuestion();
      open = { line: at + 1, clue: [line.replace(/^(\d+[.)]|#Q) +/, '')], options: [], starred: [] };
    }
  });
  endQuestion();
  return readQuestions(questions);
}
