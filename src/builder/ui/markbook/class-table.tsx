// The table of pupils by activities.
import { h, type VNode } from '@stencil/core';
import type { Counting } from '../../../markbook/book';
import type { Work } from '../../../markbook/marking/counting';
import type { Person } from '../../../markbook/people/identify';
import { playedIn, type Slot } from '../../../markbook/reports/slots';
import type { Column, Row } from '../../../markbook/reports/table';
import type { MarkbookProps, MarkbookView } from '../../markbook/view';
import { scoreText } from '../../markbook/wording';
import { Button, Select, valueOf } from '../controls';
import { Grid } from './grid';
import { countingChoices, factsIn, PupilLink } from './parts';

/** A score below each of these is shaded like that mark. */
const BANDS = [
  [0.5, 'missed'],
  [0.7, 'helped'],
] as const;

const bandOf = (score: number): string => BANDS.find(([limit]) => score < limit)?.[1] ?? '';

function scoreIn(view: MarkbookView, { counted, attempts }: Work): VNode {
  const { kind, right, total } = counted;
  return (
    <span>
      {kind === 'scored'
        ? scoreText(view, counted)
        : kind === 'lesson'
          ? `★ ${right}/${total}`
          : view.t('played')}
      {kind === 'scored' && attempts.length > 1 && <sup>{`×${attempts.length}`}</sup>}
    </span>
  );
}

function cellOf(view: MarkbookView, slot: Slot, person: Person): VNode {
  const { t } = view;
  const played = playedIn(slot, person);
  if (!played.length) {
    const [sign, label] = slot.missing.has(person)
      ? ['–', t('notHandedIn')]
      : slot.unsure.has(person)
        ? ['?', t('placeNamesFirst')]
        : [];
    return (
      <td class={{ absent: !!sign }} title={label} aria-label={label}>
        {sign}
      </td>
    );
  }
  const works = played.map(({ work }) => work.get(person)!);
  const { kind, score } = works[0].counted;
  const text = works
    .map(({ counted }, at) => [played[at].assignment.placement?.group, scoreText(view, counted)])
    .map((facts) => facts.filter(Boolean).join(' · '))
    .join(' / ');
  // The pupil's page opens the same dialog from the keyboard.
  const open = (): void => view.stay({ activity: played[0].assignment.id, person: person.id });
  return (
    <td
      class={`opens ${kind === 'scored' ? bandOf(score) : 'soft'}`}
      title={text}
      aria-label={text}
      onClick={open}
    >
      {works.map((work, at) => [at ? ' / ' : '', scoreIn(view, work)])}
    </td>
  );
}

/** Where groups share it, each group's name opens its own activity. */
function headingOf(view: MarkbookView, { title, time, columns }: Slot): VNode {
  const link = (column: Column, label: string): VNode => (
    <Button
      class="link"
      label={label}
      hint={view.titleOf(column)}
      name={columns.length > 1 ? view.t('aboutFile', { name: label, text: title }) : undefined}
      onPress={() => view.go({ view: 'activity', activity: column.assignment.id })}
    />
  );
  const countings = columns.filter(({ counting }) => counting !== view.book.register.counting);
  return (
    <th scope="col" class="title">
      {columns.length > 1 ? (
        <small>
          <bdi>{title}</bdi>
        </small>
      ) : (
        link(columns[0], view.titleOf(columns[0]))
      )}
      <small>{view.day(time)}</small>
      {columns.length > 1 &&
        columns.map((one) => <small>{link(one, one.assignment.placement!.group)}</small>)}
      {countings.map(({ counting, assignment }) => (
        <small>
          {factsIn([
            columns.length > 1 && assignment.placement!.group,
            countingChoices(view).find(([value]) => value === counting)![1],
          ])}
        </small>
      ))}
    </th>
  );
}

export function ClassTable({ view }: MarkbookProps): VNode {
  const { t, table, book, scope, percent, stay, editBook, send } = view;
  const isShared = table.slots.some(({ columns }) => columns.length > 1);
  const head = (slots: Slot[]): VNode[] => [
    <th scope="col">{t('name')}</th>,
    <th scope="col">{t('averageHeading')}</th>,
    ...slots.map((slot) => headingOf(view, slot)),
  ];
  const row = ({ person, groups, average, slip }: Row, slots: Slot[]): VNode => (
    <tr key={person.id}>
      <th scope="row">
        <PupilLink view={view} person={person} />
        {isShared && <small> {factsIn(groups)}</small>}
      </th>
      <td class="score">
        {slip && (
          <b class="slip" role="img" aria-label={t('whoIsSlipping')} title={t('slippingHelp')}>
            {'▼ '}
          </b>
        )}
        {percent(average)}
      </td>
      {slots.map((slot) => cellOf(view, slot, person))}
    </tr>
  );
  const foot = (slots: Slot[]): VNode[] => [
    <th scope="row">{t('averageHeading')}</th>,
    <td class="score">{percent(table.average)}</td>,
    ...slots.map(({ kind, average }) => <td>{`${kind === 'lesson' ? '★ ' : ''}${percent(average)}`}</td>),
  ];
  const scored = table.columns.filter(({ kind }) => kind === 'scored');
  const hasRepeats = scored.some(({ work }) =>
    [...work.values()].some(({ attempts }) => attempts.length > 1),
  );
  return (
    <section class="panel pupils">
      <Grid view={view} rows={table.rows} columns={table.slots} across={9} {...{ head, row, foot }} />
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
