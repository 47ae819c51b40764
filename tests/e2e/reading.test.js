import { describe, expect, it } from 'vitest';
import { buildHtml } from '../../dist/esm/publish.js';
import { expectText } from './builder.js';
import { axeViolations, eventually, find, press, textOf, useChromium } from './chromium.js';

const world = useChromium();
const READING = 'Easier reading';

/** Runs in the page, in place of the device's voices. */
function listen(voices) {
  window.heard = [];
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, voice }) => window.heard.push(`${voice.name}: ${text}`);
}

const VOICES = [
  { name: 'Network', lang: 'en-US', localService: false, default: true },
  { name: 'espeak English', lang: 'en-GB', localService: true, default: false },
  { name: 'Network', lang: 'de-DE', localService: false, default: false },
];

async function open(game, attributes) {
  const page = await world.open();
  await page.evaluateOnNewDocument(listen, VOICES);
  await page.goto(
    world.site.url(world.site.write('reading.html', await buildHtml({ game, title: 'Reading', attributes }))),
  );
  await find(page, '>>> .bar');
  return page;
}

const isOn = async (page) => !!(await (await find(page, '>>> .bar')).$('.reads[aria-pressed=true]'));
const styleOf = (page, selector) =>
  page.$eval(`>>> ${selector}`, (element) => {
    const { letterSpacing, wordSpacing, fontSize } = getComputedStyle(element);
    return [letterSpacing, wordSpacing, fontSize].map((length) => parseFloat(length) || 0);
  });

async function rename(page, button, name) {
  await press(page, button);
  await page.keyboard.type(`${name}\n`);
  await expectText(page, '>>> .player bdi', name);
}

describe('the reading button', () => {
  it.each([
    ['wheel-of-fortune', { phrases: 'owl | It hoots' }, '[part=clue]'],
    ['fill-blanks', { phrases: 'owl | It hoots', autostart: '', player: 'Ada' }, '[part=clue]'],
    ['rock-paper-scissors', {}, '[part=message] p'],
  ])('in %s spaces and enlarges the text, on a softer background', async (game, attributes, selector) => {
    const page = await open(game, attributes);
    const background = () => page.$eval('>>> .game', (box) => getComputedStyle(box).backgroundColor);
    const [[, , size], before] = [await styleOf(page, selector), await background()];
    await press(page, READING);
    const [letters, words, larger] = await styleOf(page, selector);
    expect([letters / larger, words / larger]).toEqual([expect.closeTo(0.1), expect.closeTo(0.2)]);
    expect(larger).toBeGreaterThan(size * 1.1);
    expect([(await background()) === before, await axeViolations(page)]).toEqual([false, []]);
  });

  it.each([
    ['ar', 'قطة | حيوان أليف'],
    ['en', 'cat | حيوان أليف'],
    ['hi', 'कमल | एक फूल'],
  ])('spaces only the words of a joined script, with lang="%s"', async (lang, phrases) => {
    const page = await open('wheel-of-fortune', { lang, phrases, 'ui-lang': 'en' });
    await press(page, READING);
    const [letters, words] = await styleOf(page, '[part=clue]');
    expect([letters, words > 0]).toEqual([0, true]);
  });

  it('is remembered for a child who adds her name, and not for the next child', async () => {
    const page = await open('wheel-of-fortune', { phrases: 'owl' });
    await press(page, READING);
    await rename(page, 'Add your name', 'Ada');
    await page.reload();
    const seen = [await isOn(page)];
    await rename(page, 'Not you?', 'Ben');
    seen.push(await isOn(page));
    await rename(page, 'Not you?', 'ada');
    seen.push(await isOn(page));
    await press(page, 'Not you?', 'Play without a name');
    expect([...seen, await isOn(page)]).toEqual([true, false, true, false]);
  });

  it('keeps the focus while the speech bubble appears beside it', async () => {
    const page = await open('wheel-of-fortune', { phrases: 'owl | It hoots' });
    await press(page, READING);
    await find(page, '>>> .aloud');
    expect(await textOf(page, '>>> button:focus')).toBe(READING);
  });

  it('is forgotten with a child who has no name', async () => {
    const page = await open('wheel-of-fortune', { phrases: 'owl' });
    await press(page, READING);
    const before = await isOn(page);
    await page.reload();
    expect([before, await isOn(page)]).toEqual([true, false]);
  });
});

describe('the clue', () => {
  const phrases = JSON.stringify([
    { answer: 'owl', clue: 'The owl (m) hoots (mostly late at night)', note: 'noun' },
    { answer: 'banana', clue: 'Peel a b_n_na [pl.] first' },
  ]);

  it('is read once as it comes and again at a press, with no answer, gap or note', async () => {
    const page = await open('wheel-of-fortune', { phrases, rounds: '2', 'in-order': '' });
    await press(page, READING, 'Instructions', 'Back', 'Read the clue aloud');
    await press(page, 'Solve', 'O', 'W', 'L', 'Check', 'Next');
    const first = 'espeak English: The , hoots (mostly late at night)';
    await eventually(async () =>
      expect(await page.evaluate('heard')).toEqual([first, first, 'espeak English: Peel a , first']),
    );
  });

  it('is never sent to a voice on the network', async () => {
    const page = await open('wheel-of-fortune', { phrases, lang: 'de', 'ui-lang': 'en' });
    await press(page, READING, 'Read the clue aloud');
    await expectText(page, '>>> h2', 'This device has no voice for this language.');
    expect(await page.evaluate('heard')).toEqual([]);
  });
});
