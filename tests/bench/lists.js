import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { constants, crc32, deflateRawSync } from 'node:zlib';
import { importList } from '../../dist/esm/lists.js';
import { workbook } from '../unit/list-files.js';
import { listOf, medians, report, under } from './figures.js';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

const rowsOf = (size) =>
  listOf(size)
    .split('\n')
    .map((line) => line.split('\t'));
const FORMS = {
  columns: (size) => Buffer.from(listOf(size)),
  JSON: (size) => Buffer.from(JSON.stringify(rowsOf(size).map(([answer, clue]) => ({ answer, clue })))),
  // One column, since 50,000 rows of two unpack to more than the limit.
  xlsx: (size) => workbook({ Sheet1: rowsOf(size).map(([answer]) => [answer]) }),
};

async function timeOf(work) {
  collect();
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function memoryOf(file) {
  collect();
  const before = process.memoryUsage().heapUsed;
  const { entries } = await importList(file);
  collect();
  return entries.length && (process.memoryUsage().heapUsed - before) / 1e6;
}

/** A zip whose one file is a gigabyte of zeros, made by repeating a deflated megabyte. */
function gigabyteWorkbook() {
  const zeros = Buffer.alloc(2 ** 20);
  const blocks = Array(1024).fill(deflateRawSync(zeros, { finishFlush: constants.Z_FULL_FLUSH }));
  const data = Buffer.concat([...blocks, deflateRawSync('')]);
  const name = Buffer.from('xl/workbook.xml');
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const checksum = blocks.reduce((sum) => crc32(zeros, sum), 0);
  const entry = Buffer.concat([
    Buffer.from([20, 0, 0, 0, 8, 0]),
    words(0, checksum, data.length, 2 ** 30, name.length),
  ]);
  const file = Buffer.concat([Buffer.from('PK\x03\x04'), entry, name, data]);
  const directory = Buffer.concat([Buffer.from('PK\x01\x02\x14\x00'), entry, Buffer.alloc(14), name]);
  return Buffer.concat([
    file,
    directory,
    Buffer.from('PK\x05\x06'),
    words(0, 0x10001, directory.length, file.length),
    Buffer.alloc(2),
  ]);
}

export async function lists() {
  console.log('Reading 5,000 entries and 50,000, in Node at full speed, median of 7');
  for (const [form, write] of Object.entries(FORMS)) {
    const files = [write(5000), write(50_000)];
    const [few, many] = await medians(files, 7, (file) => timeOf(() => importList(file)));
    const [small, large] = await medians(files, 3, memoryOf);
    const figure = `${few.toFixed(0)} and ${many.toFixed(0)} ms, ${(many / few).toFixed(1)} ×; ${small.toFixed(1)} and ${large.toFixed(1)} MB kept`;
    report(form, figure, under(many / few, 15, ' ×'));
  }

  console.log('Reading 200 kB and 800 kB of awkward text, median of 3');
  const glossary = (text) =>
    `<GLOSSARY><ENTRY><CONCEPT>a</CONCEPT><DEFINITION>${text}</DEFINITION></ENTRY></GLOSSARY>`;
  const awkward = {
    'rows of 900 numbers': (size) => `${[...Array(900).keys()]}\n`.repeat(size / 3500),
    'unclosed tags in Anki': (size) => `#html:true\na\t${'<b>'.repeat(size / 3)}`,
    'the same in a glossary': (size) => glossary('&lt;b&gt;'.repeat(size / 9)),
    'colons in GIFT': (size) => `Q? {=a}\n\n${`${':'.repeat(19_000)}\n\n`.repeat(size / 19_000)}`,
    'unclosed embedded gaps': (size) => `Q? {=a}\n\n${'{1:SA:'.repeat(size / 6)}`,
    'braces in an Anki gap': (size) => `{{c1::a}} {{c2::${'{a}'.repeat(size / 3)}`,
    'colons in a definition list': (size) => `cat\n${': '.repeat(size / 2)}b\nowl\n: a bird`,
    'empty lines': (size) => `a${'\n'.repeat(size)}b`,
  };
  for (const [name, write] of Object.entries(awkward)) {
    const [few, many] = await medians([write(2e5), write(8e5)], 3, (text) => timeOf(() => importList(text)));
    report(
      name,
      `${few.toFixed(0)} and ${many.toFixed(0)} ms, ${(many / few).toFixed(1)} ×`,
      under(many / few, 6, ' ×'),
    );
  }

  console.log('Refusing a list past a limit, median of 7');
  const tooLarge = {
    'an xlsx of 1 GB': gigabyteWorkbook(),
    '6 MB of text': Buffer.alloc(6e6, 'cat\n'),
    'two rows of 5 MB': `${'1,'.repeat(1.2e6)}1\n`.repeat(2),
    '50,001 entries': FORMS.columns(50_001),
    'a master list of 6 MB': 'a.txt\n'.repeat(30),
    '4.5 MB of GIFT': 'Q? {=a}\n\n'.repeat(5e5),
  };
  const files = { 'a.txt': Buffer.alloc(2e5, 'cat - It purrs\n') };
  for (const [name, file] of Object.entries(tooLarge)) {
    let code = 'NOT REFUSED';
    const [time] = await medians([file], 7, () =>
      timeOf(() => importList(file, { files }).catch((error) => ({ code } = error))),
    );
    report(name, `${time.toFixed(1)} ms, ${code}`);
  }
}
