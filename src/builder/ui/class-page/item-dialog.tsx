// One list's place on the page.
import { h, type VNode } from '@stencil/core';
import { teachingWeeks } from '../../class-page/calendar';
import { shortTitle } from '../../class-page/naming';
import { canBeLearned, slotsOf } from '../../class-page/parts';
import {
  groupsOf,
  MAX_GROUP_LENGTH,
  MAX_WEEKS,
  placedOn,
  WAYS,
  type Item,
  type Way,
} from '../../class-page/plan';
import { nameOf } from '../../library/activity';
import { reviewRows } from '../../words/review';
import { Button, DayField, Select, TextField, type Choice } from '../controls';
import { dayWriter } from './days';
import { plan, WAY_NAMES, type PageProps } from './props';

const SAMPLE_WORDS = 30;

export function ItemDialog({ view, page, id }: PageProps & { id: string }): VNode | null {
  const { t, activities, send } = view;
  const all = placedOn(page, activities);
  const placed = all.find(({ item }) => item.id === id);
  if (!placed) return null;
  const { item, list } = placed;
  const change = (fields: Partial<Item>): void => plan(view, { type: 'item', id, change: fields });
  const close = (): void => send({ type: 'PLAN_DIALOG' });
  const count = Math.min(MAX_WEEKS, 1 + Math.max(...all.map((one) => one.item.week)));
  const [weeks, write] = [teachingWeeks(page.plan, count), dayWriter(view)];
  const weekChoices = Array.from({ length: count }, (_, at): Choice => {
    const name = t('planWeek', { number: at + 1 });
    return [String(at + 1), weeks[at] ? `${name} · ${write(weeks[at].learn)}` : name];
  });
  const slots = slotsOf(page, activities).filter((slot) => slot.list === id);
  const words = reviewRows(list.rows).entries.map(({ answer }) => answer);
  const shift = (label: string, by: number): VNode => (
    <Button
      class="link"
      label={label}
      isOff={item.week + by < 1 || !item.week}
      onPress={() => plan(view, { type: 'shift', id, weeks: by })}
    />
  );
  return (
    <dialog key="item" class="plan-dialog" aria-labelledby="planned" onClose={close}>
      <h2 id="planned" dir="auto">
        {shortTitle(list) || t(nameOf(list))}
      </h2>
      <p dir="auto">
        <small>{words.slice(0, SAMPLE_WORDS).join(', ') + (words.length > SAMPLE_WORDS ? '…' : '')}</small>
      </p>
      <div class="fields">
        <Select
          label={t('planWeekField')}
          value={String(item.week)}
          choices={[['0', t('planAlways')], ...weekChoices]}
          onChange={(week) => change({ week: Number(week) })}
        />
        <TextField
          label={t('group')}
          list="page-groups"
          value={item.group}
          placeholder={t('planEveryone')}
          maxLength={MAX_GROUP_LENGTH}
          hasOwnUndo
          onInput={(group) => change({ group })}
        />
        {canBeLearned(list) && (
          <Select
            label={t('planItemWay')}
            value={item.way ?? ''}
            choices={[['', t('planLikeOthers')], ...WAYS.map((way): Choice => [way, t(WAY_NAMES[way])])]}
            onChange={(way) => change({ way: (way as Way) || undefined })}
          />
        )}
      </div>
      <datalist id="page-groups">
        {groupsOf(page.plan.items).map((group) => (
          <option value={group} />
        ))}
      </datalist>
      <div class="fields">
        {slots.map(({ way, opens }) => (
          <DayField
            label={way === 'test' ? t('planTestOpens') : t('planOpens')}
            value={opens}
            onChange={(day) => change({ opens: { ...item.opens, [way]: day || undefined } })}
          />
        ))}
      </div>
      <p class="row">
        <small>{t('planShift')}</small>
        {shift(t('planEarlier'), -1)}
        {shift(t('planLater'), 1)}
      </p>
      <p class="row">
        <Button
          class="primary"
          label={t('close')}
          onPress={({ target }) => (target as Element).closest('dialog')!.close()}
        />
        <Button label={t('editWords')} onPress={() => send({ type: 'OPEN', id: list.id })} />
        <Button
          label={item.isLeftOut ? t('planPutBack') : t('planLeaveOut')}
          onPress={() => (change({ isLeftOut: !item.isLeftOut }), close())}
        />
      </p>
    </dialog>
  );
}
