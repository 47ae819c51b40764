// What users stored with a release must open whole in every later one. A fixture is never edited.
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { buildScorm } from '../../dist/esm/publish.js';
import { readResults } from '../../dist/esm/results.js';
import { readScoreFile } from '../../dist/esm/scores.js';
import { inRoot, readText } from '../../scripts/project.js';
import { dropFiles, expectText, field, tableOf } from './builder.js';
import { bytesOf, eventually, find, press, textOf, useChromium, wallOf } from './chromium.js';
import { launch, summary } from './platform.js';

const world = useChromium();
const FOLDER = 'tests/fixtures/formats/1';
const fixture = (name) => JSON.parse(readText(FOLDER, name));
const GAMES = fixture('games.json');

async function openWith(storage, name) {
  const page = await world.open(world.site.url('NOTICES.txt'));
  await page.evaluate((storage) => void Object.assign(localStorage, storage), storage);
  await page.goto(world.site.url(name));
  return page;
}

const pageOf = (tag) =>
  world.site.write(
    'stored.html',
    `<!doctype html><meta charset="utf-8"><script src="classroom-games.js"></script><script src="game-inspector.js"></script>
    <game-inspector for="game"></game-inspector>${tag}`,
  );

/** What a fixture's release showed, and how the same is shown today. */
const TODAY = {
  'Learned 1 / 2': 'Stars 5 / 6',
  'Learned 0 / 2': 'Stars 1 / 6',
  'F R E I N D': 'F R _ E I N D',
};

async function expectShown(page, shown) {
  for (const [part, text] of Object.entries(shown)) {
    await eventually(async () =>
      expect(await (part === 'wall' ? wallOf(page) : textOf(page, `>>> [part=${part}]`))).toBe(
        TODAY[text] ?? text,
      ),
    );
  }
}

async function expectInBuilder(page) {
  await eventually(async () => expect(await tableOf(page)).toEqual(['niño/child/', 'sol/sun/', 'mar/sea/']));
  const values = ['Title', 'Language of the words'].map(async (label) =>
    (await field(page, label)).evaluate(({ value }) => value),
  );
  expect(await Promise.all(values)).toEqual(['Año 3', 'es']);
}

const rulesInPreview = async (page) =>
  (await find(page, 'fill-blanks')).evaluate((game) =>
    ['spell', 'hide-length', 'misses'].filter((name) => game.hasAttribute(name)),
  );

describe('version 1 of', () => {
  it.each(GAMES)('local storage opens with $name', async ({ tag, storage, press: buttons, shown }) => {
    const page = await openWith(storage, pageOf(tag));
    await press(page, ...buttons);
    await expectShown(page, shown);
  });

  it('a preference keeps the sound muted, and the avatar chosen', async () => {
    const page = await openWith(
      { ...GAMES[0].storage, ...GAMES.at(-1).storage },
      pageOf('<rock-paper-scissors sound>'),
    );
    await press(page, 'Not you?');
    const pressed = await page.$$eval('>>> [aria-pressed=true]', (buttons) =>
      buttons.map(({ textContent }) => textContent),
    );
    expect(pressed).toEqual(['Mute', 'Frog']);
  });

  it.each(GAMES.filter(({ exported }) => exported))(
    'the inspector’s export replays $name',
    async ({ tag, exported, shown }) => {
      const page = await openWith({}, pageOf(tag.replace(/ .*/, ' id="game">')));
      await (await find(page, 'game-inspector >>> [type=file]')).uploadFile(inRoot(FOLDER, exported));
      await expectShown(page, shown);
    },
  );

  it('Score.txt is read', () => {
    expect(readScoreFile(bytesOf(inRoot(FOLDER, 'Score.txt')))).toEqual([
      { player: 'Zoë', best: 40, last: 30, games: 3, wins: 2, losses: 1, ties: 0 },
      { player: '=1+1, "Bo"', best: 20, last: 20, games: 1, wins: 0, losses: 0, ties: 1 },
    ]);
  });

  it('a draft opens in the builder', async () => {
    await expectInBuilder(await openWith(fixture('draft.json'), 'builder.html'));
  });

  it('a draft of a spelling test keeps its rules', async () => {
    const [[key, text]] = Object.entries(fixture('draft.json'));
    const draft = JSON.parse(text);
    const options = { ...draft.options, spell: 'true' };
    const page = await openWith({ [key]: JSON.stringify({ ...draft, options }) }, 'builder.html');
    expect(await rulesInPreview(page)).toEqual(['spell']);
  });

  it('an HTML file opens in the builder', async () => {
    const { site } = world;
    const page = await openWith({}, 'builder.html');
    const html = strFromU8(unzipSync(bytesOf(inRoot(FOLDER, 'package.zip')))['index.html']);
    await dropFiles(page, `${site.folder}/${site.write('old.html', html)}`);
    await expectInBuilder(page);
  });

  it('a zip opens in the builder, and the zip made from it resumes the old SCORM state', async () => {
    const page = await openWith({}, 'builder.html');
    await dropFiles(page, inRoot(FOLDER, 'package.zip'));
    await expectInBuilder(page);
    const visit = await launch(
      world,
      bytesOf(await page.download('Download the SCORM zip')),
      fixture('scorm.json'),
    );
    await press(visit.frame, 'Continue');
    await expectShown(visit.frame, { wall: 'S__', missed: 'Z', score: 'Score 20' });
    await press(visit.frame, 'O', 'L', 'Next', 'M', 'A', 'R');
    expect(summary(await visit.leave())).toEqual([
      'completed',
      '100',
      'niño correct',
      'sol correct',
      'mar correct',
    ]);
  });

  it('a link plays', async () => {
    const page = await world.open(world.site.url('play.html') + new URL(readText(FOLDER, 'link.txt')).hash);
    await press(page, 'Play');
    await page.keyboard.type('Ada\n');
    await expectShown(page, { wall: '____', clue: 'child' });
    expect(await page.title()).toBe('Año 3');
  });
});

describe('version 2 of', () => {
  const folder = 'tests/fixtures/formats/2';
  const read = (name) => JSON.parse(readText(folder, name));

  it.each([...read('games.json'), ...read('matches.json'), ...read('accents.json')])(
    'local storage opens with $name',
    async ({ tag, storage, press: buttons, shown }) => {
      const page = await openWith(storage, pageOf(tag));
      await press(page, ...buttons);
      await expectShown(page, shown);
    },
  );

  it('the inspector’s export replays', async () => {
    const page = await openWith({}, pageOf('<fill-blanks id="game">'));
    await (await find(page, 'game-inspector >>> [type=file]')).uploadFile(inRoot(folder, 'fill-blanks.json'));
    await expectShown(page, { wall: 'O__', missed: 'Z', score: 'Score 20' });
  });

  it('a draft opens in the builder', async () => {
    const page = await openWith(read('draft.json'), 'builder.html');
    await expectInBuilder(page);
    expect(await page.$$eval('.more textarea', (fields) => fields.map(({ value }) => value))).toEqual([
      'chico',
      'm',
    ]);
    expect(await rulesInPreview(page)).toEqual(['spell', 'hide-length', 'misses']);
  });

  it.each(read('scorm.json'))('the SCORM state resumes (%#)', async ({ activity, stored, shown }) => {
    const visit = await launch(world, await buildScorm(activity), stored);
    await press(visit.frame, 'Continue');
    await expectShown(visit.frame, shown);
    // Learn's grade was the words learned, and is now the stars: five of six.
    const percent = 'learn' in activity.attributes ? '83' : '50';
    expect(summary(await visit.leave()).slice(0, 3)).toEqual(['incomplete', percent, 'sol correct']);
  });

  it('a link plays', async () => {
    const page = await world.open(world.site.url('play.html') + new URL(readText(folder, 'link.txt')).hash);
    await press(page, 'Play');
    await page.keyboard.type('Ada\n');
    await expectShown(page, { wall: '____', clue: 'child' });
    expect(await page.title()).toBe('Año 3');
  });

  it('Score.txt is read', () => {
    const rowsIn = (from) => readScoreFile(bytesOf(inRoot(from, 'Score.txt')), 'fill-blanks');
    expect(rowsIn(folder)).toEqual(rowsIn(FOLDER));
  });
});

describe('version 3 of', () => {
  const folder = 'tests/fixtures/formats/3';
  const read = (name) => JSON.parse(readText(folder, name));

  it.each(read('games.json'))(
    'a saved game opens with $name',
    async ({ tag, storage, press: buttons, shown }) => {
      const page = await openWith(storage, pageOf(tag));
      await press(page, ...buttons);
      await expectShown(page, shown);
    },
  );

  it('a saved game resumes from a SCORM state', async () => {
    const { activity, stored, shown } = read('scorm.json');
    const visit = await launch(world, await buildScorm(activity), stored);
    await press(visit.frame, 'Continue');
    await expectShown(visit.frame, shown);
    expect(summary(await visit.leave()).slice(0, 3)).toEqual(['incomplete', '50', 'sol correct']);
  });
});

describe('with tests and dated reviews,', () => {
  const read = (name) => JSON.parse(readText('tests/fixtures/formats/6', name));
  const [test, hint, stars] = read('games.json');

  it.each([test, hint])('a saved game opens with $name', async ({ tag, storage, press: buttons, shown }) => {
    const page = await openWith(storage, pageOf(tag));
    await press(page, ...buttons);
    await expectShown(page, shown);
  });

  it('version 2 of the learned words opens, and version 1 of a tab’s last result', async () => {
    const { time } = JSON.parse(Object.values(stars.session)[0]);
    const page = await world.open(world.site.url('NOTICES.txt'));
    await page.evaluateOnNewDocument((time) => {
      window.Date = class extends Date {
        static now = () => time;
        constructor(...given) {
          super(...(given.length ? given : [time]));
        }
      };
    }, time);
    await page.emulateTimezone('UTC');
    await page.evaluate(({ storage }) => void Object.assign(localStorage, storage), stars);
    await page.goto(world.site.url(pageOf(stars.tag)));
    await expectShown(page, { message: 'Learned: 1 / 1. Your next words come back tomorrow.' });
    await page.evaluate(({ session }) => void Object.assign(sessionStorage, session), stars);
    await page.reload();
    await expectShown(page, { score: 'Stars 3 / 3' });
  });

  it('version 3 of the SCORM state resumes', async () => {
    const { activity, stored, shown } = read('scorm.json');
    const visit = await launch(world, await buildScorm(activity), stored);
    await press(visit.frame, 'Continue');
    await expectShown(visit.frame, shown);
    expect(summary(await visit.leave()).slice(0, 3)).toEqual(['incomplete', '83', 'ox correct']);
  });
});

describe('with result codes,', () => {
  const kept = fixture('result-codes.json');

  it('version 1 is read, and is still offered to its pupil', async () => {
    expect(readResults(JSON.stringify(kept)).results).toMatchObject([
      {
        player: 'Zoë',
        percent: 50,
        time: 1_798_231_065_000,
        items: [{ solved: true }, { index: 1, tries: ['delter'] }],
      },
    ]);
    const tag =
      '<fill-blanks storage-key="fill-blanks:2708778190-2707279729" hand-in="https://forms.example/{code}">';
    await expectText(await openWith(kept, pageOf(tag)), '>>> .notices', 'Not handed in: Zoë, 50%');
  });

  it('a backup of version 1 gives back its activity of version 3', async () => {
    const page = await openWith({}, 'builder.html');
    await dropFiles(page, inRoot('tests/fixtures/formats/3/backup.json'));
    await press(page, 'Ríos');
    await eventually(async () => expect(await tableOf(page)).toEqual(['río/agua/', 'delta/boca/']));
    await find(page, '.thumb img');
    await expectText(page, '.hand-in summary', 'forms.example');
    await press(page, 'Markbook');
    await expectText(page, '.markbook', /Who is missingRíosAda.*delta1 of 1 missed itdelter/);
  });
});
