// Quiz sheets, as Kahoot, Blooket, Gimkit and others have them: the right option is the answer, and the question its clue.
import type { Draft } from '../lists/entry';
import type { Judge } from './judge';
import { plain } from '../lists/names';
import type { Row } from '../lists/rows';

const QUESTION = /^(question|pregunta|frage|pergunta|prompt)s?\b(?! ?(#|n[or°]\b|num|type|id\b|image))/;
const OPTION = /^(answer|option|choice|respuesta|opcion|reponse|antwort|resposta|opcao)?s? ?[a-f1-9]\b/;
const WRONG = /^(incorrect|wrong|distractor)/;
const RIGHT =
  /correct|right|richtig|bonne|correta|^(answer|key|solution|respuesta|reponse|antwort|resposta)( key| index)?$/;

interface QuizColumns {
  question: number;
  options: number[];
  right: number;
  /** Columns that hold only wrong options. */
  wrong: number[];
}

function quizColumns({ cells }: Row): QuizColumns | undefined {
  const names = cells.map(plain);
  const options = [...names.keys()].filter((at) => OPTION.test(names[at]));
  const labelOf = (at: number): string => OPTION.exec(names[at])![0].slice(-1);
  options.sort((a, b) => labelOf(a).localeCompare(labelOf(b)));
  const question = names.findIndex((name) => QUESTION.test(name));
  const right = names.findIndex(
    (name, at) => RIGHT.test(name) && !WRONG.test(name) && !options.includes(at) && at !== question,
  );
  const isQuiz =
    (question >= 0 || options.length > 1) &&
    right >= 0 &&
    (options.length > 1 || names.some((name) => WRONG.test(name) || /correct/.test(name)));
  const wrong = [...names.keys()].filter(
    (at) => WRONG.test(names[at]) && !/feedback|message/.test(names[at]),
  );
  return isQuiz ? { question, options, right, wrong } : undefined;
}

export const quizHeaderAt = (rows: Row[]): number => rows.slice(0, 20).findIndex(quizColumns);

/** Several right options, as in `1,3`, are all accepted. */
export function readQuiz([header, ...table]: Row[], judge: Judge): Draft[] {
  const { question, options, right, wrong } = quizColumns(header)!;
  // A template numbers its empty rows.
  const rows = table.filter(({ cells }) => [question, right].some((at) => cells[at]?.trim()));
  const keys = rows.map(({ cells }) => cells[right]?.trim().replace(/^(\d)\.0$/, '$1') ?? '');
  const namesOption = (key: string): boolean => /^([a-f]|\d)([,; ]+([a-f]|\d)){0,5}$/i.test(key);
  // In a maths quiz, "3" may be the answer itself.
  const isOption = (at: number): boolean =>
    options.some((option) => rows[at].cells[option]?.trim() === keys[at]);
  const areTexts = keys.every((key, at) => !key || isOption(at));
  const areNamed = options.length > 1 && !areTexts && keys.filter(namesOption).length >= keys.length / 2;
  const first = keys.includes('0') ? 0 : 1;
  return rows.flatMap(({ line, cells, image }, at) => {
    const optionAt = (name: string): string | undefined =>
      cells[options[/\d/.test(name) ? +name - first : parseInt(name, 16) - 10]];
    const [answer, ...also] =
      options.length && !areTexts && namesOption(keys[at])
        ? keys[at].split(/[,; ]+/).map(optionAt)
        : [areNamed && !isOption(at) ? '' : keys[at]];
    // One column may hold all the wrong options. The right ones are taken out when the entry is tidied.
    const others = [...options, ...wrong].map((column) => cells[column] ?? '');
    if (answer?.trim())
      return {
        line,
        answer,
        also: also.map((other) => other ?? ''),
        clue: cells[question],
        image,
        wrong: others.length === 1 ? others[0] : others,
      };
    judge.report('no-right-answer', { line });
    return [];
  });
}
