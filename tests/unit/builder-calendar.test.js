import { describe, expect, it } from 'vitest';
import {
  addDays,
  isDay,
  newCalendar,
  schoolWeek,
  weekdayOf,
  teachingWeeks,
} from '../../src/builder/class-page/calendar';
import { withLists, pageOf } from '../../src/builder/class-page/placing';
import { byId, newActivity } from '../../src/builder/library/activity';

/** Each week as “01-04 01-08”. */
const weeks = (start, count, holidays = [], more = {}) =>
  teachingWeeks(
    { ...schoolWeek(1), start, holidays: holidays.map(([from, to]) => ({ id: from, from, to })), ...more },
    count,
  ).map(({ learn, test }) => `${learn.slice(5)} ${test.slice(5)}`);

describe('a page’s weeks', () => {
  it.each([
    ['Monday', '2027-01-04', ['01-04 01-08', '01-11 01-15']],
    ['Wednesday, with two days to learn', '2027-01-06', ['01-06 01-08', '01-11 01-15']],
    ['Thursday, which is too near the test', '2027-01-07', ['01-07 01-15', '01-18 01-22']],
    ['Friday', '2027-01-08', ['01-08 01-15', '01-18 01-22']],
    ['Saturday', '2027-01-09', ['01-11 01-15', '01-18 01-22']],
  ])('can start on a %s', (_, start, expected) => expect(weeks(start, 2)).toEqual(expected));

  it.each([
    ['a week', [['2027-01-11', '2027-01-15']], ['01-04 01-08', '01-18 01-22', '01-25 01-29']],
    ['given backwards', [['2027-01-15', '2027-01-11']], ['01-04 01-08', '01-18 01-22', '01-25 01-29']],
    ['a Monday', [['2027-01-11', '']], ['01-04 01-08', '01-12 01-15', '01-18 01-22']],
    ['a Friday and ten days', [['2027-01-08', '2027-01-18']], ['01-04 01-07', '01-19 01-22', '01-25 01-29']],
    ['from a Tuesday', [['2027-01-12', '2027-01-17']], ['01-04 01-08', '01-11 01-22', '01-25 01-29']],
    ['with no days yet', [['', '']], ['01-04 01-08', '01-11 01-15', '01-18 01-22']],
  ])('go round a holiday: %s', (_, holidays, expected) =>
    expect(weeks('2027-01-04', 3, holidays)).toEqual(expected),
  );

  it('follow a school week from Sunday to Thursday', () => {
    expect(weeks('2027-01-08', 2, [['2027-01-17', '2027-01-17']], schoolWeek(0))).toEqual([
      '01-10 01-14',
      '01-18 01-21',
    ]);
    expect(
      [['ar-EG'], ['ar', 'ar-MA'], ['en-US']].map((tags) => newCalendar(tags, '2026-12-31').start),
    ).toEqual(['2027-01-03', '2027-01-04', '2027-01-04']);
  });

  it('can run from one Friday to the next, over a holiday', () =>
    expect(weeks('2027-01-08', 3, [['2027-01-18', '2027-01-22']], { learnDay: 5 })).toEqual([
      '01-08 01-15',
      '01-15 01-29',
      '01-29 02-05',
    ]));

  it('are in order and outside the holidays, whatever the days', () => {
    const [from, to] = ['2027-03-24', '2027-04-06'];
    for (let at = 0; at < 7 ** 3; at++) {
      const [learnDay, testDay, start] = [
        at % 7,
        Math.floor(at / 7) % 7,
        addDays('2027-03-01', Math.floor(at / 49)),
      ];
      const all = teachingWeeks(
        { weekStart: 1, learnDay, testDay, start, holidays: [{ id: 'a', from, to }] },
        8,
      );
      const days = all.flatMap(({ learn, test }) => [learn, test]);
      expect(days).toEqual([...days].sort());
      expect(all.filter(({ learn, test }) => learn >= test || learn < start)).toEqual([]);
      expect(days.filter((day) => from <= day && day <= to)).toEqual([]);
      expect([weekdayOf(all[7].learn), weekdayOf(all[7].test)]).toEqual([learnDay, testDay]);
    }
  });

  it('have no days without a real start', () => {
    expect(['2027-02-30', '0202-01-07', '7 January', '', '2027-13-01'].filter(isDay)).toEqual([]);
    expect(weeks('', 3)).toEqual([]);
  });
});

describe('a list’s week and group', () => {
  const listOf = (title, more) => ({ ...newActivity(), title, rows: [{ id: 'a', answer: 'cat' }], ...more });
  const placesIn = ({ plan }) => plan.items.map(({ week, group }) => `${week} ${group}`.trim());
  const newPage = (lists) => pageOf(lists, 'Page', newCalendar([]));

  it.each([
    [
      ['Week 10', 'Week 9', 'Week 11'],
      ['2', '1', '3'],
    ],
    [
      ['Week 2 – Red', 'Week 1 – Red', 'Week 1 – Owls', 'Week 2 – Owls'],
      ['2 Red', '1 Red', '1 Owls', '2 Owls'],
    ],
    [
      ['owls-wk1', 'foxes-wk1', 'owls-wk2', 'foxes-wk2'],
      ['1 owls', '1 foxes', '2 owls', '2 foxes'],
    ],
    [
      ['Group 1 Week 2', 'Group 2 Week 2', 'Group 1 Week 3'],
      ['1 Group 1', '1 Group 2', '2 Group 1'],
    ],
    [
      ['Group 1', 'Group 2'],
      ['1 Group 1', '1 Group 2'],
    ],
    [
      ['Semaine 1 CE1', 'Semaine 1 CE2', 'Semaine 2 CE1', 'Semaine 2 CE2'],
      ['1 CE1', '1 CE2', '2 CE1', '2 CE2'],
    ],
    [
      ['1. Woche – Füchse', '1. Woche – Eulen'],
      ['1 Füchse', '1 Eulen'],
    ],
    [
      ['الأسبوع 10 – النحل', 'الأسبوع 9 – النحل', 'الأسبوع 9 – النمل', 'الأسبوع 10 – النمل'],
      ['2 النحل', '1 النحل', '1 النمل', '2 النمل'],
    ],
    [
      ['الأسبوع ١٠', 'الأسبوع ٩'],
      ['2', '1'],
    ],
    [
      ['Week 1: silent k', 'Week 2: -tion', 'Week 3: silent k'],
      ['1', '2', '3'],
    ],
    [
      ['Week 1: ough – A', 'Week 1: ough – B', 'Week 2: tion – A', 'Week 2: tion – B'],
      ['1 A', '1 B', '2 A', '2 B'],
    ],
    [
      ['Autumn 1 – Week 1', 'Autumn 1 – Week 2', 'Autumn 2 – Week 1'],
      ['1', '2', '3'],
    ],
    [
      ['25 January – A', '25 January – B', '1 February – A', '1 February – B'],
      ['1 A', '1 B', '2 A', '2 B'],
    ],
    [
      ['Red – Animals', 'Red – Food', 'Blue – Rivers'],
      ['1 Red', '2 Red', '1 Blue'],
    ],
    [
      ['Animals', 'Food', 'Rivers'],
      ['1', '2', '3'],
    ],
    [
      ['Year 3 – Week 1', 'Year 3 – Week 2'],
      ['1', '2'],
    ],
  ])('are read from %j', (titles, expected) =>
    expect(placesIn(newPage(titles.map((title) => listOf(title))))).toEqual(expected),
  );

  it('are not “Learn” and “Test”, for lists that were duplicated by hand', () => {
    const lists = [1, 2].flatMap((week) =>
      ['Learn', 'Test'].map((way) =>
        listOf(`Week ${week} – ${way}`, { options: { [way.toLowerCase()]: 'true' } }),
      ),
    );
    expect([placesIn(newPage(lists)), newPage(lists).plan.way]).toEqual([['1', '1', '2', '2'], 'own']);
  });

  it('follow the page for lists that come later, also where she has renamed a group', () => {
    const old = ['Week 1 – A', 'Week 1 – B', 'Week 2 – A'].map((title) => listOf(title));
    const page = newPage(old);
    page.plan.items[1].group = 'Bees';
    const more = [listOf('Week 3 – B'), listOf('Week 2 – B'), listOf('Quiz', { game: 'wheel-of-fortune' })];
    expect(placesIn(withLists(page, more, byId(old))).slice(3)).toEqual(['3 Bees', '2 Bees', '0']);
  });
});
