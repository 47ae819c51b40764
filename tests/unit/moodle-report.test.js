import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { resultsIn } from '../../src/builder/markbook/read-results';
import { writeWorkbook } from '../../src/builder/markbook/workbook';
import { progressOf } from '../../src/markbook/reports/progress';
import { file, newBrowser } from './builder-tab.js';
import { withRivers } from './markbook-tab.js';

/** Moodle 4.5's headings for the question, the response, the right answer and the result. `#` is the number. */
const LANGUAGES = {
  ar: ['السؤال #', 'الاستجابة #', 'الجواب الصحيح  #', 'النتيجة #'],
  de: ['Fragen #', 'Antworten #', 'Richtige Antworten #', 'Ergebnis #'],
  en: ['Question #', 'Response #', 'Right answer #', 'Result #'],
  eu: ['# galdera', '# erantzun', 'Erantzun egokia #', 'Emaitza #'],
  fr: ['Question #', 'Réponse #', 'Réponse correcte #', 'Résultat #'],
  it: ['Domanda #', 'Risposta data: #', 'Risposta corretta #', 'Risultato #'],
  ja: ['問題 #', '解答 #', '正解 #', '結果 #'],
  ko: ['질문 #', '응답 #', '정답 #', '결과 #'],
  ru: ['Вопрос #', 'Ответ #', 'Правильный ответ #', 'Результат #'],
  zh: ['问题#', '回答#', '正确的答案#', '结果#'],
  // A site may reword its headings.
  unknown: ['Item #', 'Typed #', 'Key #', 'Verdict #'],
};
const [RESPONSE, ANSWER, RESULT] = [1, 2, 3];
const TICKS = Array.from({ length: 15 }, (_, at) => [0, 1, 2, 3].filter((field) => ((at + 1) >> field) & 1));

const SIGNS = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#039;' };
const escape = (text) => text.replace(/[&<>"']/g, (sign) => SIGNS[sign]);
/** Moodle's escaping spares a numeric entity. */
const escapeCell = (text) => escape(text).replace(/&amp;(#\d+;)/g, '&$1');

function report({ words, pupils, ticks, language = 'en', title = 'Rivers', scores = {} }) {
  const headings = LANGUAGES[language];
  const cells = (response, at) =>
    [`word-${at + 1}`, response, words[at], response && (response[0] === '✗' ? 'wrong' : 'correct')].map(
      escapeCell,
    );
  return [
    [
      ...['Name', 'Email', 'Attempt', 'Started', 'Last', 'Score', title.replaceAll('&', '&amp;')],
      ...words.flatMap((_, at) => ticks.map((field) => headings[field].replace('#', at))),
    ],
    ...pupils.map(([name, ...responses]) => [
      ...[name, 'a@x', '1', 'Friday, 7:06', 'Friday, 7:07', '50', scores[name] ?? '50/100'],
      ...responses.flatMap((response, at) => ticks.map((field) => cells(response, at)[field])),
    ]),
    ['Absent', 'b@x', '-', '-', '-', '-', 'Not attempted'],
  ];
}

const asText =
  (separator, guard = (cell) => cell) =>
  (rows) =>
    strToU8(
      rows
        .map((row) =>
          row.map(guard).map((cell) => (/[ ,;"]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)),
        )
        .map((row) => row.join(separator))
        .join('\n'),
    );
const odsRow = (row) =>
  `<table:table-row>${row.map((cell) => `<table:table-cell><text:p>${escape(cell)}</text:p></table:table-cell>`).join('')}</table:table-row>`;
const FORMATS = {
  text: asText('\t'),
  'text with guarded formulas': asText('\t', (cell) => cell.replace(/^[-=+@]/, "'$&")),
  'text saved as CSV': asText(';'),
  xlsx: (rows) => writeWorkbook([{ name: 'Report', rows }]),
  ods: (rows) =>
    zipSync({
      mimetype: strToU8('application/vnd.oasis.opendocument.spreadsheet'),
      'content.xml': strToU8(
        `<office:document-content><office:body><office:spreadsheet><table:table table:name="Report">${rows.map(odsRow).join('')}</table:table></office:spreadsheet></office:body></office:document-content>`,
      ),
    }),
};

/** The report, or the key of the message that refuses it. */
const read = (given, format = 'text') =>
  resultsIn('report', FORMATS[format](report(given))).then(
    ({ reports }) => reports[0],
    (error) => error.reason?.key ?? Promise.reject(error),
  );
const marksOf = (found) =>
  found.attempts?.map(({ cells }) =>
    cells.map(({ column, solved, tries }) => [found.columns[column], solved, ...tries]),
  ) ?? found;

describe('Moodle’s escapes', () => {
  const words = ["don't", 'R&D', '<b> "x"', '&amp;', '&#65;', '-ing'];
  const pupils = [
    ["Sam O'Neil &amp;", ...words],
    ['Ana', "✗ do'nt", 'R&D (✗ R&B)', '✗', '✗ &lt;', '', ''],
  ];

  it.each(Object.keys(FORMATS))('are undone once in %s, and a name is left alone', async (format) => {
    for (const ticks of [[1], [0, 1, 2, 3]]) {
      const found = await read({ words, pupils, ticks, title: 'Q&A' }, format);
      expect([found.title, found.attempts[0].player]).toEqual(['Q&A', "Sam O'Neil &amp;"]);
      expect(marksOf(found)).toEqual([
        words.map((word) => [word, true]),
        [
          ["don't", false, "do'nt"],
          ['R&D', true, 'R&B'],
          ['<b> "x"', false],
          ['&amp;', false, '&lt;'],
        ],
      ]);
    }
  });

  it('do not keep a report from its activity', async () => {
    const tab = await newBrowser().open();
    await tab.paste("don't - do not\nR&D - research");
    const rows = report({ words: words.slice(0, 2), pupils: [['Sam', "don't", 'R&D']], ticks: [1] });
    await tab.drop([file('report.txt', FORMATS.text(rows))]);
    expect(tab.context.intake).toMatchObject({ added: [[tab.activity.id, 1]], problems: [] });
  });
});

describe.each(Object.keys(LANGUAGES))('Moodle’s report in %s', (language) => {
  const words = ['delta', 'glacier'];
  /** What a report that has neither the responses, nor both the right answers and the results, is refused with. */
  const refusalOf = (ticks) =>
    !ticks.includes(RESPONSE) &&
    !(ticks.includes(ANSWER) && ticks.includes(RESULT)) &&
    (ticks.includes(ANSWER) && language === 'unknown' ? 'reportUnclear' : 'reportNoResponses');

  it('is read, or refused with the cause, whatever is ticked', async () => {
    const pupils = [
      ['Sam', 'delta', '✗ glasier'],
      ['Ana', '', 'glacier'],
    ];
    for (const format of ['text', 'xlsx'])
      for (const ticks of TICKS) {
        const tries = ticks.includes(RESPONSE) ? ['glasier'] : [];
        const sam = [
          ['delta', true],
          ['glacier', false, ...tries],
        ];
        expect([ticks, marksOf(await read({ words, pupils, ticks, language }, format))]).toEqual([
          ticks,
          refusalOf(ticks) || [sam, [['glacier', true]]],
        ]);
      }
  });

  it('tells a class without a mistake from the right answers, or says that it cannot', async () => {
    for (const ticks of TICKS) {
      const isUnclear = language === 'unknown' && `${ticks.filter(Boolean)}` === `${RESPONSE}`;
      expect([ticks, marksOf(await read({ words, pupils: [['Sam', ...words]], ticks, language }))]).toEqual([
        ticks,
        refusalOf(ticks) || (isUnclear ? 'reportUnclear' : [words.map((word) => [word, true])]),
      ]);
    }
  });

  it('says that nobody has played, where nobody has finished a word', async () => {
    const scores = { Sam: 'Incomplete' };
    for (const ticks of TICKS.filter((one) => one.includes(RESPONSE)))
      expect([ticks, await read({ words, pupils: [['Sam', '', '']], ticks, language, scores })]).toEqual([
        ticks,
        'reportEmpty',
      ]);
  });
});

describe('Moodle’s report', () => {
  it.each([[['delta']], [['delta', 'glacier']]])('of %j may be titled “Unit 0”', async (words) => {
    const found = await read({ words, pupils: [['Sam', ...words]], ticks: [1], title: 'Unit 0' });
    expect([found.title, found.columns]).toEqual(['Unit 0', words]);
  });

  it('may have the words “wrong” and “correct”', async () => {
    const words = ['wrong', 'correct'];
    expect(marksOf(await read({ words, pupils: [['Sam', 'wrong', '✗']], ticks: [1, 2] }))).toEqual([
      [
        ['wrong', true],
        ['correct', false],
      ],
    ]);
  });
});

describe('Moodle’s report of pupils whose cells are empty', () => {
  const words = ['delta', 'glacier', 'estuary'];
  const blank = ['', '', ''];
  const drop = (tab, given) => {
    const rows = report({ words, ticks: [0, 1, 2, 3], ...given });
    for (const row of rows.slice(1)) row[1] = `${row[0]}@x.example`;
    return tab.drop([file('report.txt', FORMATS.text(rows))]);
  };

  it('shows a lesson as words learned, in no average, and leaves out only those with no score', async () => {
    const tab = await withRivers({ learn: 'true' });
    const pupils = [
      ['Ann', ...words],
      ['Ben', 'delta (✗ delter)', '✗ glasier', '✗'],
      ['Cat', ...blank],
      ['Dan', ...blank],
    ];
    await drop(tab, { pupils, scores: { Ann: '100', Ben: '56', Cat: '33', Dan: 'Incomplete' } });
    await tab.reload();
    expect(tab.marks()).toEqual([
      'Ann 3 of 3 learned rrr',
      'Ben 1 of 3 learned rmm',
      'Cat 0 of 3 learned ---',
    ]);
    const { table } = tab.view;
    expect([table.average, ...table.rows.map(({ average }) => average)]).toEqual(Array(4).fill(undefined));
    expect(progressOf(table, tab.person('Ben')).known.map(({ word }) => word.text)).toEqual(['delta']);
  });

  it.each(TICKS.filter((ticks) => ticks.includes(RESPONSE)).map((ticks) => [ticks]))(
    'is read with the columns %j where nobody has learned a word, and a later score replaces the first',
    async (ticks) => {
      const tab = await withRivers({ learn: 'true' });
      const title = ticks.includes(ANSWER) ? 'Renamed' : 'Rivers';
      for (const Cat of ['33', '67']) {
        await drop(tab, { pupils: [['Cat', ...blank]], scores: { Cat }, ticks, title });
        expect(tab.context.intake).toMatchObject({ added: [[tab.activity.id, 1]], problems: [] });
        expect(tab.book.activities[tab.activity.id].results).toMatchObject([{ percent: +Cat, total: 3 }]);
      }
    },
  );

  it('counts a test that was handed in blank', async () => {
    const tab = await withRivers({ test: 'true' });
    const pupils = [
      ['Ann', ...words],
      ['Cat', ...blank],
    ];
    await drop(tab, { pupils, scores: { Ann: '100', Cat: '0' } });
    expect([tab.marks(), tab.view.table.average]).toEqual([['Ann 100% rrr', 'Cat 0% ---'], 0.5]);
  });
});
