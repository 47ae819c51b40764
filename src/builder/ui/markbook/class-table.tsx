// The table of pupils by activities.
import { h, type VNode } from '@stencil/core';
import type { Counting } from '../../../markbook/book';
import type { Person } from '../../../markbook/people/identify';
import type { Column, Row } from '../../../markbook/reports/table';
import type { MarkbookProps, MarkbookView } from '../../markbook/view';
import { scoreText } from '../../markbook/wording';
import { Button, Select, valueOf } from '../controls';
import { Grid } from './grid';
import { countingChoices, PupilLink } from './parts';

/** A score below each of these is shaded like that mark. */
const BANDS = [
  [0.5, 'missed'],
  [0.7, 'helped'],
] as const;

const bandOf = (score: number): string => BANDS.find(([limit]) => score < limit)?.[1] ?? '';

function cellOf(view: MarkbookView, { work, missing, unsure, assignment }: Column, person: Person): VNode {
  const { t } = view;
  if (!work.has(person)) {
    const [sign, label] = missing.has(person)
      ? ['–', t('notHandedIn')]
      : unsure.has(person)
        ? ['?', t('placeNamesFirst')]
        : [];
    return (
      <td class={{ absent: !!sign }} title={label} aria-label={label}>
        {sign}
      </td>
    );
  }
  const { counted, attempts } = work.get(person)!;
  const { kind, score, right, total } = counted;
  const text = scoreText(view, counted);
  // The pupil's page opens the same dialog from the keyboard.
  const open = (): void => view.stay({ activity: assignment.id, person: person.id });
  return (
    <td
      class={`opens ${kind === 'scored' ? bandOf(score) : 'soft'}`}
      title={text}
      aria-label={text}
      onClick={open}
    >
      {kind === 'scored' ? text : kind === 'lesson' ? `★ ${right}/${total}` : t('played')}
      {kind === 'scored' && attempts.length > 1 && <sup>{`×${attempts.length}`}</sup>}
    </td>
  );
}

export function ClassTable({ view }: MarkbookProps): VNode {
  const { t, table, book, scope, percent, go, stay, editBook, send } = view;
  const head = (columns: Column[]): VNode[] => [
    <th scope="col">{t('name')}</th>,
    <th scope="col">{t('averageHeading')}</th>,
    ...columns.map((column) => (
      <th scope="col" class="title">
        <Button
          class="link"
          label={view.titleOf(column)}
          hint={view.titleOf(column)}
          onPress={() => go({ view: 'activity', activity: column.assignment.id })}
        />
        <small>{view.day(column.time)}</small>
        {column.counting !== book.register.counting && (
          <small>{countingChoices(view).find(([value]) => value === column.counting)![1]}</small>
        )}
      </th>
    )),
  ];
  const row = ({ person, average, slip }: Row, columns: Column[]): VNode => (
    <tr key={person.id}>
      <th scope="row">
        <PupilLink view={view} person={person} />
      </th>
      <td class="score">
        {slip && (
          <b class="slip" role="img" aria-label={t('whoIsSlipping')} title={t('slippingHelp')}>
            {'▼ '}
          </b>
        )}
        {percent(average)}
      </td>
      {columns.map((column) => cellOf(view, column, person))}
    </tr>
  );
  const foot = (columns: Column[]): VNode[] => [
    <th scope="row">{t('averageHeading')}</th>,
    <td class="score">{percent(table.average)}</td>,
    ...columns.map(({ kind, average }) => <td>{`${kind === 'lesson' ? '★ ' : ''}${percent(average)}`}</td>),
  ];
  const scored = table.columns.filter(({ kind }) => kind === 'scored');
  const hasRepeats = scored.some(({ work }) =>
    [...work.values()].some(({ attempts }) => attempts.length > 1),
  );
  return (
    <section class="panel pupils">
      <Grid view={view} rows={table.rows} columns={table.columns} across={9} {...{ head, row, foot }} />
      <p class="row legend">
        {scored.length > 0 &&
          BANDS.map(([limit, band]) => <span class={`sign ${band}`}>{`< ${percent(limit)}`}</span>)}
        <span hidden={!table.rows.some(({ missing }) => missing)}>{`– ${t('notHandedIn')}`}</span>
        <span hidden={!hasRepeats}>{`×2 ${t('attempts')}`}</span>
        <span hidden={!table.columns.some(({ kind }) => kind === 'lesson')}>{`★ ${t('learnedHelp')}`}</span>
      </p>
      <div class="row settings">
        <Select
          label={t('countedAttempt')}
          value={book.register.counting}
          choices={countingChoices(view)}
          onChange={(value) => editBook({ type: 'counting', value: value as Counting })}
        />
        <label class="field since">
          <span>{t('resultsSince')}</span>
          <input
            type="date"
            data-own-undo
            ref={(input) => {
              if (input && input !== document.activeElement)
                input.value = scope.since ? new Date(scope.since).toLocaleDateString('sv') : '';
            }}
            onChange={(event) =>
              stay({ since: Math.max(0, Date.parse(`${valueOf(event)}T00:00`)) || undefined })
            }
          />
        </label>
        <div class="row buttons">
          <Button label={t('printTable')} onPress={view.print} />
          <Button label={t('exportSpreadsheet')} onPress={() => send({ type: 'EXPORT_RESULTS' })} />
        </div>
      </div>
    </section>
  );
}
