// The plain data and handlers that the markbook's screens draw. Nothing here is worked out while another screen shows.
import { memoized } from '../../core/collections';
import type { MarkbookEdit } from '../../markbook/edits';
import type { Attempt } from '../../markbook/marking/attempts';
import { identify, type People } from '../../markbook/people/identify';
import { tableOf, type Column, type Scope, type Table } from '../../markbook/reports/table';
import type { View } from '../view';
import { assignmentsOf } from './assignments';
import { scopeOf, type Place } from './place';

export interface MarkbookView extends View {
  place: Place;
  scope: Scope;
  people: People;
  table: Table;
  /** That of `place.activity`. */
  column?: Column;
  percent: (share?: number) => string;
  day: (time?: number) => string;
  date: (time?: number) => string;
  /** When an attempt ended. */
  moment: (attempt: Pick<Attempt, 'result'>) => string;
  nameOf: (person: { name: string }) => string;
  titleOf: (column: Column) => string;
  classNameOf: (classId: string) => string;
  /** Opens another page of the markbook, for the same class and group. */
  go: (place: Place) => void;
  /** Changes something on this page. */
  stay: (change: Partial<Place>) => void;
  editBook: (edit: MarkbookEdit) => void;
  print: () => void;
}

export interface MarkbookProps {
  view: MarkbookView;
}

const formatsFor = memoized((lang: string, dateLang: string) => ({
  percent: new Intl.NumberFormat(lang, { style: 'percent' }),
  day: new Intl.DateTimeFormat(dateLang, { day: 'numeric', month: 'short' }),
  date: new Intl.DateTimeFormat(dateLang, { day: 'numeric', month: 'short', year: 'numeric' }),
  moment: new Intl.DateTimeFormat(dateLang, { dateStyle: 'medium', timeStyle: 'short' }),
}));

export function connectMarkbook(view: View): MarkbookView {
  const { t, lang, book, activities, display, send, show } = view;
  const { place } = display;
  const assignments = assignmentsOf(activities, book.activities);
  const scope = scopeOf(book, assignments, place);
  const table = tableOf(book, assignments, scope, lang);
  const formats = formatsFor(lang, view.dateLang());
  const { classes } = book.register;
  return {
    ...{ ...view, place, scope, table, people: identify(book) },
    column: [...table.columns, ...table.practices].find(({ assignment }) => assignment.id === place.activity),
    // As in the games, only a perfect result is 100%.
    percent: (share) =>
      share === undefined ? '' : formats.percent.format(share < 1 ? Math.min(share, 0.99) : 1),
    day: (time) => (time ? formats.day.format(time) : ''),
    date: (time) => (time ? formats.date.format(time) : ''),
    moment: ({ result: { time, date = '' } }) => (time ? formats.moment.format(time) : date),
    nameOf: ({ name }) => name || t('noName'),
    titleOf: ({ assignment }) => assignment.title || t('untitled'),
    classNameOf(id) {
      const at = classes.findIndex((one) => one.id === id);
      if (at < 0) return t(classes.length ? 'inNoClass' : 'pupils');
      return classes[at].name || (classes.length > 1 ? t('classNumber', { number: at + 1 }) : t('myClass'));
    },
    go(next) {
      const { classId, since } = scope;
      const wanted = { classId, since, group: place.group, ...next };
      show({ page: 0, place: wanted, focus: { selector: '.markbook h2' } });
    },
    stay: (change) => show({ place: { ...place, ...change } }),
    editBook: (edit) => send({ type: 'EDIT_MARKBOOK', edit }),
    // The page must be drawn whole before the browser's dialog stops it.
    print() {
      show({ isPrinting: true });
      requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(() => window.print())));
    },
  };
}
