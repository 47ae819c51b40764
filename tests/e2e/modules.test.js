// A published page is the core and the modules that its activity uses.
import { mkdirSync, rmSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { buildHtml, playerUrl } from '../../dist/esm/publish.js';
import { REGISTRY } from '../../scripts/games.js';
import { readText } from '../../scripts/project.js';
import { expectText } from './builder.js';
import { eventually, find, press, textOf, useChromium, wallOf } from './chromium.js';

const world = useChromium();
const phrases = '[{"answer":"ab","clue":"Two letters"}]';
const WHEEL = ['wheel-of-fortune', { phrases }, ['Solve', 'A', 'B', 'Check']];
const BLANKS = ['fill-blanks', { phrases, autostart: '' }, ['A', 'B']];
const THROWS = ['rock-paper-scissors', { seed: 'a' }, ['Rock']];
const using = ([game, attributes, presses], more, own = presses) => [game, { ...attributes, ...more }, own];
const TYPED = ['A', 'B', 'Check'];

/** For each module: an activity that uses it, and the presses that finish that. */
const USES = {
  guess: BLANKS,
  bear: BLANKS,
  'result-codes': WHEEL,
  share: THROWS,
  'score-file': THROWS,
  spell: using(BLANKS, { spell: '' }, TYPED),
  scramble: using(BLANKS, { scramble: '', scene: 'rocket' }, TYPED),
  learn: using(BLANKS, { learn: '', scene: 'garden', rounds: '2' }, [...TYPED, 'Next', 'A', 'B']),
  test: using(BLANKS, { test: '', scene: 'city' }, ['A', 'B', 'Next', 'Finish the test']),
  choose: using(BLANKS, { choose: '' }, ['1 ab']),
  direction: using(BLANKS, { direction: 'reverse', 'clue-lang': 'ru', phrases: 'yes | да' }, ['Д', 'А']),
  pictures: using(BLANKS, { phrases: '[{"answer":"ab","image":"data:image/png,"}]' }, [
    'Hide the word',
    'A',
    'B',
  ]),
  speech: using(BLANKS, { speak: '' }),
  teams: using(WHEEL, { teams: 'Owls, Foxes' }, ['Reject', 'Undo', 'Money', 'Back', 'Accept answer', 'Next']),
  rival: using(WHEEL, { rival: 'hard', wedges: '500' }, [
    'Easier reading',
    'Spin',
    'A',
    'Skip',
    'Solve',
    'B',
    'Check',
  ]),
  platform: using(THROWS, { storage: 'scorm', sound: '' }),
  grading: using(WHEEL, { storage: 'scorm', graded: '', sound: '' }),
  'hand-in': using(BLANKS, { 'hand-in': 'https://forms.example/{code}' }),
  alphabets: using(BLANKS, { phrases: 'да', lang: 'ru' }, ['Д', 'А']),
  clues: using(WHEEL, { phrases: 'ab | It is ab.' }),
};
const ALSO_USED = ['rocket', 'garden', 'city', 'sound', 'lists', 'built-in', 'reading', 'aloud'];

const fileOf = async (game, attributes) =>
  world.site.url(world.site.write('activity.html', await buildHtml({ game, attributes })));
const linkOf = (game, attributes) => playerUrl(world.site.url(''), { game, attributes });

it('every module is tried here', () => {
  const names = Object.values(REGISTRY)
    .flat()
    .map(({ folder }) => folder.split('/').pop());
  expect(new Set(names)).toEqual(new Set([...Object.keys(USES), ...ALSO_USED]));
});

it.each([...new Set(Object.values(USES))].map((use, at) => [...use, at % 2 ? linkOf : fileOf]))(
  '%s with %j plays, with every panel',
  async (game, attributes, presses, publish) => {
    const page = await world.open(await publish(game, { ...attributes, player: 'Ada' }));
    await press(page, 'Instructions', 'Back');
    if (attributes.phrases?.includes('It is'))
      expect(await textOf(page, '>>> [part=clue]')).toBe('It is ____.');
    await press(
      page,
      ...presses,
      'Copy result',
      'Back',
      'Scores',
      'Save Score.txt',
      'Clear scores',
      'Cancel',
      'Back',
      'Play again',
    );
  },
);

it('a link plays while the modules that its first screen does not need are still on their way', async () => {
  const release = world.site.hold('published/fill-blanks.result-codes.hand-in.js');
  const page = await world.open();
  const link = await linkOf('fill-blanks', { phrases, autostart: '', player: 'Ada' });
  await page.goto(link, { waitUntil: 'domcontentloaded' });
  await press(page, 'A', 'B');
  await find(page, '>>> [part=review]');
  expect(await page.$('>>> [part=result-code]')).toBeNull();
  release();
  await expectText(page, '>>> [part=result-code]', 'CGR2');
});

it('a file has those modules after the others, and runs them after the first paint', async () => {
  const html = await buildHtml({ game: 'fill-blanks', attributes: { phrases } });
  const late = html.slice(html.indexOf('<script type="text/plain"'));
  for (const text of ['Save Score.txt', 'Copy result', 'My results'])
    expect([html.split(text).length, late.includes(text)]).toEqual([2, true]);
});

it('a list outside the grammar names list-readers.js where that is missing, and plays once it is there', async () => {
  const { site } = world;
  site.write('quiz.gift', readText('tests/fixtures/lists/cases/quiz.gift'));
  rmSync(`${site.folder}/list-readers.js`);
  const html =
    '<meta charset="utf-8"><script src="wheel-of-fortune.js"></script><wheel-of-fortune src="quiz.gift">';
  const page = await world.open(site.url(site.write('readers.html', html)));
  await expectText(page, '>>> [part=message]', site.url('list-readers.js')).finally(() =>
    site.write('list-readers.js', readText('dist/site/list-readers.js')),
  );
  await press(page, 'Retry');
  await eventually(async () => expect(await wallOf(page)).toMatch(/^_+$/));
});

describe('a Score.txt that Excel saved in Windows-1252', () => {
  async function load(address) {
    const { site } = world;
    const page = await world.open(address);
    await press(page, 'Scores');
    const text = 'Player;Best;Last;Games;Wins;Losses;Ties\r\nZoë;4;4;1;1;0;0\r\n';
    const path = `${site.folder}/${site.write('Score.csv', Buffer.from(text, 'latin1'))}`;
    await (await find(page, '>>> [type=file]')).uploadFile(path);
    return page;
  }
  const activity = { game: 'rock-paper-scissors', attributes: {} };

  it('loads in a link, which has list-readers.js beside it', async () => {
    await expectText(await load(await linkOf(activity.game, {})), '>>> [part=scores]', 'Zoë');
  });

  it('is refused with the cure in an HTML file, which has not', async () => {
    mkdirSync(`${world.site.folder}/alone`);
    const page = await load(world.site.file(world.site.write('alone/game.html', await buildHtml(activity))));
    await expectText(page, '>>> .score-table [role=status]', 'Save it as “CSV UTF-8”');
  });
});

describe('a published list', () => {
  const open = async (attributes) => {
    const html = await buildHtml({
      game: 'fill-blanks',
      attributes: { player: 'Ada', autostart: '', 'in-order': '', ...attributes },
    });
    const page = await world.open(world.site.url(world.site.write('list.html', html)));
    await find(page, '>>> [part=wall]');
    return [page, html.includes('list-too-big')];
  };

  it('in any form is read once, by the publisher', async () => {
    const [page, hasReaders] = await open({
      phrases: 'A big cat;tiger\nIt hoots;owl',
      columns: 'clue,answer',
    });
    await expectText(page, '>>> [part=clue]', 'A big cat');
    expect([await wallOf(page), hasReaders]).toEqual(['_____', false]);
  });

  it.each([[{ src: 'lists/Animal.txt' }], [{ category: 'Animals' }]])(
    'that is fetched or built in keeps the reader (%j)',
    async (attributes) => expect((await open(attributes))[1]).toBe(true),
  );

  it('plays from an older link, which names a script that the site does not have', async () => {
    const json = JSON.stringify({
      game: 'fill-blanks',
      script: '../other',
      attributes: { phrases: 'ab', player: 'Ada', autostart: '' },
    });
    const page = await world.open(
      `${world.site.url('play.html')}#1.${deflateSync(json).toString('base64url')}`,
    );
    await press(page, 'A', 'B', 'Play again');
    expect(page.requests.filter((url) => url.includes('other'))).toEqual([]);
  });
});

it.each([
  [
    'fill-blanks',
    ['suspend_data', 'Elephant', 'wordLearned', 'Spell the word', 'butterflies', 'Say the word', 'Hand in'],
  ],
  ['wheel-of-fortune', ['list-too-big', 'Accept answer', 'Mute', 'Robo']],
  ['rock-paper-scissors', ['CGR2', 'levelsNotSaved']],
])('a plain page of %s lacks what it never uses', async (game, texts) => {
  const html = await buildHtml({ game, attributes: game === THROWS[0] ? {} : { phrases } });
  const has = (code) => texts.map((text) => code.includes(text));
  expect([has(html), has(readText('dist/site/classroom-games.js'))]).toEqual([
    texts.map(() => false),
    texts.map(() => true),
  ]);
});
