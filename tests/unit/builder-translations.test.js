import { describe, expect, it } from 'vitest';
import { coverageOf } from '../../scripts/build/locale-checks.js';
import { teacherTexts, translationOf } from '../../scripts/build/locales.js';
import { messageOfError, messageOfProblem } from '../../src/builder/failures';
import { readRecords } from '../../src/builder/storage/migration';
import { chooseLanguage, translator } from '../../src/builder/translate';
import { openOffers } from '../../src/builder/words/read-source';
import { withMessageKeys } from '../../src/builder/storage/old-messages';
import { ImportError, note } from '../../src/list-readers/refusal';
import { ListError } from '../../src/lists/refusal';
import { addLocale } from '../../src/locales/registry';
import { msg } from '../../src/locales/teacher';
import { localeOf } from '../../src/publish/activity';
import { playerUrl } from '../../src/publish/link';
import { PackingError } from '../../src/publish/packing';

import { LIBRARY_TEXTS, literalsInSource } from './builder-texts.js';

addLocale('fr', translationOf('fr'));

const TEXTS = teacherTexts();

describe('the builder', () => {
  it.each(['ar', 'de', 'es', 'fr', 'pt'])('has every text in %s', (lang) => {
    expect(coverageOf(lang, 'teacher').missing).toEqual([]);
  });

  it('uses every key of locales/en/teacher.json', () => {
    const literals = literalsInSource();
    expect(Object.keys(TEXTS.en).filter((key) => !literals.has(key) && !(key in LIBRARY_TEXTS))).toEqual([]);
  });

  it('says in English what the libraries say', () => {
    expect(TEXTS.en).toMatchObject(LIBRARY_TEXTS);
  });

  it('translates the libraries’ failures, which stay English for a program', async () => {
    const errors = [
      new ListError('list-too-wide', { line: 3 }),
      new ImportError('xml-cut-short'),
      new PackingError('large'),
      await playerUrl('file:///play.html', {}).catch((error) => error),
    ];
    for (const error of errors) {
      expect(translator('en')(messageOfError(error))).toBe(error.message);
      expect(translator('fr')(messageOfError(error))).not.toBe(error.message);
    }
    expect(translator('fr')(messageOfError(new Error('No {room}')))).toBe('No {room}');
    expect(translator('fr')(messageOfProblem(note('unused-pictures', 1, { count: 2 })))).toMatch(
      /^Images.*2/,
    );
  });

  it('follows the first of the browser’s languages that it has', () => {
    expect([['tlh', 'pt-BR', 'en'], ['tlh'], []].map(chooseLanguage)).toEqual(['pt-BR', 'en', 'en']);
  });

  it('picks plurals, translates a message inside a message, and leaves the teacher’s text as it is', () => {
    const label = msg('filesRemoved', { count: 0 });
    expect(['en', 'fr'].map((lang) => translator(lang)('undone', { label }))).toEqual([
      'Undone: 0 files were removed.',
      'Annulé : 0 fichier a été retiré.',
    ]);
    expect(translator('fr')('onlyCategory', { name: 'Word' })).toBe('Seulement Word');
  });
});

describe('a message that was stored as its English text', () => {
  it('is translated in a source’s notes', () => {
    const notes = {
      assumed: { columns: ['answer'] },
      problems: [],
      offers: [
        {
          id: 'no-category',
          prefer: ['no-category'],
          taken: { text: 'a column that repeats is the category' },
          other: { text: '“{separator}” parts the columns', values: { separator: ';' } },
        },
      ],
      refusal: {
        text: 'Line {line} has more than the limit of 1,000 columns. Put one word on each line.',
        values: { line: 3 },
      },
    };
    const [source] = readRecords([{ version: 3, id: 'a', sources: [{ id: 'b', text: 'cat', notes }] }])
      .records.a.sources;
    expect(source.notes).toMatchObject({
      offers: [
        { taken: { key: 'readingCategory' }, other: { key: 'readingSeparator', values: { separator: ';' } } },
      ],
      refusal: { key: 'pupil:list-too-wide', values: { line: 3 } },
    });
    expect(openOffers({ ...source, only: 'Pets' })).toEqual([]);
  });

  it('is translated inside another, or stays English where the text is gone', () => {
    const refusals = [
      {
        text: '{text} The whole list is in the bin.',
        values: {
          text: { text: '{count} file was removed.|{count} files were removed.', values: { count: 2 } },
        },
      },
      { text: '{count} hat fell.|{count} hats fell.', values: { count: 1 } },
    ];
    expect(refusals.map((refusal) => translator('fr')(withMessageKeys({ refusal }).refusal))).toEqual([
      expect.stringMatching(/^2 fichiers ont été retirés\. .*corbeille/),
      '1 hat fell.',
    ]);
  });
});

it('an export takes a region’s own locale where there is one, and else its language’s', () => {
  const activity = { attributes: { 'ui-lang': 'pt_br' } };
  expect(
    [['pt', 'pt-BR'], ['pt'], []].map((all) => localeOf(activity, (name) => all.includes(name))),
  ).toEqual(['pt-BR', 'pt', undefined]);
});
