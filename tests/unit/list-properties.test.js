import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { importList } from '../../src/list-readers';
import { ENCODINGS, workbook, xmlText } from './list-files';

const text = fc
  .tuple(
    fc.constantFrom(...'bçжβ猫'),
    fc.string({ unit: fc.constantFrom(...'xyéñשب ,;|:=-"\'<>&\\1'), maxLength: 12 }),
    fc.constantFrom(...'zü.?'),
  )
  .map((parts) => parts.join('').replace(/ +/g, ' '));
const entries = fc.uniqueArray(
  fc.record({ answer: text, clue: text, category: text }, { noNullPrototype: true }),
  { minLength: 1, maxLength: 8, selector: ({ answer }) => answer },
);
const cellsOf = ({ answer, clue, category }) => [answer, clue, category];
const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
const saving = fc.record({
  end: fc.constantFrom('\n', '\r\n', '\r'),
  encoding: fc.constantFrom(...Object.keys(ENCODINGS)),
});

const readsBack = async (data, wanted, options) => {
  expect(await importList(data, options)).toMatchObject({ entries: wanted, problems: [] });
};

it('reads a table back, whatever its separator, encoding, line end, header, title and empty rows', async () => {
  const form = fc.record({
    separator: fc.constantFrom('\t', ',', ';', '|', ' - ', ': ', ' = '),
    order: fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
    header: fc.constantFrom(
      ['answer', 'clue', 'category'],
      ['WORD', 'Hint', 'Topic'],
      ['Palabra', 'Definición', 'Tema'],
    ),
    title: fc.constantFrom([], ['Year 4, week 2', '']),
    gap: fc.constantFrom([], ['']),
  });
  await fc.assert(
    fc.asyncProperty(
      entries,
      form,
      saving,
      async (list, { separator, order, header, title, gap }, { end, encoding }) => {
        const line = (cells) =>
          order
            .map((at) =>
              cells[at].includes(separator.trim() || '\t') || cells[at].includes('"')
                ? quoted(cells[at])
                : cells[at],
            )
            .join(separator);
        const lines = [...title, line(header), ...list.flatMap((entry) => [line(cellsOf(entry)), ...gap])];
        await readsBack(ENCODINGS[encoding](lines.join(end)), list);
      },
    ),
  );
});

it('reads one line, and one answer a line, back', async () => {
  await fc.assert(
    fc.asyncProperty(entries, saving, async (list, { end, encoding }) => {
      const answers = [...list.map(({ answer }) => answer), 'last'];
      const wanted = answers.map((answer) => ({ answer }));
      // Random lines can look like a heading, or like words and their meanings. The plain reading must then be on offer.
      const { entries, problems, alternatives } = await importList(
        ENCODINGS[encoding](answers.map(quoted).join(end)),
      );
      expect([entries, ...alternatives.map((other) => other.entries)]).toContainEqual(wanted);
      // Nothing else is played in silence, and nothing is asked without another reading.
      const codes = problems.map(({ code }) => code);
      if (!codes.length) expect(entries).toEqual(wanted);
      if (codes.includes('ambiguous')) expect(alternatives).not.toEqual([]);
      await readsBack(answers.map(quoted).join(', '), wanted);
    }),
  );
});

it('reads JSON, xlsx, Anki, Quizlet, a glossary and a master list back', async () => {
  await fc.assert(
    fc.asyncProperty(entries, async (list) => {
      const html = (cell) => xmlText(cell);
      const inOne = list.map((entry) => ({ ...entry, category: 'G' }));
      await readsBack(JSON.stringify(list, null, 1), list);
      await readsBack(workbook({ Sheet1: [['word', 'clue', 'topic'], ...list.map(cellsOf)] }), list);
      await readsBack(
        `#separator:tab\n#html:true\n#deck column:3\n${list.map(({ answer, clue, category }) => [html(answer), html(clue), quoted(category)].join('\t')).join('\n')}`,
        list,
      );
      await readsBack(list.map((entry) => cellsOf(entry).join('@@')).join('\n'), list, {
        separator: '@@',
        columns: 'answer,clue,category',
      });
      const items = list.map(
        ({ answer, clue }) =>
          `<ENTRY><CONCEPT>${xmlText(answer)}</CONCEPT><DEFINITION>${xmlText(html(clue))}</DEFINITION></ENTRY>`,
      );
      await readsBack(
        `<GLOSSARY><INFO><NAME>G</NAME><ENTRIES>${items.join('')}</ENTRIES></INFO></GLOSSARY>`,
        inOne,
      );
      await readsBack('G', inOne, { name: 'Master.txt', files: { 'g.txt': JSON.stringify(list) } });
    }),
  );
});

it('gives entries or a clear refusal for any bytes', async () => {
  const folder = new URL('../fixtures/lists/', import.meta.url);
  const samples = [
    workbook({ A: [['cat', 1]], B: [['owl']] }),
    ...readdirSync(folder, { recursive: true })
      .filter((name) => name.includes('.'))
      .map((name) => readFileSync(new URL(name, folder))),
  ];
  const damaged = fc
    .tuple(fc.constantFrom(...samples), fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 5 }), fc.nat())
    .map(([sample, changes, cut]) => {
      const bytes = Uint8Array.from(sample);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      return cut % 2 ? bytes : bytes.subarray(0, cut % bytes.length);
    });
  const punctuation = fc.string({
    unit: fc.constantFrom(...'a1 \n\t,;:|"[]{}-•#<', ' - ', 'word', 'clue', 'sep=', '#html:', '\x1f'),
    maxLength: 30,
    size: 'max',
  });
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(fc.uint8Array(), damaged, punctuation),
      fc.constantFrom('a.txt', 'Master.txt'),
      async (data, name) => {
        const result = await importList(data, { name }).catch((error) => error);
        if (result instanceof Error)
          expect(result).toMatchObject({
            code: expect.stringMatching(/^(list|xlsx?|xml|master|zip|h5p)-/),
            message: expect.stringMatching(/\. [A-Z]/),
          });
        else expect(result.entries.length).toBeGreaterThan(0);
      },
    ),
    { numRuns: 3000 },
  );
});
