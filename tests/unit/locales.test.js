import { describe, expect, it } from 'vitest';
import { LOCALES, translationOf } from '../../scripts/build/locales.js';
import { GAMES } from '../../src/games';
import { addLocale } from '../../src/locales/registry';
import { formatNumber } from '../../src/locales/translate';
import { playerTexts } from '../../src/player/texts';
import { linkTexts } from '../../src/publish/texts';
import { createTranslator } from '../../src/locales/translator';

const english = Object.assign(
  { ...playerTexts, ...linkTexts },
  ...GAMES.map(({ definition }) => definition.texts),
);
const locales = LOCALES.map((lang) => [lang, translationOf(lang)]);
for (const [lang, table] of locales) addLocale(lang, table);

const gapsOf = (text) => [...new Set((text.other ?? text).match(/\{\w+\}/g))].sort();
const say = (lang, ...args) =>
  createTranslator(lang, english)
    .t(...args)
    .replace(/[\u2068\u2069]/g, '');

describe('locales', () => {
  it.each(locales)('%s has every text, with the same gaps', (_, table) => {
    const gaps = (texts) =>
      Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, gapsOf(text)]));
    expect(gaps(table)).toEqual(gaps(english));
  });

  it('give no two games different texts under one key', () => {
    for (const { definition } of GAMES) expect(english).toMatchObject(definition.texts);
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
    expect(['is', '!!', 'AR_eg'].map((lang) => createTranslator(lang, english))).toMatchObject([
      { lang: 'en' },
      { lang: 'en' },
      { lang: 'ar-EG', dir: 'rtl' },
    ]);
  });

  it('leave a player’s text as text', () => {
    expect(say('en', 'answerWas', { answer: '{answer} $& <b>' })).toBe('The answer was “{answer} $& <b>”.');
  });
});
