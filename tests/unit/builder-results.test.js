import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { toPublished } from '../../src/builder/output/published';
import { addressFrom } from '../../src/builder/results/form-link';
import { keyOfResult, namesIn } from '../../src/builder/results/names';
import { missedByClass, summaryOf } from '../../src/builder/results/summary';
import { writeWorkbook } from '../../src/builder/results/workbook';
import { translator } from '../../src/builder/translate';
import { file, newBrowser, picture } from './builder-tab.js';
import { code, codeOf } from './result-codes.js';

async function withRivers() {
  const browser = newBrowser();
  const tab = await browser.open();
  await tab.paste('delta - a mouth\nglacier - slow ice\nestuary - a wide mouth');
  await tab.title('Rivers');
  await tab.send('HANDED_OUT');
  const bring = (...texts) => tab.send('DROP', { files: [file('', texts.join('\n'))], isResults: true });
  const summary = (counting = 'first') => summaryOf(tab.activity, { ...tab.context.pupils, counting }, 'en');
  const table = (counting) =>
    summary(counting).pupils.map(
      ({ name, counted }) =>
        `${name} ${counted.percent} ${summary(counting)
          .words.map(({ word }) => counted.words?.get(word)?.mark[0] ?? '-')
          .join('')}`,
    );
  const reasons = () => tab.context.intake.problems.map(({ reason }) => translator()(reason));
  return Object.assign(tab, {
    browser,
    bring,
    summary,
    table,
    reasons,
    code: (...rest) => codeOf(tab.activity, ...rest),
  });
}

describe('codes', () => {
  it('are counted once, give the hardest words and misspellings, and outlast a reload', async () => {
    const tab = await withRivers();
    const codes = [
      tab.code('Sam', true, 'glasier', false),
      tab.code('Ana', true, 'Glasier', true),
      tab.code('Bo', true, 'glacer', true),
    ];
    await tab.bring(...codes, codes[0]);
    await tab.bring(codes[1]);
    expect(tab.context.intake).toMatchObject({ repeats: 1, problems: [] });
    await tab.reload();
    expect(tab.table()).toEqual(['Ana 67 rmr', 'Bo 67 rmr', 'Sam 33 rmm']);
    expect(tab.summary().hardest).toMatchObject([
      {
        word: 'glacier',
        missed: 3,
        misspellings: [
          ['glasier', 2],
          ['glacer', 1],
        ],
      },
      { word: 'estuary', missed: 1, played: 3 },
    ]);
  });

  it('count by the first, the best or the latest attempt, in whatever order they came', async () => {
    const tab = await withRivers();
    await tab.bring(
      ...[
        tab.code('Sam', false, false, false),
        tab.code('SAM', true, true, true),
        tab.code('sam', true, false, true),
      ].reverse(),
    );
    expect(['first', 'best', 'latest'].flatMap(tab.table)).toEqual([
      'Sam 0 mmm',
      'Sam 100 rrr',
      'Sam 67 rmr',
    ]);
  });

  it('keep their words through edits of the list, a switch of game and next week’s list', async () => {
    const tab = await withRivers();
    const [early, { id }] = [tab.code('Sam', false, true, true), tab.activity];
    await tab.edit('removeRow', { row: tab.activity.rows[0].id });
    await tab.edit('purpose', { id: 'wheel-of-fortune 1' });
    await tab.send('HANDED_OUT');
    const late = tab.code('Ana', false, true);
    await tab.edit('clear');
    await tab.paste('red\nblue');
    await tab.drop([file('form.csv', `Time,Code\n1,${early}\n2,${late}`)]);
    expect([
      tab.activity.id,
      tab.context.display.screen,
      tab.summary().words.map(({ word }) => word),
    ]).toEqual([id, 'results', ['glacier', 'estuary', 'delta']]);
    expect(tab.table()).toEqual(['Ana 50 mr-', 'Sam 67 rrm']);
  });

  it('go each to its activity, from a workbook, a document or a zip, and one Undo takes them back', async () => {
    const tab = await withRivers();
    const rivers = tab.activity;
    await tab.send('NEW');
    await tab.paste('red\nblue');
    const split = tab.code('Bo', true, true).replace(/.{9}/, '$&</w:t></w:r><w:r><w:t>');
    await tab.drop([
      file('a.xlsx', writeWorkbook([{ name: 'A', rows: [['Code'], [codeOf(rivers, 'Sam', true)]] }])),
      file(
        'b.docx',
        zipSync({ 'word/document.xml': strToU8(`<w:p><w:t>${split}</w:t></w:p><w:p>Bye</w:p>`) }),
      ),
      file('c.zip', zipSync({ 'Ana/text.html': strToU8(`<p>${tab.code('Ana', true, false)}</p>`) })),
    ]);
    const counts = () => tab.library.map(({ id }) => tab.context.pupilData[id]?.results.length ?? 0);
    expect(counts()).toEqual([1, 2]);
    await tab.send('UNDO');
    expect(counts()).toEqual([0, 0]);
  });

  it('are listed where damaged or of an unknown activity, and counted once its backup comes', async () => {
    const tab = await withRivers();
    const own = tab.code('Sam', true, true, false);
    await tab.send('BACK_UP');
    const other = await withRivers();
    await other.bring(own, own.slice(0, -1));
    expect([other.reasons(), other.context.intake.strays.length, other.table()]).toEqual([
      [expect.stringMatching(/cut short/)],
      1,
      [],
    ]);
    await other.drop(tab.downloads);
    expect([other.activity.id, other.table(), other.context.intake.strays]).toEqual([
      tab.activity.id,
      ['Sam 67 rrm'],
      [],
    ]);
  });

  it('never become words, even where all are damaged, and a wrong file says so', async () => {
    const tab = await withRivers();
    await tab.drop([file('form.csv', `Name,Code\nSam,${code().slice(0, -1)}`)]);
    expect([tab.words.length, tab.reasons().length]).toEqual([3, 1]);
    await tab.drop([file('list.txt', 'cat\ndog'), picture('delta.png')]);
    expect([tab.words.length, tab.reasons()]).toEqual([
      3,
      Array(2).fill(expect.stringMatching(/no result code/)),
    ]);
  });

  it('stay deleted when their file comes again, until one is pasted by itself', async () => {
    const tab = await withRivers();
    const codes = [tab.code('Sam', true), tab.code('Test', true)];
    await tab.drop([file('form.csv', codes.join('\n'))]);
    await tab.editResults('removeResults', { ids: [codes[1]] });
    await tab.drop([file('form.csv', codes.join('\n'))]);
    expect([tab.table(), tab.context.intake]).toMatchObject([['Sam 100 r'], { repeats: 1, removed: 1 }]);
    expect((await tab.bring(codes[1])).table()).toHaveLength(2);
  });

  it('of new words that were typed over the old count before a pupil’s first', async () => {
    const tab = await withRivers();
    await tab.bring(tab.code('Sam', false, false, false));
    for (const [at, word] of ['red', 'blue', 'pink'].entries()) await tab.type(at, word);
    expect((await tab.bring(tab.code('Sam', true, true, true))).table()).toEqual(['Sam 100 rrr']);
  });

  it('from two tabs are all kept, go into the backup, and are deleted with the names', async () => {
    const tab = await withRivers();
    const other = await tab.browser.open();
    await tab.bring(tab.code('Sam', true));
    await other.drop([file('a.txt', tab.code('Ana', true))]);
    await tab.send('CHANGED_ELSEWHERE');
    await tab.editResults('classList', { value: 'Sam\nAna\nBo' });
    await tab.send('BACK_UP');
    await tab.editResults('removeResults');
    expect(JSON.stringify((await tab.database.load()).records)).not.toMatch(/CGR\d|Ana/);
    await tab.drop(tab.downloads);
    expect([tab.table(), tab.summary().missing.map(({ name }) => name)]).toEqual([
      ['Ana 100 r', 'Sam 100 r'],
      ['Bo'],
    ]);
  });
});

describe('names', () => {
  it('are offered for merging only where one pupil fits, and can be parted again', async () => {
    const tab = await withRivers();
    await tab.bring(
      ...['Sam', 'sam t', 'Ana', 'Zoe', 'bo lee', '', '', 'constructor'].map((name) => tab.code(name, true)),
    );
    const merges = () => tab.summary().merges.map((pair) => pair.map(({ name }) => name).join('>'));
    expect(merges()).toEqual(['Sam>sam t']);
    await tab.editResults('classList', { value: 'Sam Taylor\nAna Ruiz\nAna Silva\nZoë\nLee, Bo' });
    expect(merges()).toEqual(['Sam>Sam Taylor', 'sam t>Sam Taylor', 'Zoe>Zoë']);
    const pairs = [
      ...tab.summary().merges.map(([{ key }, { name }]) => [key, name]),
      [tab.summary().pupils.at(-1).key, 'Ana Ruiz'],
    ];
    await tab.editResults('mergeNames', { pairs });
    const counts = () => tab.summary().pupils.map(({ name, attempts }) => name + attempts.length);
    expect(counts()).toEqual(['Ana1', 'Ana Ruiz1', 'constructor1', 'Lee, Bo1', 'Sam Taylor2', 'Zoë1', '1']);
    await tab.editResults('partName', { key: pairs[0][0] });
    expect(counts()).toContain('Sam1');
  });

  it('count once a game that was handed in before and after its name was added', async () => {
    const tab = await withRivers();
    await tab.editResults('addCodes', { codes: [code({ player: '' }), code()] });
    expect([tab.table(), tab.context.pupils.results.length]).toEqual([['Sam 50 '], 1]);
  });

  it('let one attempt go to a namesake, and a nameless code take the name in its row', async () => {
    const tab = await withRivers();
    const [first, second, nameless] = [tab.code('Sam', true), tab.code('Sam', false), tab.code('', true)];
    await tab.drop([file('form.csv', `${first}\n${second}\n"2026/12/25 9:00","${nameless}","Gus Hill"`)]);
    await tab.editResults('mergeNames', { pairs: [[keyOfResult(second), 'Sam B']] });
    expect(tab.table()).toEqual(['Gus Hill 100 r', 'Sam 100 r', 'Sam B 0 m']);
  });

  it.each([
    ['First name\tLast name\n1\tSam\tTaylor\tsam@school.example\n2\tAna\tRuiz', ['Sam Taylor', 'Ana Ruiz']],
    ['Name\n1. Sam\n\n- Ana ', ['Sam', 'Ana']],
    ['Sam, Ana, Bo', ['Sam', 'Ana', 'Bo']],
  ])('are read from a register (%#)', (text, names) => expect(namesIn(text)).toEqual(names));
});

describe('Moodle’s report', () => {
  const START = ['Name', 'Email address', 'Attempt', 'Started on', 'Last accessed on', 'Score', 'Rivers'];
  const FIELDS = ['Question', 'Response', 'Right answer', 'Result'];
  const WORDS = ['delta', 'glacier', 'estuary'];
  const ROWS = [
    ['Sam', 'a@x', 1, 33, 'delta (✗ delter)', '✗ glasier, glaciar', '✗ est_a_y'],
    ['Sam', 'b@x', 1, 33, 'delta', '✗', ''],
    ['Ana', 'c@x', '-', 'Not attempted', '', '', ''],
  ];
  function report(fields, rows = ROWS, names = FIELDS) {
    const cells = (response, at) => [
      `word-${at + 1}`,
      response,
      WORDS[at],
      response && (response[0] === '✗' ? 'wrong' : 'correct'),
    ];
    return [
      [...START, ...WORDS.flatMap((_, at) => fields.map((field) => `${names[field]} ${at}`))],
      ...rows.map(([name, mail, attempt, score, ...responses]) => [
        ...[name, mail, attempt, 'Friday, 7:06', 'Friday, 7:07', score, score].map(String),
        ...responses.flatMap((response, at) => fields.map((field) => cells(response, at)[field])),
      ]),
    ];
  }
  const textOf = (rows, separator = '\t') =>
    file(
      'r.txt',
      rows
        .map((row) => row.map((cell) => (cell.includes(' ') ? `"${cell}"` : cell)).join(separator))
        .join('\n'),
    );

  it.each([
    ['as it comes', textOf(report([1]))],
    ['with every column', textOf(report([0, 1, 2, 3]))],
    ['in French, saved as CSV', textOf(report([1, 2], ROWS, ['', 'Réponse', 'Bonne réponse']), ';')],
    ['as a workbook', file('r.xlsx', writeWorkbook([{ name: 'A', rows: report([1, 3]) }]))],
  ])('gives the same view %s, and keeps no address', async (_, download) => {
    const tab = await withRivers();
    await tab.send('NEW');
    await tab.drop([download]);
    expect([tab.table(), tab.summary().hardest[0]]).toMatchObject([
      ['Sam 33 hmm', 'Sam (2) 33 rm-'],
      {
        word: 'glacier',
        misspellings: [
          ['glasier', 1],
          ['glaciar', 1],
        ],
      },
    ]);
    expect([
      tab.summary().hardest[1].misspellings,
      JSON.stringify([tab.activity, tab.context.pupilData]).includes('@'),
    ]).toEqual([[], false]);
  });

  it('replaces an attempt that went on since the last download', async () => {
    const tab = await withRivers();
    await tab.drop([textOf(report([1]))]);
    await tab.drop([textOf(report([1], ROWS.with(1, ['Sam', 'b@x', 1, 67, 'delta', '✗', 'estuary'])))]);
    expect([tab.table()[1], tab.summary().attempts, tab.context.intake.repeats]).toEqual([
      'Sam (2) 67 rmr',
      2,
      1,
    ]);
  });

  it('does not go to a longer list that was never a package', async () => {
    const tab = await withRivers();
    await tab.add('source');
    await tab.title('Water');
    await tab.edit('field', { name: 'destination', value: 'file' });
    await tab.send('ORGANISE', { command: 'duplicate', ids: [tab.activity.id] });
    await tab.send('ORGANISE', { command: 'erase', ids: [tab.activity.id] });
    await tab.drop([textOf(report([1]))]);
    expect([tab.reasons().length, tab.table()]).toEqual([1, []]);
  });

  it('says what it lacks', async () => {
    const tab = await withRivers();
    await tab.drop([textOf(report([2]))]);
    expect(translator()(tab.context.status.messages[0])).toMatch(/no responses/);
    await tab.drop([textOf(report([1], [['Sam', 'a@x', 1, 100, 'red', 'blue', 'green']]))]);
    expect([tab.reasons(), tab.table()]).toEqual([[expect.stringMatching(/^Rivers: No activity/)], []]);
  });
});

describe('from the results', () => {
  it('one press makes an activity of the missed words, with their clues and pictures and its own scores', async () => {
    const tab = await withRivers();
    await tab.drop([picture('glacier.png')]);
    const { storageKey, rows } = tab.activity;
    await tab.bring(
      tab.code('A', false, false, true),
      ...[...'BCDE'].map((name) => tab.code(name, true, false, true)),
    );
    await tab.send('PRACTISE', { words: missedByClass(tab.summary()) });
    expect(tab.activity).toMatchObject({
      title: 'Rivers – Words to practise',

      rows: [{ answer: 'glacier', clue: 'slow ice', image: rows[1].image }],
    });
    expect([tab.activity.storageKey === storageKey, tab.library.length, tab.context.pupils.results]).toEqual([
      false,
      2,
      [],
    ]);
  });

  it('a spreadsheet has names as text, and no formula', async () => {
    const tab = await withRivers();
    await tab.bring(tab.code('=1+1<b>', '@SUM(A1)', true, true));
    await tab.send('EXPORT_RESULTS');
    const [book] = tab.downloads;
    const sheet = strFromU8(unzipSync(new Uint8Array(await book.arrayBuffer()))['xl/sheet1.xml']);
    expect([book.name, /<f[ >]/.test(sheet)]).toEqual(['Rivers-Results.xlsx', false]);
    expect(sheet).toContain(
      '<c r="A2" t="inlineStr" s="1"><is><t xml:space="preserve">=1+1&lt;b&gt;</t></is></c><c r="B2"><v>67</v></c>',
    );
  });
});

describe('a pre-filled link', () => {
  const GOOGLE = 'https://docs.google.com/forms/d/e/abc/viewform?usp=pp_url';
  const [one, two] = ['a', 'b'].map((digit) => `r${digit.repeat(32)}`);

  it.each([
    [
      `${GOOGLE}&entry.1=Code&entry.2=name&entry.3=percent&entry.4=4B`,
      `${GOOGLE}&entry.1={code}&entry.2={player}&entry.3={percent}&entry.4=4B`,
    ],
    [
      `${GOOGLE}&entry.1=c%C3%B3digo+&entry.2=%D8%A7%D8%B3%D9%85`,
      `${GOOGLE}&entry.1={code}&entry.2={player}`,
    ],
    [`${GOOGLE}&entry.1=anything`, `${GOOGLE}&entry.1={code}`],
    [
      `https://forms.office.com/Pages/ResponsePage.aspx?id=x-y&${one}=%22code%22&${two}=%7Bplayer%7D`,
      `https://forms.office.com/Pages/ResponsePage.aspx?id=x-y&${one}={code}&${two}={player}`,
    ],
    ['https://school.example/in/{code}', 'https://school.example/in/{code}'],
  ])('becomes an address (%#)', (link, address) => expect(addressFrom(link)).toEqual({ address }));

  it.each([
    ['https://forms.gle/abc', /not a pre-filled link/],
    [`${GOOGLE}&entry.1=x&entry.2=y`, /No answer in this link/],
    ['forms.gle/abc', /https/],
  ])('%s is refused with its cure', (link, cure) =>
    expect(translator()(addressFrom(link).error)).toMatch(cure),
  );

  it('goes into a file, and not into a package for a platform', async () => {
    const tab = await withRivers();
    await tab.edit('form', { link: `${GOOGLE}&entry.1=code` });
    const inGame = (destination) =>
      toPublished({ ...tab.activity, destination }, (ref) => ref).attributes['hand-in'];
    expect(['file', 'moodle'].map(inGame)).toEqual([`${GOOGLE}&entry.1={code}`, undefined]);
  });
});
