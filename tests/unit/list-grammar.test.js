import fc from 'fast-check';
import { existsSync, readdirSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { importList } from '../../src/list-readers';
import { readAsGame } from '../../src/list-readers/as-game';
import { loadList } from '../../src/lists/load';
import { ListError } from '../../src/lists/refusal';
import frozen from '../fixtures/lists/grammar/expected.json';
import { brief, briefly, file, folder } from './list-brief';
import { ENCODINGS, inCodePage, workbook } from './list-files';

const SITE = 'https://school.example/';
const PARIS = file('grammar/lines-like-pairs.txt').toString().trim();
const JANUARY = frozen['lines-title.txt'].result;

afterEach(() => vi.unstubAllGlobals());

/** Serves these files, and the fixtures. Returns the names that were asked for. */
function serve(files = {}) {
  const asked = [];
  vi.stubGlobal('fetch', async (address) => {
    const name = decodeURIComponent(address.slice(SITE.length));
    asked.push(name);
    const body = files[name] ?? (existsSync(new URL(name, folder)) ? file(name) : 404);
    return typeof body === 'number' ? new Response('', { status: body }) : new Response(body);
  });
  return asked;
}

const readers = async () => importList;
const noReaders = () =>
  Promise.reject(new ListError('list-needs-readers', { name: `${SITE}list-readers.js` }));
const load = (source, getImportList) =>
  loadList({ lang: 'en', ...source }, new AbortController().signal, getImportList);
const summary = ({ entries, problems }) => [
  ...entries.map(briefly),
  ...problems.map(({ line, code }) => `${line}:${code}`),
];
const played = (source, getImportList = readers) => load(source, getImportList).then(summary);
const failure = (source, getImportList = readers) =>
  load(source, getImportList).then(summary, (error) => error);

describe('the grammar', () => {
  it.each(Object.entries(frozen))('reads %s without the list readers', async (name, { result, columns }) => {
    serve();
    const getImportList = vi.fn(readers);
    expect(await played({ address: `${SITE}grammar/${name}`, columns }, getImportList)).toEqual(result);
    expect(getImportList).not.toHaveBeenCalled();
  });

  it('has a frozen result for each fixture', () => {
    const names = readdirSync(new URL('grammar', folder)).filter((name) => !/^(expected|master)/.test(name));
    expect(Object.keys(frozen)).toEqual(expect.arrayContaining(names));
  });

  it('plays every plain line, in order, whatever the lines resemble', async () => {
    const line = fc
      .array(fc.constantFrom('Paris', 'the', 'Tower', 'of', 'owl', 'MAY', 'x-ray', 'l’été'), {
        minLength: 1,
        maxLength: 6,
      })
      .map((words) => words.join(' '));
    await fc.assert(
      fc.asyncProperty(fc.uniqueArray(line, { minLength: 1 }), fc.boolean(), async (lines, hasGap) => {
        const text = lines.join('\n').replace('\n', hasGap ? '\n\nan ' : '\nan ');
        const { entries } = await load({ text }, noReaders);
        expect(entries).toEqual([...new Set(text.split(/\n+/))].map((answer) => ({ answer })));
      }),
    );
  });

  it('counts the items of an array as its lines', async () => {
    const value = ['cat', { word: 'owl', clue: 'It hoots' }, undefined, 'cat'];
    expect(await played({ value }, noReaders)).toEqual(['cat', 'owl/It hoots', '3:no-letter', '4:repeat']);
  });

  it.each([
    ['list-empty', { text: '' }],
    ['list-empty', { text: '???\n!!!' }],
    ['list-no-address', { address: '' }],
    ['list-bad-columns', { text: 'cat', columns: 'file' }],
    ['list-not-text', { text: 'cat\0' }],
    ['list-web-page', { text: '<!DOCTYPE html><p>Not found' }],
    ['list-too-big', { text: 'é'.repeat(3e6) }],
    ['list-too-big', { address: `${SITE}big.txt` }],
    ['list-missing', { address: `${SITE}none.txt` }],
    ['list-gives-page', { address: `${SITE}page.txt` }],
  ])('refuses with %s by itself', async (code, source) => {
    serve({ 'big.txt': 'cat\n'.repeat(1.5e6), 'page.txt': '<html><body>Sign in</body></html>' });
    expect(await failure(source, noReaders)).toMatchObject({ code, reason: { key: code } });
  });
});

describe('a broken list', () => {
  it.each([
    ['list-server-error', '{"error":"Not found","status":404}'],
    ['list-server-error', '{"message":"Not Found","documentation_url":"https://x.example"}'],
    ['list-server-error', '{"detail":"Not found."}'],
    ['list-server-error', '{"error":{"code":403,"message":"Denied"}}'],
    ['list-server-error', '{"errors":[{"message":"Denied"}],"data":null}'],
    ['list-server-error', '{"title":"Not Found","status":404,"path":"/words"}'],
    ['list-server-error', '{"success":false,"reason":"Expired"}'],
    ['list-bad-json', '[owl, cat'],
    ['list-bad-json', '[owl, cat]'],
    ['list-bad-json', '{owl, cat}'],
    ['list-bad-json', '[\n  owl,\n  cat\n]'],
  ])('is refused with %s by a game and by importList: %j', async (code, text) => {
    expect(await failure({ text }, noReaders)).toMatchObject({ code });
    await expect(importList(text)).rejects.toMatchObject({ code });
  });

  it.each([
    ['word,clue\nowl,"a bird\ncat,pet', 2],
    ['cat\n"owl\nhen', 2],
    ['"owl, cat, hen', 1],
    ['"owl", "cat"]', 1],
  ])('is reported by a game and by importList: %j', async (text, line) => {
    expect(await played({ text }, noReaders)).toContain(`${line}:unclosed`);
    expect(await brief(text)).toContain(`${line}:unclosed`);
  });

  it.each([
    ['{"Errors": ["typo"]}', ['typo//Errors']],
    ['12" pizza\n"Hello" there\nowl', ['12" pizza', '"Hello" there', 'owl']],
  ])('is not %j', async (text, wanted) => {
    expect(await played({ text }, noReaders)).toEqual(wanted);
  });
});

describe('a list outside the grammar', () => {
  it.each([
    'Pets:\ncat\ndog\nBirds:\nowl\nhen',
    'Pets\ncat\ndog\n\nBirds\nowl\nhen',
    'Pets\n1. cat\n2. dog\nBirds\n1. owl\n2. hen',
    'Week 3\ncat\ndog\nowl',
    'Learn these for Friday.\napple\nbanana\npear',
    'cat\na pet that purrs\n\nowl\na bird that hoots',
    '- Pets\n  - cat\n  - dog\n- Birds\n  - owl',
    'cat => pet\nowl => bird',
    'owl\nlion | roars\neel\ncat',
    'cat - a pet, owl - a bird',
    'tiger,A big cat;owl,A night bird;otter,It swims',
    'English,French\nhorse,cheval',
    'Word,Clue,Word,Clue\ncat,pet,owl,bird',
    'Pets,cat,purrs\nPets,dog,barks\nBirds,owl,hoots\nBirds,hen,lays',
    'Zoo;lion\nZoo;bear\nFarm;cow\nFarm;hen',
    'Which bird hoots?,owl\nWhich pet purrs?,cat',
    '1001,cat\n1007,dog',
    'Topic,Word\nPets,cat\n,dog\nBirds,owl\n,hen',
    'tiger\tA big cat\nwith stripes\nowl\tA bird',
    'otter\n<b>heron</b>',
    '[["owl", "It hoots"]]',
    ...['anki.txt', 'glossary.xml', 'cases/quiz.gift', 'cases/handout.txt'].map((name) => `${file(name)}`),
  ])('goes to the list readers: %j', async (text) => {
    expect(await failure({ text }, noReaders)).toMatchObject({ code: 'list-needs-readers' });
    const result = await load({ text }, readers);
    expect(result.entries).toEqual((await importList(text)).entries);
    expect(readAsGame(text)).toEqual(result);
  });

  it.each(['excel-german.csv', 'excel-unicode.txt', 'office/book.xlsx', 'office/tables.docx'])(
    'is read from %s',
    async (name) => {
      serve();
      const { entries } = await load({ address: SITE + name }, readers);
      expect(entries).toEqual((await importList(file(name))).entries);
    },
  );

  it('names the missing file, and the cure', async () => {
    serve();
    const error = await failure({ address: `${SITE}office/book.xlsx` }, noReaders);
    expect(error).toBeInstanceOf(ListError);
    expect(error.reason).toEqual({ key: 'list-needs-readers', values: { name: `${SITE}list-readers.js` } });
    expect(error.message).toMatch(/list-readers\.js.* beside the game’s script/);
  });

  it('keeps its plain lines in another encoding, in a sheet and under a heading', async () => {
    const inSheet = (text) => workbook({ Sheet1: text.split('\n').map((line) => (line ? [line] : [])) });
    for (const save of [...Object.values(ENCODINGS), inSheet]) {
      serve({ paris: save(PARIS), january: save('January\n\nbecause\nfriend\nisland') });
      expect(await played({ address: `${SITE}paris` })).toEqual(PARIS.split('\n'));
      expect(await played({ address: `${SITE}january` })).toEqual(JANUARY);
    }
    const { entries } = await load({ text: `${PARIS}\nPage 1\n©2026` }, readers);
    expect(entries.map(briefly)).toEqual(PARIS.split('\n'));
  });

  it('is in the code page of its language', async () => {
    serve({ 'words.txt': inCodePage('їжак', 'windows-1251') });
    expect(await played({ address: `${SITE}words.txt`, lang: 'uk' })).toEqual(['їжак']);
  });

  it('may be a document of up to 15 MB', async () => {
    const padded = (size) => Buffer.concat([workbook({ Sheet1: [['cat']] }), Buffer.alloc(size)]);
    const sizeOf = async () => async (data) => ({
      entries: [{ answer: `${data.length >> 20} MB` }],
      problems: [],
    });
    serve({ large: padded(14 << 20), larger: padded(15 << 20) });
    expect(await played({ address: `${SITE}large` }, sizeOf)).toEqual(['14 MB']);
    expect(await failure({ address: `${SITE}larger` }, sizeOf)).toMatchObject({ code: 'list-too-big' });
  });

  it('is refused with the game’s own error, whatever another script throws', async () => {
    const throwing = (error) => async () => () => Promise.reject(error);
    const problems = [{ line: 2, code: 'no-letter', message: 'Left out.' }];
    const wide = { code: 'list-too-wide', reason: { values: { line: '3' } }, problems };
    const errors = await Promise.all(
      [wide, new TypeError('Broken')].map((error) => failure({ text: 'a => b' }, throwing(error))),
    );
    expect(errors).toEqual([expect.any(ListError), expect.any(ListError)]);
    expect(errors).toMatchObject([
      wide,
      { code: 'list-unreadable', reason: { values: { cause: 'Broken' } } },
    ]);
  });

  it('is refused with the readers’ own cause', async () => {
    const text = '<?xml version="1.0"?><rss/>';
    expect((await failure({ text })).message).toMatch(/could not be read\. This XML file is not/);
    expect(() => readAsGame(text)).toThrow(/could not be read\. This XML file is not/);
  });
});

describe('a master list outside the grammar', () => {
  const address = `${SITE}Master.txt`;

  it('has files in any form, and fetches each once', async () => {
    const files = {
      'Master.txt': 'Sights\nZoo.xlsx\nTiere',
      'Sights.txt': PARIS,
      'Zoo.xlsx': workbook({ Sheet1: [['owl']] }),
      'Tiere.txt': inCodePage('Bär', 'windows-1252'),
    };
    const asked = serve(files);
    const sights = PARIS.split('\n').map((line) => `${line}//Sights`);
    expect(await played({ address })).toEqual([...sights, 'owl//Zoo', 'Bär//Tiere']);
    expect(asked).toEqual(Object.keys(files));
    expect(await failure({ address }, noReaders)).toMatchObject({ code: 'list-needs-readers' });
  });

  it('may be in another encoding itself, and stops where a file may load next time', async () => {
    const master = inCodePage('Vögel\nPets', 'windows-1252');
    serve({ 'Master.txt': master, 'Vögel.txt': 'Eule' });
    expect(await played({ address })).toEqual(['Eule//Vögel', '2:category-missing']);
    serve({ 'Master.txt': master, 'Vögel.txt': 'Eule', 'Pets.txt': 503 });
    expect(await failure({ address })).toMatchObject({ code: 'list-host-down' });
  });
});

it('importList says so where it pairs or drops plain lines, and offers them as they are', async () => {
  for (const text of [PARIS, 'January\n\nbecause\nfriend\nisland']) {
    const { problems, alternatives } = await importList(text);
    expect(problems).toContainEqual(expect.objectContaining({ code: 'ambiguous' }));
    expect(alternatives.map(({ entries }) => entries.map(briefly))).toContainEqual(text.split(/\n+/));
  }
});

it('readAsGame gives what a game gives for any text', async () => {
  const unit = fc.constantFrom(...'aB1 \n\n\t,;:|"[]{}-•#<', ' - ', 'word', 'clue', 'owl');
  await fc.assert(
    fc.asyncProperty(
      fc.string({ unit, maxLength: 20, size: 'max' }),
      fc.constantFrom(undefined, 'answer', 'clue,answer'),
      async (text, columns) => {
        const codeOf = ({ code }) => code;
        const inGame = await load({ text, columns }, readers).catch(codeOf);
        expect(inGame).not.toBe('list-unreadable');
        expect(await (async () => readAsGame(text, columns))().catch(codeOf)).toEqual(inGame);
      },
    ),
    { numRuns: 500 },
  );
});
