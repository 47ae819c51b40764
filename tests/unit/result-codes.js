import { activityId, listId } from '../../src/results';
import { writeCode } from '../../src/results/write';

export const item = (index, fields) => ({
  index,
  solved: true,
  hinted: false,
  misses: 0,
  tries: [],
  ...fields,
});

export const code = (fields) =>
  writeCode({
    activity: 1,
    list: 2,
    seconds: 1_798_000_000,
    percent: 50,
    salt: 3,
    player: 'Sam',
    items: [item(0)],
    ...fields,
  });

let seconds = 1_798_000_000;

/** A code of an activity. Each word is `true`, `false`, or the wrong spelling with which it was missed. */
export function codeOf({ storageKey, game, rows }, player, ...words) {
  return code({
    activity: activityId(storageKey, game),
    list: listId(rows.map(({ answer }) => answer)),
    seconds: seconds++,
    percent: Math.round((100 * words.filter((word) => word === true).length) / words.length),
    player,
    items: words.map((word, at) => item(at, { solved: word === true, tries: word.length ? [word] : [] })),
  });
}
