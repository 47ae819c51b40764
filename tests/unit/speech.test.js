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
    vi.stubGlobal('Audio', function (address) {
      Object.assign(this, { pause() {}, play: () => played.push(address) && play() });
    });
    const phrases = [{ answer: 'cat', audio: 'cat.mp3' }];
    let game = await mount({ phrases });
    await game.push('Say the word');
    expect([played, spoken]).toEqual([['https://school.example/a/cat.mp3'], []]);
    play = () => Promise.reject(new Error());
    await game.push('Say the word');
    expect([spoken.length, game.shown()[0]]).toEqual([1, 'guessing']);

    game = await mount({ phrases, speak: false });
    await game.push('Say the word');
    expect(game.shown()).toEqual(['studying', expect.stringContaining('The recording did not play.')]);
  });

  it('is shown first where its picture fails', async () => {
    const game = await mount({ phrases: [{ answer: 'cat', image: 'gone.png' }], speak: false, spell: true });
    expect(game.shown()[0]).toBe('spelling');
    game.view.screen.play.board.onImageError();
    expect(game.shown()[0]).toBe('studying');
  });

  it('tells a screen reader the misses left after each miss', async () => {
    const game = await mount({ speak: false, misses: '3' });
    await game.press('Z');
    expect(game.view.announcement[0]).toBe('There is no Z. Misses left: 2.');
  });
});
