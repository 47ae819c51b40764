import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { crc32, deflateRawSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { unzipped } from '../../src/builder/drops/folders';
import { importList } from '../../src/list-readers';
import { brief, file, refusal } from './list-brief';
import { claiming, workbook } from './list-files';

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);

/** As a writer to a pipe makes it: each file's checksum and sizes follow its data (APPNOTE 4.3.9). */
function streamed(files, { isStored = false, hasSignature = true } = {}) {
  const [parts, directory] = [[], []];
  let offset = 0;
  for (const [path, bytes] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), isStored ? bytes : deflateRawSync(bytes)];
    const start = Buffer.from([20, 0, 8, 0, isStored ? 0 : 8, 0, 0, 0, 33, 0]);
    const sizes = words(crc32(bytes), data.length, bytes.length);
    const signature = Buffer.from(hasSignature ? 'PK\x07\x08' : '');
    parts.push(
      Buffer.concat([
        Buffer.from('PK\x03\x04'),
        start,
        words(0, 0, 0, name.length),
        name,
        data,
        signature,
        sizes,
      ]),
    );
    directory.push(
      Buffer.from('PK\x01\x02\x14\x00'),
      start,
      sizes,
      words(name.length),
      Buffer.alloc(10),
      words(offset),
      name,
    );
    offset += parts.at(-1).length;
  }
  const end = words(0, parts.length * 0x10001, Buffer.concat(directory).length, offset);
  return Buffer.concat([...parts, ...directory, Buffer.from('PK\x05\x06'), end, Buffer.alloc(2)]);
}

const flipped = (zip, bit) =>
  Uint8Array.from(zip, (byte, at) => (at === bit >> 3 ? byte ^ (1 << (bit % 8)) : byte));
const partsOf = (name) => unzipSync(file(`office/${name}`));

describe.each(['book.xlsx', 'book.ods', 'tables.docx', 'tables.odt'])('%s', (name) => {
  it.each([{}, { isStored: true }, { hasSignature: false }])(
    'is read with data descriptors, %j',
    async (form) => {
      // A stored file may hold what looks like a header.
      const files = { 'inner.bin': workbook({ A: [['no']] }), ...partsOf(name) };
      expect(await brief(streamed(files, form))).toEqual(await brief(file(`office/${name}`)));
    },
  );
});

describe.each([
  ['book.xlsx', 'xl/'],
  ['tables.docx', 'word/'],
])('the parts of %s', (name, folder) => {
  const renamed = (rename, edit = (text) => text) =>
    zipSync(
      Object.fromEntries(
        Object.entries(partsOf(name)).map(([path, bytes]) => [
          rename(path),
          path.endsWith('.rels') ? strToU8(edit(strFromU8(bytes))) : bytes,
        ]),
      ),
    );
  const moved = (to) => (text) => text.replace(folder, to).replace(/(workbook|document)\.xml/, 'main.xml');

  it.each([
    ['in capitals', () => renamed((path) => path.toUpperCase())],
    ['with backslashes', () => renamed((path) => path.replaceAll('/', '\\'))],
    ['with a leading slash', () => renamed((path) => `/${path}`)],
    ['where the relationships say', () => renamed(moved('own/'), moved('/own/'))],
    ['with percent-encoding', () => renamed(moved('é/'), moved('%C3%A9/'))],
  ])('are found %s', async (_, write) => {
    expect((await importList(write())).entries).toEqual((await importList(file(`office/${name}`))).entries);
  });
});

describe('a workbook', () => {
  const sheet = (rows) =>
    workbook(
      { A: [] },
      { 'xl/worksheets/sheet0.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>` },
    );
  const cell = (text, place = '') => `<c${place} t="inlineStr"><is><t>${text}</t></is></c>`;

  it('may have 300,000 empty cells with a format', async () => {
    const rows = Array.from({ length: 15_000 }, (_, at) => {
      const empty = [...'BCDEFGHIJKLMNOPQRSTU'].map((column) => `<c r="${column}${at + 1}" s="1"/>`);
      const word = at % 14_999 ? '' : cell(at ? 'owl' : 'cat', ` r="A${at + 1}"`);
      return `<row r="${at + 1}" spans="1:21" x14ac:dyDescent="0.25">${word}${empty.join('')}</row>`;
    });
    expect(await brief(sheet(rows.join('')))).toEqual(['cat', 'owl']);
  });

  it('keeps the place of an empty cell that has no address', async () => {
    const rows = [cell('word') + cell('clue') + cell('topic'), `${cell('owl')}<c s="1"/>${cell('Birds')}`];
    expect(await brief(sheet(rows.map((row) => `<row>${row}</row>`).join('')))).toEqual(['owl//Birds']);
  });

  it('is refused where its texts are missing', async () => {
    const parts = partsOf('book.xlsx');
    delete parts['xl/sharedStrings.xml'];
    expect(await refusal(zipSync(parts))).toBe('xlsx-unreadable');
  });

  it('with a flipped bit gives the same words, or is refused', async () => {
    const book = zipSync(unzipSync(workbook({ A: [['cat'], ['owl']], B: [['hen']] })), { level: 0 });
    const wanted = await brief(book);
    expect(await refusal(flipped(book, Buffer.from(book).indexOf('cat') * 8))).toBe('zip-damaged');
    await fc.assert(
      fc.asyncProperty(fc.nat(book.length * 8 - 1), async (bit) => {
        const result = await brief(flipped(book, bit)).catch(({ code }) => code);
        expect([wanted, 'zip-damaged', 'zip-cut-short', 'list-too-big', 'list-not-text']).toContainEqual(
          result,
        );
      }),
    );
  });

  it.each([
    [5, () => workbook({ A: [['a'.repeat(6e6)]] })],
    [15, () => Buffer.concat([workbook({ A: [['cat']] }), Buffer.alloc(16e6)])],
    [50, () => claiming(workbook({ A: [['cat']] }), 2 ** 30)],
  ])('is refused with its limit of %i MB named', async (limit, write) => {
    await expect(importList(write())).rejects.toThrow(`the limit of ${limit} MB`);
  });
});

describe('a zip of lists', () => {
  const lists = Object.fromEntries(
    [...'0123456789'].map((at) => [`Unité ${at}.txt`, strToU8(`cat${at}\nowl`)]),
  );
  const zip = zipSync(lists);
  const opened = (bytes) =>
    unzipped(new File([bytes], 'term.zip')).then(
      (files) => Promise.all(files.map(async (one) => `${one.name}:${await one.text()}`)),
      ({ code }) => code,
    );

  it('is refused wherever it is cut', async () => {
    for (let length = 4; length < zip.length; length += 7)
      expect(await opened(zip.subarray(0, length))).toBe('zip-cut-short');
  });

  it('is refused where it is cut after a workbook inside it', async () => {
    const books = Buffer.from(zipSync({ 'a.xlsx': workbook({ A: [['cat']] }), ...lists }, { level: 0 }));
    expect(await opened(books.subarray(0, books.indexOf('Unit')))).toBe('zip-cut-short');
  });

  it('never loses or changes a list in silence', async () => {
    const wanted = await opened(zip);
    expect(wanted).toHaveLength(10);
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 32, max: zip.length * 8 - 1 }), async (bit) => {
        expect([wanted, 'zip-damaged', 'zip-cut-short', 'list-too-big']).toContainEqual(
          await opened(flipped(zip, bit)),
        );
      }),
    );
  });

  it('has at most 5,000 files', async () => {
    const many = Array.from({ length: 5001 }, (_, at) => [`${at}.txt`, new Uint8Array()]);
    expect(await opened(zipSync(Object.fromEntries(many), { level: 0 }))).toBe('zip-too-many');
  });
});
