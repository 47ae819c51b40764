// A published page has a script without the features that its activity does not use.
import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { buildHtml, playerUrl } from '../../dist/esm/publish.js';
import { LISTINGS, variantsOf } from '../../scripts/games.js';
import { readText } from '../../scripts/project.js';
import { expectText } from './builder.js';
import { find, press, useChromium, wallOf } from './chromium.js';

const world = useChromium();
const phrases = '[{"answer":"ab","clue":"Two letters"}]';
/** For each game, and each feature that changes how it is played: its attributes, and the presses that finish it. */
const WAYS = {
  'wheel-of-fortune': [{ phrases }, ['Solve', 'A', 'B', 'Check']],
  teams: [{ phrases, teams: 'Owls, Foxes' }, ['Reject', 'Undo', 'Money', 'Back', 'Accept answer', 'Next']],
  'fill-blanks': [{ phrases, autostart: '' }, ['A', 'B']],
  learning: [
    { phrases, autostart: '', learn: '' },
    ['A', 'B', 'Check', 'Next', 'A', 'B', 'Next', 'A', 'B', 'Check'],
  ],
  'rock-paper-scissors': [{ 'best-of': '1', seed: 'a' }, ['Rock']],
};
const CASES = LISTINGS.flatMap((listing) =>
  variantsOf(listing).map((variant) => [...variant, listing.definition.tag]),
);

it.each(CASES)(
  '%s is chosen for its activity, and plays it with every panel',
  async (name, features, game) => {
    const [attributes, presses] = WAYS[features.find((feature) => feature in WAYS) ?? game];
    const storage = features.includes('platform') ? 'scorm' : 'local';
    const link = await playerUrl(world.site.url(''), {
      game,
      attributes: { ...attributes, storage, player: 'Ada' },
    });
    const page = await world.open(link);
    await press(
      page,
      'Instructions',
      'Back',
      ...presses,
      'Copy result',
      'Back',
      'Scores',
      'Clear scores',
      'Cancel',
      'Back',
      'Play again',
    );
    expect(page.requests.filter((url) => url.includes(game))).toEqual([world.site.url(`${name}.js`)]);
  },
);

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

  it.each([[{ src: 'lists/Animal.txt' }], [{ category: 'Animals' }], [{ phrases: 'tiger\n???\nowl' }]])(
    'that is fetched, built in or faulty keeps the readers (%j)',
    async (attributes) => expect((await open(attributes))[1]).toBe(true),
  );

  it('plays from a link that names a script which the site does not have', async () => {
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
  ['published/fill-blanks', ['suspend_data', 'Elephant', 'wordLearned']],
  ['published/wheel-of-fortune.platform', ['list-too-big', 'Accept answer']],
  ['rock-paper-scissors', ['CGR1', 'levelsNotSaved']],
])('%s.js lacks what it never uses', (name, texts) => {
  const has = (script) => texts.map((text) => readText('dist/site', `${script}.js`).includes(text));
  expect([has(name), has('classroom-games')]).toEqual([texts.map(() => false), texts.map(() => true)]);
});
