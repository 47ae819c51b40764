import { describe, expect, it } from 'vitest';
import { buildSnippet } from '../../dist/esm/publish.js';
import { find, useChromium } from './chromium.js';
import { firstPaint, layoutShift } from './shift.js';

const world = useChromium();
const PHONE = { width: 360, height: 740 };
const LAPTOP = { width: 1024, height: 768 };
const PROJECTOR = { width: 1920, height: 1080 };
const AFTER = '<p style="height: 100vh; background: tan">More of the page</p>';
const activity = { game: 'fill-blanks', title: 'Birds', attributes: { phrases: 'owl' } };

/** The layout shift of a page whose script comes after its first paint. */
async function shiftOf(html, viewport) {
  const { site } = world;
  const late = html.replace(/<script src="fill-blanks.js"><\/script>/, '');
  const page = await world.open(
    site.url(site.write('shift.html', `<!doctype html>${late}${AFTER}`)),
    viewport,
  );
  await firstPaint(page);
  await page.addScriptTag({ url: 'fill-blanks.js' });
  await find(page, '>>> .bar');
  return layoutShift(page);
}

describe.each([PHONE, LAPTOP, PROJECTOR])('in a window $width px wide', (viewport) => {
  it('a page jumps where nothing holds the game’s space', async () => {
    expect(await shiftOf('<fill-blanks></fill-blanks>', viewport)).toBeGreaterThan(0.25);
  });

  it.each([
    ['space.css', '<link rel="stylesheet" href="space.css"><fill-blanks></fill-blanks>'],
    [
      'space.css and a list on its way',
      '<link rel="stylesheet" href="space.css"><fill-blanks src="lists/Fruit.txt?wait=300"></fill-blanks>',
    ],
    ['a snippet', buildSnippet(activity)],
    ['a snippet as a div', buildSnippet(activity, { as: 'div' })],
  ])('nothing moves with %s', async (_, html) => expect(await shiftOf(html, viewport)).toBe(0));
});

it('a snippet is a page that fits a phone and keeps its accents, and a div leaves its page’s head alone', async () => {
  const french = { ...activity, title: 'Été' };
  const address = world.site.file(world.site.write('snippet.html', buildSnippet(french)));
  const page = await world.open(address, { ...PHONE, isMobile: true });
  expect(await page.$eval('h2', ({ textContent }) => [textContent, innerWidth])).toEqual([
    'Été',
    PHONE.width,
  ]);
  expect(buildSnippet(french, { as: 'div' })).not.toContain('<meta');
});
