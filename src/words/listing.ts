import type { Advice, Control, Plan } from '../core/listing';
import { phrase } from '../locales/phrase';
import { MAX_GRADED_WORDS } from '../scorm/state';

/** The builder's controls that both word games have. */
export const WORD_CONTROLS = {
  inOrder: { label: 'Keep the order of my list' },
  letterCase: {
    label: 'Letters',
    choices: [
      ['upper', 'CAPITALS'],
      ['lower', 'small letters'],
      ['as-written', 'As in my list'],
    ],
  },
} satisfies Record<string, Control>;

export const roundsControl = (placeholder: string): Control => ({ label: 'Words in one game', placeholder });

export const tooManyGraded = ({ entries, option }: Plan, defaultRounds: number): Advice[] =>
  Math.min(entries.length, Number(option('rounds') ?? defaultRounds)) > MAX_GRADED_WORDS
    ? [{ text: phrase('A graded game plays at most {most} words.', { most: MAX_GRADED_WORDS }) }]
    : [];
