import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { voiceFor } from '../../src/browser/voices';
import { fakeBrowser, wait } from './browser-double';

let voices, spoken;
beforeEach(() => {
  vi.useFakeTimers();
  [voices, spoken] = [[], []];
  const engine = { getVoices: () => voices, cancel() {}, speak: (utterance) => spoken.push(utterance) };
  vi.stubGlobal('speechSynthesis', Object.assign(new EventTarget(), engine));
  vi.stubGlobal('SpeechSynthesisUtterance', function (text) {
    this.text = text;
  });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const voice = (name, lang, localService = true) => ({
  name,
  voiceURI: name,
  lang,
  localService,
  default: true,
});

it.each([
  ['de', [voice('eSpeak German', 'de'), voice('Google Deutsch', 'de-DE', false)]],
  ['de', [voice('Eddy (Deutsch)', 'de-DE'), voice('Anna', 'de-DE')]],
  ['en', [voice('Albert', 'en-US'), voice('Daniel', 'en-GB')]],
  ['en', [voice('Zarvox', 'en-US'), voice('eSpeak English', 'en')]],
  ['en-GB', [voice('Samantha', 'en-US'), voice('English', 'en_gb')]],
  ['en', [voice('Deutsch', 'deu-DE-f000'), voice('English', 'eng-US-f000')]],
  ['zh', [voice('Sinji', 'zh-HK'), voice('Meijia', 'zh-TW'), voice('Tingting', 'zh-CN')]],
  ['zh', [voice('Cantonese', 'yue'), voice('Mandarin', 'cmn')]],
  ['zh-HK', [voice('Tingting', 'zh-CN'), voice('Sinji', 'zh-HK')]],
  ['no', [voice('Alva', 'sv-SE'), voice('Nora', 'nb-NO')]],
])('the voice for %s is the last of these (%#)', (lang, listed) => {
  voices = listed;
  expect(voiceFor(lang)).toBe(listed.at(-1));
});

it('Cantonese never reads Mandarin', () => {
  voices = [voice('Sinji', 'zh-HK')];
  expect(voiceFor('zh')).toBeUndefined();
});

describe('a word with no clue', () => {
  async function mount(properties) {
    const game = await fakeBrowser()
      .openTab()
      .mount('fill-blanks', {
        phrases: 'cat\nowl',
        inOrder: true,
        autostart: true,
        player: 'Ada',
        speak: true,
        ...properties,
      });
    await wait(1500);
    return Object.assign(game, {
      shown: () => [game.view.screen.step, game.view.screen.play.message.text],
      async push(label) {
        game.view.screen.play.actions.find((action) => action?.label === label).onPress();
        await wait();
      },
    });
  }

  it('is heard once voices arrive late, on asking or with the next word', async () => {
    let game = await mount();
    expect(game.shown()).toEqual(['studying', expect.stringContaining('no voice')]);
    voices = [voice('Daniel', 'en-GB')];
    await game.push('Try the sound');
    expect([spoken[0].text, game.shown()]).toEqual(['cat', ['guessing', 'Pick a letter.']]);

    voices = [];
    game = await mount();
    await game.press('HIDE', ...'cat');
    voices = [voice('Daniel', 'en-GB')];
    await game.push('Next');
    expect(game.shown()).toEqual(['guessing', 'Pick a letter.']);
  });

  it('is shown after a speech error, which can be retried and does not outlast the word', async () => {
    voices = [voice('Daniel', 'en-GB')];
    const game = await mount();
    for (const label of ['Say the word', 'Try the sound']) {
      await game.push(label);
      expect(game.shown()[0]).toBe('guessing');
      spoken.at(-1).onerror({ error: 'synthesis-failed' });
      expect(game.shown()).toEqual(['studying', expect.stringContaining('The voice did not work.')]);
    }
    await game.press('HIDE', ...'cat', 'NEXT');
    await game.push('Say the word');
    expect(spoken.map(({ text }) => text)).toEqual(['cat', 'cat', 'owl']);
  });

  it('plays its recording, and falls back on the voice, or else on showing it', async () => {
    voices = [voice('Daniel', 'en-GB')];
    const played = [];
    let play = () => Promise.resolve();
    vi.stubGlobal('Audio', function () {
      Object.assign(this, { pause() {}, play: () => played.push(this.src) && play() });
    });
    const phrases = [{ answer: 'cat', audio: 'cat.mp3' }];
    let game = await mount({ phrases });
    await game.push('Say the word');
    expect([played, spoken]).toEqual([['https://school.example/a/cat.mp3'], []]);
    play = () => Promise.reject(new Error());
    await game.push('Again, slowly');
    expect([spoken.length, game.shown()[0]]).toEqual([1, 'guessing']);

    game = await mount({ phrases, speak: false });
    await game.push('Say the word');
    expect(game.shown()).toEqual(['studying', expect.stringContaining('The recording did not play.')]);
  });

  it.each([{}, { spell: true }, { choose: true }, { test: true }])(
    'is shown first, with a notice, where its picture fails: %j',
    async (way) => {
      const game = await mount({ phrases: [{ answer: 'cat', image: 'gone.png' }], speak: false, ...way });
      expect(game.shown()[0]).not.toMatch('studying');
      game.view.screen.play.board.onImageError();
      expect(game.shown()).toEqual([
        expect.stringMatching('studying'),
        expect.stringContaining('The picture did not load.'),
      ]);
    },
  );

  it('is dictated in a test where its picture fails', async () => {
    voices = [voice('Daniel', 'en-GB')];
    const game = await mount({ phrases: [{ answer: 'cat', image: 'gone.png' }], speak: false, test: true });
    game.view.screen.play.board.onImageError();
    expect([game.shown()[0], await hear(game, 'Say the word')]).toEqual(['writing0', ['cat']]);
  });

  it('is shown first where its picture never arrives', async () => {
    const game = await mount({ phrases: [{ answer: 'cat', image: 'slow.png' }], speak: false });
    game.context.owner.shadowRoot = { querySelector: () => ({ complete: false }) };
    await wait(4000);
    expect(game.shown()[0]).toBe('guessing');
    await wait(1000);
    expect(game.shown()).toEqual(['studying', expect.stringContaining('The picture did not load.')]);
  });

  /** Presses the button, and lets each line end. */
  async function hear(game, label) {
    spoken.length = 0;
    await game.push(label);
    for (const utterance of spoken) utterance.onend();
    return spoken.map(({ text }) => text);
  }
  const labels = (game) => game.view.screen.play.actions.flatMap((action) => action?.label ?? []);

  it.each([
    [{ answer: 'knight', sentence: 'The knight rode away.' }, ['knight', 'The knight rode away.', 'knight']],
    [{ answer: 'moon', clue: 'The ____ is full.' }, ['moon', 'The moon is full.', 'moon']],
    [{ answer: 'moon', clue: 'Moon and stars' }, ['moon', 'Moon and stars', 'moon']],
    [{ answer: 'dog (m)', note: 'noun', sentence: 'A dog (big) barks.' }, ['dog', 'A dog barks.', 'dog']],
    [{ answer: 'moon', clue: 'It shines at night' }, ['moon']],
  ])('is dictated with its sentence, and more slowly the second time: %j', async (entry, lines) => {
    voices = [voice('Daniel', 'en-GB')];
    const game = await mount({ phrases: [entry], spell: true });
    expect(await hear(game, 'Say the word')).toEqual(lines);
    const { rate } = spoken[0];
    expect(await hear(game, 'Again, slowly')).toEqual(lines);
    expect(spoken[0].rate).toBeLessThan(rate);
  });

  it('is dictated in a test without `speak`, and is not heard over the next word', async () => {
    voices = [voice('Daniel', 'en-GB')];
    const game = await mount({
      phrases: [{ answer: 'cat', sentence: 'A cat.' }, 'owl'],
      speak: false,
      test: true,
    });
    await game.push('Say the word');
    await game.push('Next');
    spoken[0].onend();
    expect(spoken.map(({ text }) => text)).toEqual(['cat']);
  });

  it('is never spoken beforehand where its clue is a translation', async () => {
    voices = [voice('Daniel', 'en-GB'), voice('Thomas', 'fr-FR')];
    const properties = {
      phrases: [{ answer: 'chien', clue: 'dog', note: 'm' }],
      direction: 'both',
      clueLang: 'en',
    };
    const game = await fakeBrowser()
      .openTab()
      .mount(
        'fill-blanks',
        { ...properties, speak: true, inOrder: true, autostart: true, player: 'Ada' },
        { lang: 'fr', ownLang: 'fr' },
      );
    game.properties.uiLang = 'en';
    await game.set();
    game.push = async (label) =>
      game.view.screen.play.actions.find((action) => action?.label === label).onPress();
    const heard = async (label) => [...(await hear(game, label)), spoken[0].lang];
    expect([labels(game), await heard('Say the clue')]).toEqual([['Say the clue'], ['dog', 'en']]);
    await game.press(...'chien');
    expect(await heard('Say the word')).toEqual(['chien', 'fr']);
    await game.press('NEXT');
    expect([labels(game), await heard('Say the clue')]).toEqual([['Say the clue'], ['chien', 'fr']]);
  });

  it('tells a screen reader the misses left after each miss', async () => {
    const game = await mount({ speak: false, misses: '3' });
    await game.press('Z');
    expect(game.view.announcement[0]).toBe('There is no Z. Misses left: 2.');
  });
});
