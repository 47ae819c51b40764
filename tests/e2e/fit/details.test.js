// What must be readable, beyond fitting the window.
import { expect, it } from 'vitest';
import { expectText } from '../builder.js';
import { find, press, useChromium } from '../chromium.js';

const world = useChromium();
const PROJECTORS = [
  [1024, 768],
  [1280, 720],
  [1920, 1080],
];
const TEAMS =
  'The Magnificent Mathematicians, Wissenschaftlerinnen, Red Squirrels, Hippopotamuses, Owls, Team Christopherson';
const MATCH = `<wheel-of-fortune teams="${TEAMS}" rounds="2" solve-bonus="500" phrases="Coral reef\nThe water cycle">`;
const BLANKS =
  '<fill-blanks player="Alexandra" autostart in-order keep-going misses="0" phrases="ab\nc\nd\ne\nf\ng">';

const pageOf = (body) =>
  world.site.url(
    world.site.write(
      'details.html',
      `<!doctype html><meta charset="utf-8"><script src="classroom-games.js"></script>${body}`,
    ),
  );
const open = (body, [width, height]) => world.open(pageOf(body), { width, height });
const scrolls = async (page, selector) =>
  (await find(page, `>>> ${selector}`)).evaluate(
    (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1,
  );

const brokenWords = (page) =>
  page.$$eval('>>> [part=standings] bdi', (names) =>
    names.flatMap(({ firstChild: text }) =>
      [...text.data.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1 ? word : [];
      }),
    ),
  );

it.each([...PROJECTORS, [360, 640]])(
  'at %i × %i, long team names stay whole, and the total is the largest figure',
  async (...size) => {
    const page = await open(MATCH, size);
    await press(page, 'Accept answer', 'Next');
    const sizes = await page.$$eval('>>> .up b', (figures) =>
      figures.map((one) => parseFloat(getComputedStyle(one).fontSize)),
    );
    expect([await brokenWords(page), sizes.filter((other) => other >= sizes.at(-1)).slice(1)]).toEqual([
      [],
      [],
    ]);
    await expectText(page, '>>> .up p:last-child', /^Total/);
    await press(page, 'Accept answer', 'Next');
    expect(await brokenWords(page)).toEqual([]);
  },
);

it.each(PROJECTORS)('at %i × %i, a match’s instructions need no scrolling', async (...size) => {
  const page = await open(MATCH, size);
  await press(page, 'Instructions');
  expect(await scrolls(page, '.rules')).toBe(false);
});

it('Tab keeps the puzzle in view, from either end of a wheel that starts below a heading', async () => {
  const page = await open(
    '<h1>Week 3</h1><p>Spin.<p>Solve.<wheel-of-fortune></wheel-of-fortune><p style="height: 900px"><button>End</button>',
    [1366, 625],
  );
  const wall = await find(page, '>>> [part=wall]');
  for (const shift of ['up', 'down']) {
    await page.keyboard[shift]('Shift');
    if (shift === 'down') await page.focus('body > p > button');
    for (let count = 0; count < 30; count++) {
      await page.keyboard.press('Tab');
      expect(await wall.evaluate((one) => one.getBoundingClientRect().top)).toBeGreaterThan(0);
    }
  }
});

it('a phone’s last screen has one kind of score, and the whole code', async () => {
  const page = await open(BLANKS, [320, 568]);
  await press(page, 'A', 'B', ...[...'CZEZG'].flatMap((letter) => ['Next', letter]));
  expect(await scrolls(page, '[part=result-code]')).toBe(false);
  await expectText(page, '>>> [part=score]', 'Score 80');
  expect(await page.$eval('>>> .body', ({ textContent }) => textContent)).not.toContain('%');
});

it('Undo keeps the focus, so that the next Enter undoes again', async () => {
  const page = await open(MATCH, PROJECTORS[0]);
  await press(page, 'Reject', 'Reject');
  await (await find(page, '>>> .teacher :nth-child(3)')).focus();
  for (const team of ['Wissenschaftlerinnen', 'The Magnificent Mathematicians']) {
    await page.keyboard.press('Enter');
    await expectText(page, '>>> [part=message]', `Undone for ${team}`);
  }
});

it.each([
  ['Copy result', /Copied|may not copy/],
  ['Print', /may not print/],
])('in a frame with no permissions, %s works, or selects the text and says so', async (button, said) => {
  const game = pageOf('<rock-paper-scissors></rock-paper-scissors>');
  const outer = world.site.write(
    'outer.html',
    `<iframe sandbox="allow-scripts" width="700" height="700" src="${game}"></iframe>`,
  );
  const page = await world.open(world.site.url(outer, 1));
  const frame = await (await find(page, 'iframe')).contentFrame();
  await press(frame, 'Rock', button);
  await expectText(frame, '>>> .card [role=status]', said);
  const [status, selected] = await frame.$eval('>>> .card [role=status]', ({ textContent }) => [
    textContent,
    String(getSelection()),
  ]);
  expect(status === 'Copied.' || selected.includes('Computer')).toBe(true);
});
