// What the teacher says once for all lists: the first day, how each is played, and the holidays.
import { h, type VNode } from '@stencil/core';
import { schoolWeek, WEEK_STARTS } from '../../class-page/calendar';
import { WAYS, type Holiday, type Way } from '../../class-page/plan';
import { newId } from '../../library/activity';
import { Button, DayField, Select, type Choice } from '../controls';
import { weekdayNames } from './days';
import { plan, WAY_NAMES, type PageProps } from './props';

function HolidayRow({
  view,
  holiday,
  number,
}: Omit<PageProps, 'page'> & { holiday: Holiday; number: number }): VNode {
  const { t } = view;
  const { id, from, to } = holiday;
  const change = (ends: Partial<Holiday>): void =>
    plan(view, { type: 'holiday', holiday: { id: holiday.id, from: holiday.from, to: holiday.to, ...ends } });
  return (
    <div key={id} class="holiday" role="group" aria-label={t('planHolidayNumber', { number })}>
      <DayField
        id={`holiday-${id}`}
        label={t('planHolidayFrom')}
        value={from}
        onChange={(day) => change({ from: day })}
      />
      <DayField label={t('planHolidayTo')} value={to} onChange={(day) => change({ to: day })} />
      <Button
        label="×"
        name={t('removeFile', { name: t('planHolidayNumber', { number }) })}
        onPress={() => plan(view, { type: 'removeHoliday', id })}
      />
    </div>
  );
}

export function Dates({ view, page }: PageProps): VNode {
  const { t, show } = view;
  const { start, way, weekStart, holidays } = page.plan;
  const names = weekdayNames(view);
  const weekdays = names.map((_, at): Choice => [String((weekStart + at) % 7), names[(weekStart + at) % 7]]);
  const weekday = (label: string, name: 'learnDay' | 'testDay'): VNode => (
    <Select
      label={label}
      value={String(page.plan[name])}
      choices={weekdays}
      onChange={(day) => plan(view, { type: 'calendar', change: { [name]: Number(day) } })}
    />
  );
  function addHoliday(): void {
    const id = newId();
    plan(view, { type: 'holiday', holiday: { id, from: '', to: '' } });
    show({ focus: { selector: `#holiday-${id}` } });
  }
  return (
    <div>
      <div class="fields">
        <DayField
          label={t('planStart')}
          value={start}
          onChange={(day) => plan(view, { type: 'calendar', change: { start: day } })}
        />
        <Select
          label={t('planWay')}
          value={way}
          choices={WAYS.map((one) => [one, t(WAY_NAMES[one])])}
          onChange={(chosen) => plan(view, { type: 'way', way: chosen as Way })}
        />
      </div>
      <p hidden={!!start}>
        <small>{t('planNoStart')}</small>
      </p>
      <div hidden={!start}>
        <div class="fields">
          {weekday(t('planLearnDay'), 'learnDay')}
          {weekday(t('planTestDay'), 'testDay')}
          <Select
            label={t('planSchoolWeek')}
            value={String(weekStart)}
            choices={WEEK_STARTS.map((first) => [
              String(first),
              `${names[first]} – ${names[schoolWeek(first).testDay]}`,
            ])}
            onChange={(first) => plan(view, { type: 'calendar', change: schoolWeek(Number(first)) })}
          />
        </div>
        <div>
          {holidays.map((holiday, at) => (
            <HolidayRow view={view} holiday={holiday} number={at + 1} />
          ))}
        </div>
        <p class="row">
          <Button label={t('planAddHoliday')} onPress={addHoliday} />
          <small>{t('planHolidayHelp')}</small>
        </p>
      </div>
    </div>
  );
}
