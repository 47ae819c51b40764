import type { Advice, Control, Plan } from '../core/listing';
import { msg, type TeacherKey } from '../locales/teacher';
import { MAX_GRADED_WORDS } from '../scorm/state';

/** The builder's controls that both word games have. */
export const WORD_CONTROLS = {
  inOrder: { label: 'optionInOrder' },
  letterCase: {
    label: 'optionLetterCase',
    choices: [
      ['upper', 'caseUpper'],
      ['lower', 'caseLower'],
      ['as-written', 'caseAsWritten'],
    ],
  },
  matchCase: {
    label: 'optionMatchCase',
    choices: [
      ['', 'matchCaseAuto'],
      ['true', 'matchCaseAlways'],
      ['false', 'matchCaseNever'],
    ],
  },
} satisfies Record<string, Control>;

export const roundsControl = (placeholder: TeacherKey): Control => ({ label: 'optionRounds', placeholder });

export const tooManyGraded = ({ entries, option }: Plan, defaultRounds: number): Advice[] =>
  Math.min(entries.length, Number(option('rounds') ?? defaultRounds)) > MAX_GRADED_WORDS
    ? [{ text: msg('adviceGradedLimit', { most: MAX_GRADED_WORDS }) }]
    : [];
