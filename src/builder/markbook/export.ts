// The markbook, or one activity of it, as a workbook.
import type { Attempt, Outcome } from '../../markbook/marking/attempts';
import type { Person } from '../../markbook/people/identify';
import { playedIn, type Slot } from '../../markbook/reports/slots';
import { tableOf, type Column, type Table } from '../../markbook/reports/table';
import { misspellingsOf, wordsIn } from '../../markbook/reports/words';
import { languageOf, type Read } from '../actors';
import { fileStem } from '../output/file-names';
import { writeWorkbook, type WorkSheet } from './workbook';
import { directionOf, translator, type Translate } from '../translate';
import { assignmentsOf } from './assignments';
import { scopeOf } from './place';
import { scoreText, signOf } from './wording';

/** A sheet has 16,384 columns, and a cell 32,767 characters. */
const MAX_COLUMNS = 16_000;
const MAX_CELL = 32_000;

const percent = (share?: number): number | undefined => share && Math.round(share * 10_000) / 100;

/** In a form that sorts. */
const dateOf = ({ result: { time, date } }: Attempt): string | undefined =>
  time ? new Date(time).toLocaleString('sv') : date;

/** What is no score is text, so that a spreadsheet's own averages leave it out too. */
const scoreOf = (attempt: Attempt, t: Translate): string | number | undefined =>
  scoreText({ t, percent }, attempt);

function cellIn(slot: Slot, person: Person, t: Translate): string | number | undefined {
  const scores = playedIn(slot, person).map(({ work }) => scoreOf(work.get(person)!.counted, t));
  return scores.length > 1 ? scores.join(' / ') : (scores[0] ?? (slot.missing.has(person) ? '–' : undefined));
}

function classSheet({ rows, slots: all, average }: Table, t: Translate): WorkSheet {
  const columns = all.slice(0, MAX_COLUMNS);
  const heading = ({ title, time }: Slot): string =>
    `${title || t('untitled')}${time ? ` (${new Date(time).toLocaleDateString('sv')})` : ''}`;
  return {
    name: t('markbook'),
    rows: [
      [t('name'), t('pupilGroup'), `${t('averageHeading')} %`, t('notHandedIn'), ...columns.map(heading)],
      ...rows.map(({ person, groups, average: own, missing }) => [
        ...[person.name || t('noName'), groups.join(', '), percent(own), missing],
        ...columns.map((slot) => cellIn(slot, person, t)),
      ]),
      [
        ...[t('averageHeading'), undefined, percent(average), undefined],
        ...columns.map((column) => (column.kind === 'scored' ? percent(column.average) : undefined)),
      ],
    ],
  };
}

function activitySheets(column: Column, t: Translate): WorkSheet[] {
  const words = wordsIn(column).slice(0, MAX_COLUMNS);
  const pupils = [...column.work].map(([{ name }, work]) => ({ name: name || t('noName'), ...work }));
  const cellOf = (outcome?: Outcome): string | undefined =>
    outcome && `${signOf(outcome)} ${outcome.tries.join(', ')}`.trim();
  const missedIn = ({ words: played = new Map() }: Attempt): string[] =>
    [...played].filter(([, { mark }]) => mark === 'missed').map(([{ text }]) => text as string);
  return [
    {
      name: t('pupils'),
      rows: [
        [t('name'), '%', t('attempts'), t('date'), ...words.map(({ word }) => word.text)],
        ...pupils.map(({ name, counted, attempts }) => [
          ...[name, scoreOf(counted, t), attempts.length, dateOf(counted)],
          ...words.map(({ word }) => cellOf(counted.words?.get(word))),
        ]),
        ...[...column.missing].map(({ name }) => [name, undefined, 0]),
      ],
    },
    {
      name: t('words'),
      rows: [
        [t('word'), t('pupils'), t('missed'), t('rightWithHelp'), t('misspellings')],
        ...words.map((facts) => [
          ...[facts.word.text, facts.played, facts.missed, facts.helped],
          misspellingsOf(facts)
            .map(([text, count]) => `${text} ×${count}`)
            .join(', ')
            .slice(0, MAX_CELL),
        ]),
      ],
    },
    {
      name: t('attempts'),
      rows: [
        [t('name'), t('attempt'), '%', t('date'), t('missed')],
        ...pupils.flatMap(({ name, attempts }) =>
          attempts.map((attempt, at) => [
            ...[name, at + 1, scoreOf(attempt, t), dateOf(attempt)],
            missedIn(attempt).join(', ').slice(0, MAX_CELL),
          ]),
        ),
      ],
    },
  ];
}

/** Of what is on screen: the class's table as one sheet, or an activity's pupils, words and attempts. */
export function exportedMarkbook(read: Read): { name: string; content: Uint8Array } {
  const [{ book }, { place }, lang] = [read('markbook'), read('page').display, languageOf(read('page'))];
  const assignments = assignmentsOf(read('library').activities, book.activities);
  const [t, scope] = [translator(lang), scopeOf(book, assignments, place)];
  const table = tableOf(book, assignments, scope, lang);
  const column = [...table.columns, ...table.practices].find(
    ({ assignment }) => place.view === 'activity' && assignment.id === place.activity,
  );
  const className = book.register.classes.find(({ id }) => id === scope.classId)?.name;
  const title = [className, scope.group, column?.assignment.title, t(column ? 'results' : 'markbook')].join(
    ' ',
  );
  return {
    name: `${fileStem({ title, game: 'markbook' })}.xlsx`,
    content: writeWorkbook(
      column ? activitySheets(column, t) : [classSheet(table, t)],
      directionOf(lang) === 'rtl',
    ),
  };
}
