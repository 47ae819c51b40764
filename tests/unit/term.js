// A made-up term of spelling tests, for the browser tests, the benchmark and the docs' pictures.
import { activityId, listId } from '../../src/results';
import { code, item } from './result-codes.js';

const WEEK = 7 * 24 * 3600;
const START = Date.UTC(2026, 8, 11, 10) / 1000;

/** An activity as a backup holds it. */
export const activityOf = (at, title, words, options = { spell: 'true' }) => ({
  ...{ version: 5, id: `week${at}`, game: 'fill-blanks', title, storageKey: `fill-blanks:week${at}` },
  rows: words.map((answer, place) => ({ id: `row${place}`, answer, clue: `Clue ${place + 1}` })),
  options: { lang: 'en', ...options },
});

export const backupOf = (activities) =>
  JSON.stringify({ classroomGamesLibrary: 3, records: activities, media: [] });

/** The same numbers always give the same fraction, from 0 to 1. */
export const chance = (...numbers) =>
  Math.abs(Math.sin(numbers.reduce((sum, number) => sum * 31 + number, 7)) * 10_000) % 1;

/** A slip that a child might make: a letter is left out, or written twice. */
function misspelled(word, pick) {
  const at = 1 + Math.floor(pick * 2 + word.length / 3);
  return pick < 0.7 ? word.slice(0, at) + word.slice(at + 1) : word.slice(0, at) + word.slice(at - 1);
}

/** A pupil's code for a week's activity. `skill` is about the share of words that she gets right. */
export function playedCode({ storageKey, game, rows, options }, week, player, pupil, skill) {
  const items = rows.map(({ answer }, at) => {
    const solved = chance(week, pupil, at) > (1 - skill) * (0.3 + 1.4 * chance(week, at));
    const tries = solved ? [] : [misspelled(answer, chance(pupil, at))];
    const stars = solved ? 3 - Math.round(chance(at, pupil)) : 1;
    return item(at, options.learn ? { stars, solved: stars === 3, tries } : { solved, tries });
  });
  return code({
    activity: activityId(storageKey, game),
    list: listId(rows.map(({ answer }) => answer)),
    seconds: START + week * WEEK + pupil * 7,
    percent: Math.round((100 * items.filter(({ solved }) => solved).length) / items.length),
    ...(options.learn ? { kind: 'learn', total: rows.length } : { kind: 'test', restarts: 0 }),
    ...{ player, items },
  });
}

const LISTS = {
  Rivers: 'delta source meander glacier estuary tributary current channel',
  'Silent letters': 'knight island answer doubt thistle autumn wrestle guard',
  'Double letters': 'address possible different opposite disappear grammar pressure suppose',
  Space: 'planet gravity orbit eclipse asteroid galaxy telescope universe',
  'Words with ough': 'although enough through thought bought drought rough thorough',
  Romans: 'emperor soldier mosaic chariot legion aqueduct villa shield',
  'Tricky words': 'believe separate favourite surprise calendar library medicine rhythm',
  Weather: 'lightning drizzle forecast hurricane temperature breeze climate humid',
};

/** Eight weeks of a class. The third pupil slips at the end, a few miss a week, and the fourth week is a lesson. */
export function termOf(names) {
  const activities = Object.entries(LISTS).map(([title, words], at) =>
    activityOf(at, title, words.split(' '), at === 3 ? { learn: 'true' } : undefined),
  );
  const rows = activities.flatMap((activity, week) =>
    names.flatMap((name, pupil) => {
      const skill = pupil === 2 ? (week > 5 ? 0.4 : 0.95) : 0.6 + 0.3 * chance(pupil) + week / 80;
      const isAbsent = (pupil + week * 4) % 11 === 0 && pupil !== 2;
      return isAbsent ? [] : [[name, playedCode(activity, week, name.split(' ')[0], pupil, skill)]];
    }),
  );
  return { backup: backupOf(activities), form: formOf(rows) };
}

/** A form's download, from each row's full name and code. */
export const formOf = (rows) =>
  [['Full name', 'Result code'], ...rows]
    .map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join())
    .join('\n');
