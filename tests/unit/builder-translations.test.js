import { describe, expect, it } from 'vitest';
import { LOCALES } from '../../scripts/build/locales.js';
import { chooseLanguage, translator } from '../../src/builder/translate';
import { TRANSLATIONS } from '../../src/builder/translations';
import { phrase } from '../../src/locales/phrase';
import { localeOf } from '../../src/publish/activity';
import { builderTexts } from './builder-texts.js';

const gapsOf = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join();

describe('the builder', () => {
  const english = Object.fromEntries(builderTexts().map((text) => [text, gapsOf(text)]));

  it.each(Object.keys(TRANSLATIONS))('has every text in %s, with the same gaps, and no other', (lang) => {
    const forms = (text) => (typeof text === 'string' ? [text] : Object.values(text));
    const gaps = Object.entries(TRANSLATIONS[lang]).map(([key, text]) => [
      key,
      [...new Set(forms(text).map(gapsOf))].join(' or '),
    ]);
    expect(Object.fromEntries(gaps)).toEqual(english);
  });

  it('speaks only languages that the games do', () => {
    expect(LOCALES).toEqual(expect.arrayContaining(Object.keys(TRANSLATIONS)));
  });

  it('follows the first of the browser’s languages that it has', () => {
    expect([['pl', 'pt-BR', 'en'], ['ja'], []].map(chooseLanguage)).toEqual(['pt-BR', 'en', 'en']);
  });

  it('picks plurals, translates a phrase inside a phrase, and leaves the teacher’s text as it is', () => {
    const label = phrase('{count} file was removed.|{count} files were removed.', { count: 0 });
    expect(['en', 'fr'].map((lang) => translator(lang)('Undone: {label}', { label }))).toEqual([
      'Undone: 0 files were removed.',
      'Annulé : 0 fichier a été retiré.',
    ]);
    expect(translator('fr')('Only {name}', { name: 'Word' })).toBe('Seulement Word');
  });
});

it('an export takes a region’s own locale where there is one, and else its language’s', () => {
  const activity = { attributes: { 'ui-lang': 'pt_br' } };
  expect(
    [['pt', 'pt-BR'], ['pt'], []].map((all) => localeOf(activity, (name) => all.includes(name))),
  ).toEqual(['pt-BR', 'pt', undefined]);
});
