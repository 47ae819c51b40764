import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sampleTerm } from '../../scripts/sample-term.js';
import { NO_PROGRESS } from '../../src/class-page/progress';
import { packProgress, unpackProgress } from '../../src/class-page/progress-text';
import { WAITS } from '../../src/games/fill-blanks/ways/learn/standing';
import { ATTRIBUTES } from '../../src/publish/attributes';
import { completePage, PLATFORM_LIMITS, platformOverflow } from '../../src/publish/class-page';
import { reopened } from '../../src/publish/reopen';
import { packPageLink, unpackLink } from '../../src/publish/link-packing';
import { packPage, unpack } from '../../src/publish/packing';
import { MAX_STATE_LENGTH } from '../../src/scorm/state';

const GOOD = { game: 'fill-blanks', title: 'Week 1', attributes: { phrases: 'cat | Purrs' } };
const withSecond = (change) => ({
  title: 'Spring',
  activities: [GOOD, { ...GOOD, title: 'Week 2', ...change }],
});

describe('a class page', () => {
  it.each([
    [{ game: 'chess' }, /^“Week 2” cannot go on the class page: “chess” is not a game/],
    [{ attributes: { phrases: 'cat', misses: 'many' } }, /^“Week 2” .* “misses”/],
    [{ attributes: { phrases: ' ' } }, /^“Week 2” /],
    [{ attributes: { src: 'words.csv' } }, /^“Week 2” needs its own words/],
    [{ attributes: {} }, /^“Week 2” needs its own words/],
    [{ attributes: { phrases: 'cat', category: 'Birds' } }, /^“Week 2” asks for the category “Birds”/],
    [{ opens: '07/01/2027' }, /^“Week 2” opens on “07\/01\/2027”, which is no date/],
    [{ opens: '2027-02-30' }, /^“Week 2” opens on/],
    [{ group: 'x'.repeat(41) }, /group of “Week 2”/],
    [{ title: '', game: 'chess' }, /^“#2” /],
    [{ title: GOOD.title, game: 'chess' }, / #2” cannot go/],
    [{ open: '2027-01-07' }, /^“Week 2” has the field “open”.* game, title, group, opens, attributes\.$/],
    [{ group: ['Red', 'Blue'] }, /^“Week 2” has the field “group”/],
  ])('refuses %j by its title', (change, message) => {
    expect(() => completePage(withSecond(change))).toThrow(message);
  });

  it('refuses no activities, too many, a shared key and a bad hand-in address', () => {
    const keyed = { ...GOOD, attributes: { ...GOOD.attributes, 'storage-key': 'a' } };
    expect(() => completePage({ activities: [] })).toThrow('from 1 to 1,000');
    expect(() => completePage({ activities: Array(1001).fill(GOOD) })).toThrow('from 1 to 1,000');
    expect(() => completePage({ title: 'A', activities: [keyed, { ...keyed, title: 'B' }] })).toThrow(
      'share one result',
    );
    // Told apart by their places, one would get the other's score once the first is taken off the page.
    expect(() => completePage({ title: 'A', activities: [GOOD, GOOD] })).toThrow(/#1” and .*#2” would share/);
    expect(() => completePage({ title: 'A', activities: [null] })).toThrow('“#1” cannot go');
    expect(() => completePage({ activities: [GOOD] })).toThrow('needs a title');
    expect(() => completePage({ title: 'A', activities: [GOOD], handin: '' })).toThrow('the field “handin”');
    expect(() => completePage({ title: 'A', activities: [GOOD], handIn: 'http://a.example' })).toThrow(
      'https://',
    );
  });

  it('holds a list once, and spells a group one way', () => {
    const { lists, activities } = completePage({
      title: 'A',
      activities: ['Red', ' red'].map((group, at) => ({ ...GOOD, group, title: `Week ${at}` })),
    });
    expect([lists.length, activities.map(({ group }) => group)]).toEqual([1, ['Red', 'Red']]);
    expect(activities[0].attributes['storage-key']).not.toBe(activities[1].attributes['storage-key']);
  });

  it('comes back from a file and a link, and is published again as it was', async () => {
    const page = completePage({
      ...sampleTerm({ weeks: 2 }),
      handIn: 'https://a.example/?{code}',
      plan: { a: 1 },
    });
    for (const opened of [
      await unpack(await packPage(page), ATTRIBUTES),
      await unpackLink(await packPageLink(page), ATTRIBUTES),
    ])
      expect(completePage(reopened(opened))).toEqual(page);
  });

  it('in a link that anyone wrote has only what a page may have', async () => {
    const page = completePage(withSecond({}));
    const open = async (change, first) =>
      unpackLink(
        await packPageLink({ ...page, activities: [{ ...page.activities[0], ...first }], ...change }),
        ATTRIBUTES,
      );
    const attributes = { 'storage-key': 'a', onclick: 'alert(1)' };
    const opened = await open({ isScorm: true, handIn: 'javascript:alert(1)' }, { attributes });
    expect([opened.isScorm, opened.handIn, opened.activities[0].attributes]).toEqual([
      undefined,
      undefined,
      { 'storage-key': 'a' },
    ]);
    for (const bad of [
      [{ activities: [] }],
      [{ lists: ['cat'] }],
      [{}, { list: 5 }],
      [{}, { asked: [[9, 'abcd']] }],
      [{}, { opens: 'soon' }],
      [{}, { attributes: { 'storage-key': 'a', src: 'https://other.example/' } }],
    ])
      await expect(open(...bad)).rejects.toThrow('damaged');
  });

  it('fits a platform with 36 lists of 20 words, and otherwise says where to split', () => {
    expect(platformOverflow(sampleTerm({ weeks: 36 }))).toBeUndefined();
    expect(platformOverflow(sampleTerm({ weeks: 30, words: 30 })).values).toMatchObject({
      words: 900,
      title: 'Week 27',
    });
    expect(platformOverflow(sampleTerm({ weeks: 41, words: 2 })).values).toMatchObject({
      activities: 82,
      title: 'Week 41',
    });
  });
});

describe('progress as text', () => {
  const TODAY = 20_830;
  const PLATFORM = { id: 2 ** 30 - 1, player: '', games: 0 };
  const keyOf = (number) => Buffer.from([number >> 16, number >> 8, number]).toString('base64url');
  const word = fc.tuple(fc.nat(2 ** 24 - 1).map(keyOf), fc.nat(7), fc.boolean(), fc.nat(40));
  const progressOf = (words, scores) => ({
    ...NO_PROGRESS,
    time: 1_799_000_000,
    group: 'Écureuils 🐿',
    scores,
    levels: Object.fromEntries(
      words.flatMap(([key, level, , ago]) =>
        level ? [[key, { level, ...(level > 2 && { due: TODAY - ago + WAITS[level - 3] }) }]] : [],
      ),
    ),
    missed: Object.fromEntries(
      words.flatMap(([key, level, isMissed]) => (isMissed && level < 3 ? [[key, 1_799_000_000]] : [])),
    ),
  });
  const asSeen = ({ levels, ...rest }) => ({
    ...rest,
    levels: Object.fromEntries(
      Object.entries(levels).map(([key, { level, due = 0 }]) => [key, [level, Math.max(due, TODAY)]]),
    ),
  });

  it('keeps every star, miss, score and date that is still to come', () => {
    const scores = fc.array(fc.tuple(fc.nat(2 ** 30 - 1), fc.nat(100)));
    fc.assert(
      fc.property(
        fc.uniqueArray(word, { selector: ([key]) => key, maxLength: 60, size: 'max' }),
        scores,
        (words, scores) => {
          const progress = progressOf(words, scores);
          expect(asSeen(unpackProgress(packProgress(progress, TODAY, PLATFORM)).progress)).toEqual(
            asSeen(progress),
          );
        },
      ),
    );
  });

  it('in a child’s code also keeps when a word was missed or a test taken, what was sent, and no group', () => {
    const progress = {
      ...progressOf(
        [],
        [
          [1, 50, 1_798_000_000],
          [2, 100],
          [3, 33],
        ],
      ),
      ...{ group: '', missed: { abcd: 1_798_500_000 }, sentLessons: { 2: '' } },
    };
    expect(
      unpackProgress(packProgress(progress, TODAY, { id: 1, player: 'Sam', games: 0 })).progress,
    ).toEqual(progress);
  });

  it('at the stated limit, with the longest gaps and group, leaves a platform 200 characters', () => {
    const { words, activities } = PLATFORM_LIMITS;
    const progress = progressOf(
      Array.from({ length: words }, (_, at) => [keyOf(2 ** 24 - 1 - at), 7, false, 0]),
      Array.from({ length: activities }, () => [2 ** 30 - 1, 100]),
    );
    expect(packProgress({ ...progress, group: '語'.repeat(40) }, TODAY, PLATFORM).length).toBeLessThan(
      MAX_STATE_LENGTH - 200,
    );
  });
});
