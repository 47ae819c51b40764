import { describe, expect, it } from 'vitest';
import { importList } from '../../src/list-readers';
import { decodeText } from '../../src/list-readers/decode';
import { ENCODINGS, inCodePage } from './list-files';

const lines = (words) => words.replaceAll(' ', '\r\n');
const RUSSIAN = lines('кошка собака дом школа книга солнце молоко ёжик');

describe('a code page', () => {
  it.each([
    ['fr', 'windows-1252', 'cœur d’été'],
    ['en', 'windows-1252', 'café'],
    ['fr', 'windows-1252', 'où'],
    // chardet ranks a Central European encoding first for this one.
    ['it', 'windows-1252', 'città caffè più virtù'],
    ['pl', 'windows-1250', 'żółć'],
    ['cs', 'windows-1250', 'kočka řeka'],
    ['hr', 'windows-1250', 'mačka đak'],
    ['lt', 'windows-1257', 'katė ąžuolas'],
    ['ru', 'windows-1251', RUSSIAN.replaceAll('\r\n', ' ')],
    ['uk-UA', 'windows-1251', 'їжак'],
    ['el', 'windows-1253', 'γάτα'],
    ['tr', 'windows-1254', 'ışık'],
    ['he', 'windows-1255', 'מים'],
    ['ar', 'windows-1256', 'باب'],
    ['th', 'windows-874', 'แมว'],
  ])('of %s, %s, gives “%s”', async (lang, encoding, words) => {
    const { entries } = await importList(inCodePage(lines(words), encoding), { lang });
    expect(entries.map(({ answer }) => answer)).toEqual(words.split(' '));
  });

  it('of another alphabet is found without a language', () => {
    expect(decodeText(inCodePage(RUSSIAN, 'windows-1251'))).toEqual({
      text: RUSSIAN,
      encoding: 'windows-1251',
    });
  });

  it.each([
    ['windows-1250', 'steady;stały cat;kot'],
    ['windows-1250', 'search;hľadať something;niečo'],
    ['windows-1254', 'carcass;leşler remark;açıklama'],
    ['windows-1252', 'Alþingi þýðing maður lýðveldi'],
  ])('%s is found without a language in “%s”', (encoding, words) =>
    expect(decodeText(inCodePage(lines(words), encoding)).text).toBe(lines(words)),
  );

  it('is reported where it stays garbled', async () => {
    const { problems } = await importList(inCodePage(lines('cat;кошка'), 'windows-1251'));
    expect(problems).toMatchObject([{ code: 'encoding', line: 1 }]);
  });

  it('is found by the language where English clues outweigh the words', () => {
    const text = RUSSIAN.replace(/$/gm, ';It is one of the words for the test');
    expect(decodeText(inCodePage(text, 'windows-1251'), 'ru').text).toBe(text);
  });
});

describe.each(Object.entries(ENCODINGS))('%s', (_, save) => {
  it.each(['ox', 'é', '猫', 'café;the one in the station, at the end of the line and to the left'])(
    'gives “%s”, whatever the language',
    (text) => {
      for (const lang of ['en', 'ru', 'ja']) expect(decodeText(save(text), lang).text).toBe(text);
    },
  );

  it('keeps an accent that comes long after the start', () => {
    const text = `${'cat\n'.repeat(20_000)}café`;
    expect(decodeText(save(text)).text).toBe(text);
  });
});

it('reads Windows-1252 whose first accent comes long after the start', () => {
  const text = `${'cat\n'.repeat(20_000)}café`;
  expect(decodeText(inCodePage(text, 'windows-1252')).text).toBe(text);
});

it('calls plain ASCII UTF-8', () => {
  expect(decodeText(Buffer.from('cat\ndog')).encoding).toBe('utf-8');
});

it('refuses UTF-16 without a byte order mark, and UTF-32', async () => {
  const utf32 = new Uint32Array([0xfeff, 99, 97, 116]);
  for (const bytes of [Buffer.from('cat\ndog', 'utf16le'), utf32])
    await expect(importList(bytes)).rejects.toMatchObject({ code: 'list-not-text' });
});
