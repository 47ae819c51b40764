// A class's results as the sheets of a workbook.
import type { Translate } from '../translate';
import type { Attempt, Mark, Outcome } from './attempts';
import { missedIn, type Summary } from './summary';
import type { WorkSheet } from './workbook';

export const SIGNS: Record<Mark, string> = { right: '✓', helped: '△', missed: '✗' };

/** A sheet has 16,384 columns. */
const MAX_WORDS = 16_000;

const cellOf = (outcome?: Outcome): string | undefined =>
  outcome && `${SIGNS[outcome.mark]} ${outcome.tries.join(', ')}`.trim();

/** In a form that sorts. */
const dateOf = ({ time, date }: Attempt): string => date ?? new Date(time!).toLocaleString('sv');

export function sheetsOf({ pupils, missing, words }: Summary, t: Translate): WorkSheet[] {
  const columns = words.slice(0, MAX_WORDS).map(({ word }) => word);
  const nameOf = ({ name }: { name: string }): string => name || t('noName');
  return [
    {
      name: t('pupils'),
      rows: [
        [t('name'), '%', t('attempts'), t('date'), ...columns],
        ...pupils.map((pupil) => [
          nameOf(pupil),
          pupil.counted.percent,
          pupil.attempts.length,
          dateOf(pupil.counted),
          ...columns.map((word) => cellOf(pupil.counted.words?.get(word))),
        ]),
        ...missing.map(({ name }) => [name, undefined, 0]),
      ],
    },
    {
      name: t('words'),
      rows: [
        [
          t('word'),
          t('pupils'),
          `${SIGNS.missed} ${t('missed')}`,
          `${SIGNS.helped} ${t('rightWithHelp')}`,
          t('misspellings'),
        ],
        ...words.map(({ word, played, missed, helped, misspellings }) => [
          word,
          played,
          missed,
          helped,
          misspellings
            .slice(0, 50)
            .map(([text, count]) => `${text} ×${count}`)
            .join(', '),
        ]),
      ],
    },
    {
      name: t('attempts'),
      rows: [
        [t('name'), t('attempt'), '%', t('date'), t('missed')],
        ...pupils.flatMap((pupil) =>
          pupil.attempts.map((attempt, at) => [
            nameOf(pupil),
            at + 1,
            attempt.percent,
            dateOf(attempt),
            missedIn(attempt).join(', ').slice(0, 32_000),
          ]),
        ),
      ],
    },
  ];
}
