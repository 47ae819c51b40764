import { strFromU8, unzipSync } from 'fflate';
import { rmSync } from 'node:fs';
import { expect, it } from 'vitest';
import { buildHtml, buildScorm, playerUrl } from '../../dist/esm/publish.js';
import { readResults } from '../../dist/esm/results.js';
import { expectText, field, paste } from './builder.js';
import { axeViolations, bytesOf, eventually, press, textOf, useChromium, wallOf } from './chromium.js';
import { launch, summary } from './platform.js';

const world = useChromium();
const attributes = { phrases: 'transistor', rival: 'hard', wedges: '500', seed: 'a', player: 'Ada' };
const activity = { game: 'wheel-of-fortune', title: 'Rival', attributes };
const tag = `<!doctype html><html lang="en"><title>Rival</title><meta charset="utf-8"><script src="wheel-of-fortune.js"></script>
  <main><h1>Rival</h1><wheel-of-fortune phrases="transistor" rival="hard" wedges="500" seed="a" player="Ada"></wheel-of-fortune></main>`;
const written = (html) => world.site.url(world.site.write('rival.html', html));

async function solve(frame) {
  const wall = await wallOf(frame);
  await press(frame, 'Solve', ...[...'TRANSISTOR'].filter((_, at) => wall[at] === '_'), 'Check');
}

it.each([
  ['a tag', () => written(tag)],
  ['a file', async () => written(await buildHtml(activity))],
  ['a link', () => playerUrl(world.site.url(''), activity)],
])('plays from %s, resumes in the computer’s turn, and records the child alone', async (_, address) => {
  const page = await world.open(await address());
  await press(page, 'Spin', 'Z');
  await expectText(page, '>>> [part=message]', 'Robo spins: $500.');
  await page.reload();
  await press(page, 'Continue');
  await expectText(page, '>>> [part=message]', /^(Robo finds [RNT] and wins \$[\d,]+\. ){2}Your turn!$/);
  expect([await textOf(page, '>>> [part=turns]'), await axeViolations(page)]).toEqual(['Turns 4', []]);
  await solve(page);
  await expectText(
    page,
    '>>> [part=message]',
    /^Robo wins this time\. You solved it\. Your score is \$500\./,
  );
  await expectText(page, '>>> [part=scores] tbody', /^Ada5005001$/);
  const [result] = readResults(await textOf(page, '>>> [part=result-code]')).results;
  expect(result).toMatchObject({ percent: 100, items: [{ solved: true, hinted: true, misses: 1 }] });
});

it('Enter skips the computer’s turn, and the focus stays for the next spin', async () => {
  const page = await world.open(written(tag));
  const focused = () =>
    page.$eval('wheel-of-fortune', ({ shadowRoot }) => shadowRoot.activeElement.textContent);
  await press(page, 'Spin', 'Z');
  expect(await focused()).toBe('Skip');
  await page.keyboard.press('Enter');
  expect([await focused(), await textOf(page, '>>> [part=message]')]).toEqual([
    'Spin',
    expect.stringContaining('Your turn!'),
  ]);
});

it('a zip is left in the computer’s turn, resumed, and graded on the words alone', async () => {
  const zip = await buildScorm({ ...activity, attributes: { ...attributes, graded: '' } });
  let visit = await launch(world, zip);
  await press(visit.frame, 'Spin', 'Z');
  visit = await launch(world, zip, await visit.leave());
  await press(visit.frame, 'Continue', 'Skip');
  await solve(visit.frame);
  expect([await visit.percent(), await textOf(visit.frame, '>>> [part=message]')]).toEqual([
    'Your grade 100%',
    'Robo wins this time. You solved it.',
  ]);
  expect(summary(await visit.leave())).toEqual(['completed', '100', 'transistor correct']);
});

it('the builder adds it under More options, and takes it out again', async () => {
  const builder = await world.open(world.site.file('builder.html'));
  await press(builder, 'Spin the wheel');
  await paste(builder, 'cat - It purrs\nowl - It hoots', '2 words');
  const menu = await field(builder, 'Play against the computer');
  expect(await menu.evaluate((select) => select.checkVisibility())).toBe(false);
  await press(builder, 'More options');
  async function hasRival(strength) {
    await menu.select(strength);
    await eventually(async () => expect(await menu.evaluate(({ value }) => value)).toBe(strength));
    const path = await builder.download('Download the SCORM zip');
    const zip = unzipSync(bytesOf(path));
    rmSync(path);
    return strFromU8(zip['index.html']).includes('You beat Robo!');
  }
  expect([await hasRival('easy'), await hasRival('')]).toEqual([true, false]);
});
