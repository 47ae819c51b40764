// A made-up term's file, for the tests and the docs' pictures.
export const GROUPS = ['Red', 'Blue', 'Green'];

const WORDS =
  `rain train paint snail sail chain light night bright fight high sight boat coat road soap toast goal
  tree sleep green sheep teeth queen moon spoon tooth roof boot food bird girl shirt first third skirt coin soil join
  point boil spoil house mouth cloud round shout count badge edge bridge dodge fudge hedge knee knock knife knight knot
  know write wrong wrap wrist wreck wrote table apple bottle little middle candle camel tunnel travel towel tinsel
  angel metal pedal capital animal hospital medal`.split(/\s+/);
const ENDINGS = ['', 's', 'ed', 'ing', 'er', 'ly', 'ful', 'less', 'ness', 'ish', 'est', 'y'];

/** No two lists of the first 14 weeks share a word, while they have at most 24 each. Weeks count from 1. */
export const wordsOf = (week, group, count = 6) =>
  Array.from({ length: count }, (_, at) => {
    const place = ((week - 1) * 6 + (at % 6)) % WORDS.length;
    return WORDS[place] + ENDINGS[GROUPS.indexOf(group) + 3 * Math.floor(at / 6)];
  });

export const weeksUpTo = (last, first = 1) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** A heading for each week, and under it one for each group. */
export const withHeadings = (weeks, words = wordsOf) =>
  weeks
    .flatMap((week) => [
      `Week ${week}`,
      ...GROUPS.flatMap((group) => [`${group}:`, ...words(week, group)]),
      '',
    ])
    .join('\n');

/** A spreadsheet with a column for the week, the group and the word. */
export const withColumns = (weeks, words = wordsOf) =>
  [
    'Week,Group,Word',
    ...weeks.flatMap((week) =>
      GROUPS.flatMap((group) => words(week, group).map((word) => `${week},${group},${word}`)),
    ),
  ].join('\n');

/** A table with a row for each week, a column for each group, and a list in each cell. */
export const asGrid = (weeks, words = wordsOf) =>
  [
    ['Week', ...GROUPS.map((group) => `${group} group`)],
    ...weeks.map((week) => [`Week ${week}`, ...GROUPS.map((group) => words(week, group).join(', '))]),
  ]
    .map((row) => row.join('\t'))
    .join('\n');
