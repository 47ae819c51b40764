// A term of made-up words, for the size check, the benchmarks and the tests.
const SOUNDS = [
  'b br c ch d f fl g gr h j k l m n p pl qu r s sh st t th tr v w',
  'a e i o u ai ea ee oa oo ou',
  ' d ck l m n ng p r s t',
].map((sounds) => sounds.split(' '));
const CLUE_WORDS =
  `a an the it you we of in on with for from at to and not very when that where something someone small large old new
  warm cold quick slow bright dark soft hard round long place animal person thing food tool part kind time water house school
  garden road river night morning winter summer has is can makes lives grows keeps helps moves holds eat wear use find see
  hear carry open build write before after under inside often never always together opposite another many people children`.split(
    /\s+/,
  );

const DAY_MS = 86_400_000;
const FIRST_MONDAY = '2027-01-04';
export const daysLater = (days, date = FIRST_MONDAY) =>
  new Date(Date.parse(date) + days * DAY_MS).toJSON().slice(0, 10);

/** Each list has its own words, each with a clue of six words. It is learned from Monday, and tested on Friday. */
export function sampleTerm({ weeks = 12, groups = ['Red', 'Blue', 'Green'], words = 20 } = {}) {
  let state = 1;
  const pick = (items) => items[(state = (state * 48_271) % 2_147_483_647) % items.length];
  const used = new Set();
  function entry() {
    const answer = [...SOUNDS, ...SOUNDS].map(pick).join('');
    if (used.has(answer)) return entry();
    used.add(answer);
    return { answer, clue: Array.from({ length: 6 }, () => pick(CLUE_WORDS)).join(' ') };
  }
  const activities = Array.from({ length: weeks }).flatMap((_, week) =>
    groups.flatMap((group) => {
      const phrases = JSON.stringify(Array.from({ length: words }, entry));
      const common = { game: 'fill-blanks', title: `Week ${week + 1}`, group };
      return [
        { ...common, opens: daysLater(7 * week), attributes: { phrases, learn: '' } },
        { ...common, opens: daysLater(7 * week + 4), attributes: { phrases, test: '', speak: '' } },
      ];
    }),
  );
  return { title: 'Spring spellings', activities };
}
