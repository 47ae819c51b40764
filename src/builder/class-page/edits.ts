// Every change to a page's plan, with the words that name it for Undo.
import { msg, type TeacherMessage } from '../../locales/teacher';
import { foldName } from '../../scores/rows';
import type { Edited } from '../editor/edits';
import { movedHolidays } from './calendar';
import { withPlan, type Holiday, type Item, type Page, type Plan } from './plan';

export type PlanEdit =
  | { type: 'calendar'; change: Partial<Pick<Plan, 'start' | 'weekStart' | 'learnDay' | 'testDay'>> }
  | { type: 'way'; way: Plan['way'] }
  /** Adds the holiday, or changes the one with its id. */
  | { type: 'holiday'; holiday: Holiday }
  | { type: 'removeHoliday'; id: string }
  | { type: 'item'; id: string; change: Partial<Omit<Item, 'id' | 'keys'>> }
  /** Moves a list, and the later ones of its group, by so many weeks. */
  | { type: 'shift'; id: string; weeks: number }
  | { type: 'renameGroup'; from: string; to: string };

/** A list that moves to another week gives up any dates of its own. */
const changed = (item: Item, change: Partial<Item>): Item => ({
  ...item,
  ...('week' in change && { opens: undefined }),
  ...change,
});

export function applyPlanEdit(page: Page, edit: PlanEdit): Edited {
  const { holidays, items } = page.plan;
  const done = (change: Partial<Plan>, label: TeacherMessage, more?: Partial<Edited>): Edited => ({
    activity: withPlan(page, change),
    label,
    ...more,
  });
  switch (edit.type) {
    case 'calendar':
      return done(
        { ...edit.change, holidays: movedHolidays({ ...page.plan, ...edit.change }) },
        msg('planDatesChanged'),
        {
          key: `calendar ${Object.keys(edit.change).join()}`,
        },
      );
    case 'way':
      return done({ way: edit.way }, msg('optionsChanged'));
    case 'holiday': {
      const { holiday } = edit;
      const at = holidays.findIndex(({ id }) => id === holiday.id);
      const next = at < 0 ? [...holidays, holiday] : holidays.with(at, holiday);
      return done({ holidays: next }, msg('planDatesChanged'), { key: `holiday ${holiday.id}` });
    }
    case 'removeHoliday':
      return done({ holidays: holidays.filter(({ id }) => id !== edit.id) }, msg('planDatesChanged'));
    case 'item': {
      const { id, change } = edit;
      return done(
        { items: items.map((item) => (item.id === id ? changed(item, change) : item)) },
        msg(change.isLeftOut ? 'planListLeftOut' : 'planChanged'),
        change.isLeftOut ? { isTold: true } : { key: `item ${id} ${Object.keys(change).join()}` },
      );
    }
    case 'shift': {
      const first = items.find(({ id }) => id === edit.id);
      const moves = ({ group, week }: Item): boolean =>
        !!first && foldName(group) === foldName(first.group) && week >= first.week;
      const next = items.map((item) =>
        moves(item) ? changed(item, { week: item.week + edit.weeks }) : item,
      );
      return done({ items: next }, msg('planChanged'));
    }
    case 'renameGroup': {
      const group = edit.to.trim();
      const next = items.map((item) =>
        foldName(item.group) === foldName(edit.from) ? { ...item, group } : item,
      );
      return done({ items: next }, msg('groupChanged'), { isTold: true });
    }
  }
}
