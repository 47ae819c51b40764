// The page's lists, with a row for each week and a column for each group.
import { h, type VNode } from '@stencil/core';
import { indexBy } from '../../../core/collections';
import { endsOf, weekAround, teachingWeeks, type Week } from '../../class-page/calendar';
import { shortTitle } from '../../class-page/naming';
import { canBeLearned, wayOf } from '../../class-page/parts';
import { groupNamed, groupsOf, MAX_GROUP_LENGTH, placedOn, type Placed } from '../../class-page/plan';
import { nameOf, newId } from '../../library/activity';
import { hasList } from '../../output/published';
import { purposeOf } from '../../output/purposes';
import { reviewRows } from '../../words/review';
import { Button, FileButton, valueOf } from '../controls';
import { dayWriter } from './days';
import { plan, WAY_NAMES, type PageProps } from './props';

type Write = (day: string) => string;

function ListButton({ view, page, placed, write }: PageProps & { placed: Placed; write: Write }): VNode {
  const { t, send } = view;
  const { item, list } = placed;
  const { entries, notes } = reviewRows(list.rows);
  const way = wayOf(page, placed);
  const facts = [
    way === 'own'
      ? t(purposeOf(list).name)
      : canBeLearned(list) && way !== page.plan.way && t(WAY_NAMES[way]),
    hasList(list) && t('wordCount', { count: entries.length }),
    ...Object.values(item.opens ?? {}).map((day) => day && write(day)),
  ];
  return (
    <button
      key={item.id}
      type="button"
      class="planned"
      aria-haspopup="dialog"
      onClick={() => send({ type: 'PLAN_DIALOG', dialog: { item: item.id } })}
    >
      <bdi>{shortTitle(list) || t(nameOf(list))}</bdi>
      <small>{facts.filter(Boolean).join(' · ')}</small>
      {notes.size > 0 && <small class="error">{t('rowsNeedLook', { count: notes.size })}</small>}
    </button>
  );
}

function WeekHeading({
  view,
  page,
  number,
  week,
  write,
}: PageProps & { number: number; week?: Week; write: Write }): VNode {
  const { t } = view;
  const name = number ? t('planWeek', { number }) : t('planAlways');
  const { way } = page.plan;
  return (
    <th scope="row">
      {name}
      {week && [
        way !== 'test' && <small>{write(week.learn)}</small>,
        way !== 'learn' && <small>{t('planTestOn', { date: write(week.test) })}</small>,
        <Button
          class="link"
          label={t('planHolidayHere')}
          name={t('aboutFile', { name, text: t('planHolidayHere') })}
          onPress={() =>
            plan(view, { type: 'holiday', holiday: { id: newId(), ...weekAround(week.learn, page.plan) } })
          }
        />,
      ]}
    </th>
  );
}

export function Timetable({ view, page }: PageProps): VNode {
  const { t, activities, send } = view;
  const write = dayWriter(view);
  const all = placedOn(page, activities);
  const [played, leftOut] = [false, true].map((isOut) => all.filter(({ item }) => item.isLeftOut === isOut));
  const groups = groupsOf(played.map(({ item }) => item));
  const columns = [...groups, ...(played.some(({ item }) => !item.group.trim()) ? [''] : [])];
  const cells = indexBy(played, ({ item }) => [`${item.week} ${groupNamed(item.group, groups)}`]);
  const last = Math.max(0, ...played.map(({ item }) => item.week));
  const weeks = teachingWeeks(page.plan, last);
  const holidays = page.plan.holidays
    .map(endsOf)
    .filter((ends) => !!ends)
    .sort();
  const numbers = Array.from({ length: last }, (_, at) => at + 1);
  if (played.some(({ item }) => !item.week)) numbers.push(0);
  const button = (placed: Placed): VNode => <ListButton {...{ view, page, placed, write }} />;

  /** A holiday shows above the first week that starts after it has begun. */
  const holidaysBefore = (number: number): VNode[] =>
    holidays
      .filter(([from]) => number && weeks.findIndex(({ learn }) => learn > from) === number - 1)
      .map(
        ([from, to]) =>
          (
            <tr key={`${from} ${to}`} class="break">
              <td colSpan={columns.length + 1}>
                {t('planHolidayDays', { days: from === to ? write(from) : `${write(from)} – ${write(to)}` })}
              </td>
            </tr>
          ) as VNode,
      );

  return (
    <div>
      <p>
        <small>{t('planWeeksHelp')}</small>
      </p>
      <div class="timetable" hidden={!played.length}>
        <table aria-label={t('planWeeksStep')}>
          <thead hidden={!groups.length}>
            <tr>
              <th scope="col">{t('group')}</th>
              {columns.map((group) => (
                <th key={`group ${group}`} scope="col">
                  {group ? (
                    <input
                      value={group}
                      dir="auto"
                      size={6}
                      maxLength={MAX_GROUP_LENGTH}
                      data-own-undo
                      aria-label={t('planGroupName', { name: group })}
                      onChange={(event) =>
                        plan(view, { type: 'renameGroup', from: group, to: valueOf(event) })
                      }
                    />
                  ) : (
                    t('planEveryone')
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {numbers.map(
              (number) =>
                [
                  ...holidaysBefore(number),
                  <tr key={`week ${number}`}>
                    <WeekHeading {...{ view, page, number, write }} week={weeks[number - 1]} />
                    {columns.map((group) => (
                      <td data-group={groups.length ? group || t('planEveryone') : undefined}>
                        {cells.get(`${number} ${group}`)?.map(button)}
                      </td>
                    ))}
                  </tr>,
                ] as VNode[],
            )}
          </tbody>
        </table>
      </div>
      <div class="left-out" hidden={!leftOut.length}>
        <h3>{t('planLeftOut')}</h3>
        {leftOut.map(button)}
      </div>
      <p class="row">
        <Button label={t('planAdd')} onPress={() => send({ type: 'PLAN_DIALOG', dialog: { search: '' } })} />
        <FileButton label={t('addFiles')} multiple onFiles={(files) => send({ type: 'DROP', files })} />
        <small>{t('planDropHelp')}</small>
      </p>
    </div>
  );
}
