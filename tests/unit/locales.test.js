import { describe, expect, it } from 'vitest';
import {
  coverageOf,
  faultsIn,
  localeFaults,
  PUPIL_ENGLISH as english,
  PUPIL_TEMPLATE,
} from '../../scripts/build/locale-checks.js';
import { LOCALES, readLocale, splitName, tableOf, translationOf } from '../../scripts/build/locales.js';
import { readText } from '../../scripts/project.js';
import { handoutTexts } from '../../src/builder/texts';
import { GAMES } from '../../src/games';
import { addLocale } from '../../src/locales/registry';
import { formatNumber } from '../../src/locales/translate';
import { createTranslator } from '../../src/locales/translator';
import { playerTexts } from '../../src/player/texts';
import { localeOf } from '../../src/publish/activity';
import { linkTexts, pageTexts } from '../../src/publish/texts';

/** The README promises these whole. Any other language may be partial. */
const WHOLE = ['ar', 'de', 'es', 'fr', 'it', 'nl', 'pl', 'pt', 'tr', 'uk', 'zh'];

for (const lang of LOCALES) addLocale(lang, translationOf(lang));

const say = (lang, ...args) =>
  createTranslator(lang, english)
    .t(...args)
    .replace(/[\u2068\u2069]/g, '');

describe('locales', () => {
  it('have only known keys, with the English gaps', () => {
    expect(localeFaults()).toEqual([]);
  });

  it.each(WHOLE)('%s has every text for pupils, and plural forms where the template has them', (lang) => {
    expect(coverageOf(lang, 'pupil').missing).toEqual([]);
    const plain = Object.keys(readLocale(lang, 'pupil')).filter((name) => !splitName(name).plural);
    expect(plain.filter((key) => !(key in PUPIL_TEMPLATE))).toEqual([]);
  });

  it('give no two games, or a game and the player, different texts under one key', () => {
    for (const texts of [
      ...GAMES.map(({ definition }) => definition.texts),
      playerTexts,
      linkTexts,
      pageTexts,
      handoutTexts,
    ])
      expect(english).toMatchObject(texts);
  });

  it('have a template that reads back as the English texts', () => {
    expect(tableOf(PUPIL_TEMPLATE, 'en')).toEqual(english);
  });

  it('translate the message that the browser check has', () => {
    expect(readText('www/browser-check.js')).toContain(`'${pageTexts.browserTooOld}'`);
  });

  it.each(['zh', 'zh-CN', 'zh-Hans', 'zh_Hans_CN'])('find Simplified Chinese for %s', (lang) => {
    expect(say(lang, 'askTitle')).toBe('开始之前');
    expect(localeOf({ attributes: { lang } }, (name) => LOCALES.includes(name))).toBe('zh');
  });

  it('pick the plural of the language', () => {
    expect([0, 1, 2].map((count) => say('fr', 'balloons', { count }))).toEqual([
      'Il reste 0 ballon à l’ours.',
      'Il reste 1 ballon à l’ours.',
      'Il reste 2 ballons à l’ours.',
    ]);
    expect(
      new Set([0, 1, 2, 3, 11, 100].map((count) => say('ar', 'balloons', { count }).replace(/\p{N}/gu, '')))
        .size,
    ).toBe(6);
  });

  it('group English digits as Intl does', () => {
    for (const number of [0, 999, 1000, 12_345, 1_000_000, -1200, 1234.5])
      expect(formatNumber(number, 'en')).toBe(number.toLocaleString('en'));
  });

  it('format numbers for the region', () => {
    expect(['en', 'de', 'pt-BR'].map((lang) => say(lang, 'money', { amount: 12500 }))).toEqual([
      '$12,500',
      '12.500\u00a0$',
      '$12.500',
    ]);
  });

  it('fall back to English, and run Arabic right to left', () => {
    expect(['tlh', '!!', 'AR_eg'].map((lang) => createTranslator(lang, english))).toMatchObject([
      { lang: 'en' },
      { lang: 'en' },
      { lang: 'ar-EG', dir: 'rtl' },
    ]);
  });

  it('leave a player’s text as text', () => {
    expect(say('en', 'answerWas', { answer: '{answer} $& <b>' })).toBe('The answer was “{answer} $& <b>”.');
  });
});

describe('a partly translated language', () => {
  const ENGLISH = { play: 'Play', left: { one: '{count} try', other: '{count} tries' } };
  const translator = (lang, json) =>
    createTranslator(lang, ENGLISH, undefined, new Map([[lang, tableOf(json, lang)]])).t;

  it('shows English for a text that is absent or empty', () => {
    expect(
      [{}, { play: '' }, { play: ' ' }, { play: 'Spela' }].map((json) => translator('sv', json)('play')),
    ).toEqual(['Play', 'Play', 'Play', 'Spela']);
  });

  it.each([
    // French would call 0 `one`, and Russian 21.
    ['no form', 'fr', {}, ['0 tries', '1 try', '3 tries', '21 tries']],
    [
      'empty forms',
      'ru',
      { left_one: '', left_few: '', left_many: '' },
      ['0 tries', '1 try', '3 tries', '21 tries'],
    ],
    [
      'a form to go',
      'ru',
      { left_one: 'A', left_few: '', left_many: 'C', left_other: 'D' },
      ['0 tries', '1 try', '3 tries', '21 tries'],
    ],
    ['no form for fractions', 'ru', { left_one: 'A', left_few: 'B', left_many: 'C' }, ['C', 'A', 'B', 'A']],
    ['no form for millions', 'fr', { left_one: 'A', left_many: '', left_other: 'B' }, ['A', 'A', 'B', 'B']],
    [
      '`many` in place of `other`',
      'es',
      { left_one: 'A', left_many: 'B', left_other: '' },
      ['B', 'A', 'B', 'B'],
    ],
    ['its only form', 'ja', { left_other: '{{count}}回' }, ['0回', '1回', '3回', '21回']],
  ])('counts rightly with %s', (_, lang, json, expected) => {
    expect([0, 1, 3, 21].map((count) => translator(lang, json)('left', { count }))).toEqual(expected);
  });
});

describe('a translator’s mistake', () => {
  const ENGLISH = { hello: 'Hello, {{name}}', left_one: 'One try', left_other: '{{count}} tries' };

  it.each([
    [{ helo: 'Hej' }, '“helo” is not a key'],
    [{ constructor: 'Hej' }, '“constructor” is not a key'],
    [{ left_plural: '{{count}}' }, '“left_plural” is not a key'],
    [{ left: { one: 'Ett' } }, '“left” must be a string'],
    [{ hello: 'Hej, {name}' }, '“hello” lacks {{name}}'],
    [{ hello: 'Hej, {{namn}}' }, '“hello” has {{namn}}, which the English text lacks'],
    [{ hello_one: 'Hej, {{name}}' }, '“hello_one” has no count'],
    [{ left_other: 'Flera' }, '“left_other” lacks {{count}}'],
  ])('is named in %j', (json, fault) => {
    expect(faultsIn(json, ENGLISH)).toEqual([expect.stringContaining(fault)]);
  });

  it('is not an empty text, or a number that is spelled out', () => {
    expect(faultsIn({ hello: '', left_two: 'Två', left_other: '{{count}}' }, ENGLISH)).toEqual([]);
  });
});
