import { describe, expect, it } from 'vitest';
import { buildHtml, playerUrl } from '../../dist/esm/publish.js';
import { listen } from '../../scripts/serve.js';
import { expectText } from './builder.js';
import { axeViolations, eventually, find, press, textOf, useChromium } from './chromium.js';

const world = useChromium();
const WORDS = { ox: 'It pulls', hen: 'It lays', pig: 'It grunts', cow: 'It moos' };
const phrases = JSON.stringify(Object.entries(WORDS).map(([answer, clue]) => ({ answer, clue })));
const lesson = { game: 'fill-blanks', title: 'Farm', attributes: { phrases, learn: '', player: 'Ada' } };
const FORGETS = 'This page may forget your work when you leave.';
const COPY_FIRST = 'Before you go, copy your result code from the last screen.';
const SITES_SANDBOX =
  'allow-scripts allow-popups allow-forms allow-same-origin allow-popups-to-escape-sandbox allow-downloads';

async function openFramed(page, src, sandbox = SITES_SANDBOX) {
  const frame = `<iframe sandbox="${sandbox}" width="800" height="640" src="${src}"></iframe>`;
  await page.goto(world.site.url(world.site.write('outer.html', frame)));
  return (await find(page, 'iframe')).contentFrame();
}

/** As on Google Sites, the frame has a new origin at each visit, and the code reaches it as text. */
async function openOnSites(page, activity) {
  const server = await listen((_, response) => {
    response.setHeader('content-type', 'text/html');
    response.end('<script>onmessage = ({ data }) => (document.write(data), document.close())</script>');
  });
  const frame = await openFramed(page, server.origin).finally(server.close);
  await page.evaluate((code) => frames[0].postMessage(code, '*'), await buildHtml(activity));
  return frame;
}

/** Answers rightly until the last screen, and gives the number of turns. */
async function playLesson(page, frame) {
  await press(frame, 'Play', 'Start');
  for (let turns = 1; ; turns++) {
    const clue = await textOf(frame, '>>> [part=clue]');
    await frame.focus('>>> .keyboard');
    await page.keyboard.type(Object.keys(WORDS).find((word) => WORDS[word] === clue));
    if ((await textOf(frame, '>>> .play > .actions')).includes('Check')) await press(frame, 'Check');
    await eventually(async () => expect(await frame.$('>>> .good, .finished')).toBeTruthy());
    if (await frame.$('>>> .finished')) return turns;
    await press(frame, 'Next');
  }
}

describe('in a frame whose origin changes at each visit', () => {
  it('Learn says that the page may forget, at every visit, and plays the whole list', async () => {
    const page = await world.open();
    await expectText(await openOnSites(page, lesson), '>>> .notices', `${FORGETS} ${COPY_FIRST}`);
    const frame = await openOnSites(await page.browserContext().newPage(), lesson);
    await expectText(frame, '>>> .notices', `${FORGETS} ${COPY_FIRST}`);
    expect(await playLesson(frame.page(), frame)).toBe(12);
    await expectText(frame, '>>> .notices', `${FORGETS} ${COPY_FIRST}`);
    expect(await textOf(frame, '>>> [part=result-code]')).toMatch(/^CGR2/);
    expect(await textOf(frame, '>>> .game')).not.toMatch(/saved|kept|today|tomorrow|come back/i);
    expect(await axeViolations(frame)).toEqual([]);
  });

  it.each([
    ['wheel-of-fortune', { phrases, 'hand-in': 'https://forms.example/?c={code}' }, 'hand in your result'],
    ['rock-paper-scissors', {}, 'when you leave.'],
  ])('%s says so too', async (game, attributes, pointer) => {
    const frame = await openOnSites(await world.open(), { game, attributes });
    await expectText(frame, '>>> .notices', FORGETS);
    await expectText(frame, '>>> .notices', pointer);
  });
});

it('a link whose storage is blocked says so, and plays the whole list', async () => {
  const page = await world.open();
  const frame = await openFramed(
    page,
    await playerUrl(world.site.url('play.html', 1), lesson),
    'allow-scripts',
  );
  await expectText(frame, '>>> .notices', 'This page will forget your work');
  expect(await playLesson(page, frame)).toBe(12);
  await expectText(frame, '>>> .notices', COPY_FIRST);
});

describe('where storage lasts, Learn has ten turns and no notice', () => {
  const file = async () => world.site.write('lesson.html', await buildHtml(lesson));
  const link = () => playerUrl(world.site.url('play.html', 1), lesson);
  const alone = (page, address) => page.goto(address).then(() => page.mainFrame());

  it.each([
    ['a file', async (page) => alone(page, world.site.file(await file()))],
    ['a link', async (page) => alone(page, await link())],
    ['a link in another origin’s frame', async (page) => openFramed(page, await link())],
    ['a file in its own origin’s frame', async (page) => openFramed(page, world.site.url(await file()))],
    [
      'a file in another origin’s frame, from its second visit',
      async (page) => {
        const address = world.site.url(await file(), 1);
        await expectText(await openFramed(page, address), '>>> .notices', FORGETS);
        return openFramed(await page.browserContext().newPage(), address);
      },
    ],
  ])('%s', async (_, open) => {
    const frame = await open(await world.open());
    expect([await playLesson(frame.page(), frame), await textOf(frame, '>>> .notices')]).toEqual([10, '']);
  });
});
