import { describe, expect, it } from 'vitest';
import { LANGUAGES, translator } from '../../src/builder/translate';
import { pupilsIn, readClassList, tableIn } from '../../src/markbook/intake/class-list';
import { allResults } from '../../src/markbook/people/identify';
import { isTestPupil } from '../../src/markbook/people/names';
import { writeWorkbook } from '../../src/builder/markbook/workbook';
import { hardestOf } from '../../src/markbook/reports/words';
import { readCode } from '../../src/results/read';
import { file, said, storedTexts } from './builder-tab.js';
import { withRivers } from './markbook-tab.js';
import { code, codeOf } from './result-codes.js';

describe('a class list', () => {
  const read = (text) =>
    pupilsIn(readClassList(tableIn(text))).map(({ name, address, className, group }) =>
      [name, address, className && `class ${className}`, group && `group ${group}`].filter(Boolean).join('|'),
    );
  const NAMES = ['Sam Taylor', 'Ana Ruiz'];
  const MAILED = ['Sam Taylor|s@x.example', 'Ana Ruiz|a@x.example'];

  it.each([
    ['names on lines', 'Name\n1. Sam Taylor\n\n- Ana Ruiz ', NAMES],
    ['names on one line', 'Sam, Ana, Bo', ['Sam', 'Ana', 'Bo']],
    ['surnames first', 'Taylor, Sam\nRuiz, Ana', NAMES],
    ['a child called Child', 'Ben Child\nAna Ruiz', ['Ben Child', 'Ana Ruiz']],
    ['addresses after commas', 'Sam Taylor, S@x.example\nAna Ruiz, a@x.example', MAILED],
    ['addresses after spaces', 'Sam Taylor s@x.example\nAna Ruiz a@x.example', MAILED],
    ['a mail’s recipients', 'Sam Taylor <s@x.example>; "Ruiz, Ana" <a@x.example>', MAILED],
    [
      'addresses alone',
      'sam.taylor@x.example\nbo@x.example',
      ['Sam Taylor|sam.taylor@x.example', 'Bo|bo@x.example'],
    ],
    ['numbered cells', '1\tSam\tTaylor\ts@x.example\n2\tAna\tRuiz\ta@x.example', MAILED],
    [
      'a Class column first',
      'Class\tName\n4B\tSam Taylor\n4C\tAna Ruiz',
      ['Sam Taylor|class 4B', 'Ana Ruiz|class 4C'],
    ],
    [
      'a class with no heading',
      '4B\tSam Taylor\tM\n4B\tAna Ruiz\tF',
      ['Sam Taylor|class 4B', 'Ana Ruiz|class 4B'],
    ],
    [
      'a class that is a word, with no heading',
      'Oak,Sam,Red\nOak,Ana,Red\nOak,Bo,Blue',
      ['Sam|class Oak|group Red', 'Ana|class Oak|group Red', 'Bo|class Oak|group Blue'],
    ],
    [
      'Google Classroom’s grades',
      'Last Name,First Name,Email Address,Name the parts,Class quiz\nDate,,,1 Sep,8 Sep\nPoints,,,100,10\nTaylor,Sam,s@x.example,88,\nRuiz,Ana,a@x.example,,7',
      MAILED,
    ],
    [
      'Teams’ grades, a row for each assignment',
      'Grades of 4B,,,,\nFull Name,First Name,Last Name,Email Address,Assignments\nSam Taylor,Sam,Taylor,s@x.example,One\nSam Taylor,Sam,Taylor,s@x.example,Two\nAna Ruiz,Ana,Ruiz,a@x.example,One',
      MAILED,
    ],
    [
      'Teams’ attendance',
      'Name\tFirst Join\tLast Leave\tEmail\tRole\nMs Hill\t9:00\t9:30\th@x.example\tOrganizer\nSam Taylor\t9:00\t9:30\ts@x.example\tAttendee',
      [MAILED[0]],
    ],
    [
      'Moodle’s participants',
      '"First name","Last name","ID number","Email address",Groups\nSam,Taylor,7,s@x.example,Red\nAna,Ruiz,8,a@x.example,',
      [`${MAILED[0]}|group Red`, MAILED[1]],
    ],
    [
      'an office’s sheet',
      'Spring register\t\t\t\t\nSurname\tForename\tReg Group\tDate of birth\tParent e-mail\nTaylor\tSam\t4B\t01/02/2018\tp@x.example',
      ['Sam Taylor|class 4B'],
    ],
    ['French headings', 'Nom;Prénom;Classe\nTaylor;Sam;CE2', ['Sam Taylor|class CE2']],
    ['German headings', 'Name;Vorname;Klasse;Gruppe\nTaylor;Sam;4b;Rot', ['Sam Taylor|class 4b|group Rot']],
    ['Spanish headings', 'Apellidos,Nombre,Correo\nRuiz,Ana,a@x.example', [MAILED[1]]],
    ['Arabic headings', 'الصف\tاسم الطالب\nالرابع\tليلى حسن', ['ليلى حسن|class الرابع']],
  ])('is read from %s', (_, text, pupils) => expect(read(text)).toEqual(pupils));

  it('is checked before anyone is added, and never becomes a word list', async () => {
    const tab = await withRivers();
    const rows = [
      ['First name', 'Last name', 'Email address', 'Date of birth'],
      ['Sam', 'Taylor', 's@x.example', '01/02/2018'],
    ];
    await tab.drop([file('4B.xlsx', writeWorkbook([{ name: 'A', rows }]))]);
    expect([tab.words.length, tab.context.display.screen, tab.people()]).toEqual([3, 'markbook', []]);
    await tab.send('CHANGE_CLASS_LIST', { change: { roles: ['skip', 'skip', 'skip', 'skip'] } });
    expect((await tab.send('ENROL')).context.classLists).toHaveLength(1);
    await tab.send('CHANGE_CLASS_LIST', { change: { roles: ['first', 'last', 'address', 'skip'] } });
    await tab.send('ENROL').then(() => tab.reload());
    expect([tab.people(), tab.view.classNameOf(tab.view.scope.classId)]).toEqual([['Sam Taylor 0'], '4B']);
    expect(JSON.stringify(await storedTexts(tab))).not.toMatch(/\b2018\b/);
  });

  it.each([
    ['full names alone', 'Sam Taylor\nAna de la Cruz\nLee, Bo', 1],
    ['a word list', 'cat - purrs\nice cream - is cold', 0],
    ['a mail with no code', 'From: sam@x.example\nSubject: Homework\n\nI forgot\nmy code', 0],
    ['a picture', '\x89PNG\r\n\x1a\n\x00\x01a@b\nc@d\ne@f\ng@h\ni@j\nk@l\nm@n\no@p\nq@r', 0],
  ])('is told from other files that are dropped on the markbook: %s', async (_, text, count) => {
    const tab = await withRivers().then((one) => one.go());
    expect((await tab.drop([file('file', text)])).context.classLists).toHaveLength(count);
  });

  it('joins the class that has its names, whatever its file is called, and is otherwise a class of its own', async () => {
    const tab = await withRivers();
    await tab.enrol('Sam Taylor\nAna Ruiz').then(() => tab.enrol('Bo Lee\nIda Berg'));
    await tab.go().then(() => tab.drop([file('export (2).csv', 'Name\nAna Ruiz\nSam Taylor\nGus Hill')]));
    const { classes, pupils } = (await tab.send('ENROL')).book.register;
    expect(classes.map(({ id }) => pupils.filter(({ classId }) => classId === id).length)).toEqual([3, 2]);
  });

  it('that is entered again adds only the new, and takes their groups', async () => {
    const tab = await withRivers();
    await tab.enrol('Sam Taylor\nAna Ruiz', '4B');
    await tab.enrol('Name,Group\nsam taylor,Red\nBo Lee,Blue', '4b');
    expect([said(tab), tab.book.register.classes.length]).toEqual(['1 pupil was added.', 1]);
    expect(tab.view.table.rows.map(({ person }) => person.name + person.group)).toEqual([
      'Ana Ruiz',
      'Bo LeeBlue',
      'Sam TaylorRed',
    ]);
  });
});

describe('a child', () => {
  const SAMS = 'Sam Taylor,st@x.example\nSam Okafor,so@x.example\nAna Ruiz,ar@x.example';
  const answer = (tab, name, into, fields) =>
    tab.mark('merge', { pairs: [[tab.person(name).id, tab.person(into).id]], ...fields });

  it('is offered for a merge only where one pupil fits', async () => {
    const tab = await withRivers();
    const names = ['Sam', 'sam t', 'Ana', 'Zoe', 'bo lee', '', 'constructor'];
    await tab.bring(...names.map((name) => tab.code(name, true)));
    expect(tab.questions()).toEqual(['?', 'Sam? sam t']);
    await tab.enrol('Sam Taylor\nAna Ruiz\nAna Silva\nZoë\nLee, Bo');
    expect(tab.questions()).toEqual([
      '?',
      'Ana? Ana Ruiz/Ana Silva',
      'Sam? Sam Taylor',
      'Zoe? Zoë',
      'constructor?',
      'sam t? Sam Taylor',
    ]);
    expect(tab.marks()).toEqual(['Bo Lee 100% r']);
    expect([...tab.column.missing]).toEqual([]);
  });

  it('is merged once, for every activity and for later files, and can be parted again', async () => {
    const tab = await withRivers();
    await tab.enrol('Sam Taylor\nAna Ruiz').then(() => tab.bring(tab.code('Batman', true)));
    await tab.week('Colours', 'red\nblue').then(() => tab.bring(tab.code('batman', true)));
    await answer(tab, 'Batman', 'Sam Taylor').then(() => tab.reload());
    await tab.bring(tab.code('BATMAN', false));
    expect(tab.people()).toEqual(['Ana Ruiz 0', 'Sam Taylor 3']);
    await tab.mark('part', { id: tab.person('Sam Taylor').id, text: 'Batman' });
    expect(tab.people()).toEqual(['Ana Ruiz 0', 'Batman 3', 'Sam Taylor 0']);
  });

  it.each([
    ['the class', 'the results'],
    ['the results', 'the class'],
  ])('is decided by the form’s address or full name, where %s came before %s', async (...order) => {
    const tab = await withRivers();
    const rows = [
      ['Timestamp', 'Username', 'What is your full name?', 'Result code'],
      ['1', 'SO@x.example', '', tab.code('Sam Taylor', false)],
      ['2', '', 'Taylor, Sam', tab.code('Sam', true)],
      ['3', 'ar@x.example', '', `Rivers: 100%\n${tab.code('', true)}`],
      ['4', '', '', tab.code('Sam', true)],
    ];
    for (const step of order) await (step === 'the class' ? tab.enrol(SAMS) : tab.form(...rows));
    expect([tab.marks(), tab.questions()]).toEqual([
      ['Ana Ruiz 100% r', 'Sam Okafor 0% m', 'Sam Taylor 100% r'],
      ['Sam? Sam Taylor/Sam Okafor'],
    ]);
  });

  it('called Sam is asked about each time, until the teacher says that it is always one of them', async () => {
    const tab = await withRivers();
    await tab.enrol('Sam\nSam B').then(() => tab.bring(tab.code('Sam', true), tab.code('Sam', false)));
    const first = () => [...tab.view.people.values()].find(({ isOneResult }) => isOneResult).id;
    const [sam, other] = tab.book.register.pupils.map(({ id }) => id);
    await tab.mark('merge', { pairs: [[first(), other]] });
    expect(tab.questions()).toEqual(['Sam? Sam/Sam B']);
    await tab.mark('merge', { pairs: [[first(), sam]], always: true });
    await tab.bring(tab.code('Sam', true));
    expect([tab.people(), tab.questions()]).toEqual([['Sam 2', 'Sam B 1'], []]);
  });

  it('called Sam is asked about again once a second Sam joins, and keeps the earlier results', async () => {
    const tab = await withRivers();
    await tab.enrol('Sam Taylor').then(() => tab.bring(tab.code('Sam', true)));
    await answer(tab, 'Sam', 'Sam Taylor').then(() => tab.enrol('Sam Okafor'));
    await tab.bring(tab.code('Sam', false));
    expect([tab.marks(), tab.questions()]).toEqual([['Sam Taylor 100% r'], ['Sam? Sam Taylor/Sam Okafor']]);
  });

  it.each(['Sam', 'Sam Taylor'])(
    'called %s is split from a namesake once, for later files too',
    async (name) => {
      const tab = await withRivers();
      await tab.bring(tab.code(name, true), tab.code(name, false));
      const { id } = tab.person(name);
      await tab.mark('give', { from: id, result: allResults(tab.person(name))[1].id, name: `${name} B` });
      expect(tab.marks()).toEqual([`${name} 100% r`, `${name} B 0% m`]);
      expect((await tab.bring(tab.code(name, true))).questions()).toHaveLength(1);
    },
  );

  it('is kept apart from a namesake by an address, and twins by their names', async () => {
    const tab = await withRivers();
    const row = (address, name) => [address, tab.code(name, true)];
    await tab.form(
      ['Email', 'Code'],
      ...[row('a@x', 'Sam'), row('b@x', 'Sam'), row('a@x', 'sam'), row('home@x', 'Ana'), row('home@x', 'Bo')],
    );
    expect(tab.people()).toEqual(['Ana 1', 'Bo 1', 'Sam 1', 'Sam 2']);
    await tab.enrol('Sam,\nAna Lee,home@x\nBo Lee,home@x');
    expect([tab.marks(), tab.questions()]).toEqual([
      ['Ana Lee 100% r', 'Bo Lee 100% r'],
      ['Sam? Sam', 'Sam? Sam'],
    ]);
  });

  it('keeps her own name on tablets that are all signed in as the teacher', async () => {
    const tab = await withRivers();
    const rows = ['Ana', 'Bo', 'Sam'].map((name) => ['t@x', 'Ms Hill', tab.code(name, true)]);
    await tab.form(['Email', 'Name', 'Code'], ...rows, ['i@x', 'Ida Berg', tab.code('Batman', true)]);
    expect(tab.people()).toEqual(['Ana 1', 'Bo 1', 'Ida Berg 1', 'Sam 1']);
  });

  it('is told from a namesake in another class by the form’s class', async () => {
    const tab = await withRivers();
    await tab.enrol('Name,Class\nSam Taylor,4B\nSam Okafor,4C');
    await tab.form(['Class', 'Code'], ['4c', tab.code('Sam', true)]);
    expect([tab.people(), tab.view.classNameOf(tab.view.scope.classId)]).toEqual([
      ['Sam Okafor 1', 'Sam Taylor 0'],
      '4C',
    ]);
  });

  it('keeps her results, and gets later ones, when she is renamed', async () => {
    const tab = await withRivers();
    await tab.enrol('Ana Riuz').then(() => tab.bring(tab.code('Ana Riuz', true)));
    await tab.mark('changePupils', { ids: [tab.person('Ana Riuz').id], change: { name: 'Ana Ruiz' } });
    await tab.bring(tab.code('Ana Riuz', true), tab.code('Ana Ruiz', true));
    expect(tab.people()).toEqual(['Ana Ruiz 3']);
  });

  it('who hands in another’s code is reported, and it counts once', async () => {
    const tab = await withRivers();
    const own = tab.code('Ana', true);
    await tab
      .enrol(SAMS)
      .then(() => tab.form(['Email', 'Code'], ['ar@x.example', own], ['st@x.example', own]));
    expect([tab.marks(), tab.context.intake.problems[0].name]).toEqual([['Ana Ruiz 100% r'], 'st@x.example']);
  });

  it('counts once for a game that was handed in before and after its name was added', async () => {
    const tab = await withRivers();
    const { activity, list } = readCode(tab.code('', true));
    await tab.bring(code({ activity, list, player: '' }), code({ activity, list }));
    expect(tab.people()).toEqual(['Sam 1']);
  });

  it('takes the name beside a code that has none, in a row or a chat', async () => {
    const tab = await withRivers();
    await tab.form(['2026/12/25 9:00', tab.code('', true), 'Gus Hill']);
    await tab.bring(`Bo: ${tab.code('', true)}`);
    expect(tab.people()).toEqual(['Bo 1', 'Gus Hill 1']);
  });
});

describe('the teacher’s own game', () => {
  it('is left out of the class as “Test pupil”, in any language, or once she says that it is hers', async () => {
    expect(LANGUAGES.filter((lang) => !isTestPupil(translator(lang)('testPupil')))).toEqual([]);
    const tab = await withRivers();
    await tab.form(
      ['Email', 'Name', 'Code'],
      ['t@x', 'Ms Hill', tab.code('Test pupil', true)],
      ['', '', tab.code('Miss', true)],
      ['', '', tab.code('Sam', false)],
    );
    await tab.mark('changePupils', { ids: [tab.person('Miss').id], change: { isLeftOut: true } });
    await tab.bring(tab.code('Miss', true));
    expect([tab.marks(), tab.view.table.average, tab.questions()]).toEqual([['Sam 0% m'], 0, []]);
  });
});

describe('deleted means gone', () => {
  const NAMES = /sam\b|taylor|batman|st@x/i;

  async function withTerm() {
    const tab = await withRivers();
    const rivers = tab.activity;
    await tab.enrol('Sam Taylor,st@x.example\nAna Ruiz,ar@x.example', '4B');
    const colours = await tab.week('Colours for Sam Taylor', 'red\nblue');
    const binned = await tab.week('Sam’s words', 'one\ntwo');
    const rows = [
      ['Email', 'Code'],
      ['st@x.example', codeOf(rivers, 'Batman', true, false)],
      ['', codeOf(colours, 'Sam T', false)],
      ['', codeOf(binned, 'Taylor, Sam', false)],
      ['ar@x.example', codeOf(rivers, 'Sam Taylor', true, true)],
    ];
    await tab.form(...rows);
    await tab.send('ORGANISE', { command: 'delete', ids: [binned.id] });
    const [{ word }] = hardestOf(tab.view.table);
    const { id } = tab.person('Sam Taylor');
    await tab.send('MAKE_LESSON', { words: [word], audience: { pupil: id } });
    await tab.title('Extra – Sam').then(() => tab.send('HANDED_OUT'));
    await tab.send('OPEN', { id: rivers.id });
    return Object.assign(tab, { rows, rivers, remove: () => tab.mark('deletePupil', { id }) });
  }

  async function everything(tab) {
    await tab.send('BACK_UP').then(() => tab.send('PAGE_LEAVING'));
    return JSON.stringify([await storedTexts(tab), await tab.downloads.pop().text()]);
  }

  it('for a child: titles, hand-outs, the bin, storage and a new backup, until Undo', async () => {
    const tab = await withTerm();
    const before = [tab.book, tab.context.activities];
    expect(await everything(tab)).toMatch(NAMES);
    await tab.remove();
    expect(await everything(tab)).not.toMatch(NAMES);
    expect([tab.people(), Object.values(tab.context.activities).map(({ title }) => title)]).toEqual([
      ['Ana Ruiz 1'],
      ['Rivers', 'Colours', 'words', 'Extra'],
    ]);
    await tab.send('UNDO');
    expect([tab.book, tab.context.activities]).toEqual(before);
  });

  it('for a class, which leaves another class whole', async () => {
    const tab = await withTerm();
    const { classId } = tab.person('Ana Ruiz');
    await tab.enrol('Bo Lee', '4C').then(() => tab.bring(tab.code('Bo Lee', true)));
    await tab.mark('deleteClass', { id: classId });
    expect(await everything(tab)).not.toMatch(/sam\b|taylor|batman|ruiz|@x|"4B/i);
    expect((await tab.reload()).people()).toEqual(['Bo Lee 1']);
  });

  it('also for what the child handed in since, in a later download, until she asks', async () => {
    const tab = await withTerm();
    await tab.remove().then(() => tab.reload());
    await tab.form(
      ...tab.rows,
      ['st@x.example', tab.code('Batman', true)],
      ['ar@x.example', tab.code('Ana', true)],
    );
    expect([tab.people(), tab.context.intake.heldBack.results]).toEqual([['Ana Ruiz 2'], 4]);
    expect(await everything(tab)).not.toMatch(NAMES);
    expect((await tab.send('BRING_BACK')).people()).toContain('Batman 2');
  });

  it('when an older backup is restored, until she asks', async () => {
    const tab = await withTerm();
    const [older] = (await tab.send('BACK_UP')).downloads.splice(0);
    await tab.remove().then(() => tab.drop([older]));
    expect(await everything(tab)).not.toMatch(NAMES);
    expect([tab.library.length, tab.context.intake.heldBack]).toEqual([3, { results: 3, pupils: 1 }]);
    expect((await tab.send('BRING_BACK').then(() => tab.reload())).people()).toContain('Sam Taylor 2');
  });

  it.each([
    ['renames the child', (tab, id) => tab.mark('changePupils', { ids: [id], change: { group: 'Red' } })],
    [
      'overrules a mark of the child’s',
      (tab, id) =>
        tab.mark('overrule', { result: allResults(tab.view.people.get(id))[0].id, ref: '1', isRight: true }),
    ],
  ])('when a tab that has not heard %s, and then presses Undo', async (_, change) => {
    const tab = await withTerm();
    const other = await tab.openOther();
    const { id } = tab.person('Sam Taylor');
    await tab.remove().then(() => change(other, id));
    expect((await storedTexts(other)).pupils).not.toMatch(NAMES);
    await other.send('CHANGED_ELSEWHERE').then(() => other.send('UNDO'));
    expect(await everything(other)).not.toMatch(NAMES);
  });

  it('leaves a word that is also a name, and says where the name still is', async () => {
    const tab = await withRivers();
    await tab.title('Summer term');
    await tab.week('Pets', 'cat - Summer Jones has one\ndog - barks');
    await tab
      .enrol('Summer Jones')
      .then(() => tab.mark('deletePupil', { id: tab.person('Summer Jones').id }));
    expect([tab.library[0].title, said(tab)]).toEqual([
      'Summer term',
      expect.stringContaining('Summer term, Pets'),
    ]);
  });

  it('spares a child of another class who only shares the first name', async () => {
    const tab = await withRivers();
    await tab.enrol('Sam').then(() => tab.bring(tab.code('Sam Okafor', true)));
    expect((await tab.mark('deletePupil', { id: tab.person('Sam').id })).people()).toEqual(['Sam Okafor 1']);
  });

  it('does not give a result that may be the deleted Sam’s to the other Sam', async () => {
    const tab = await withRivers();
    await tab.enrol('Sam\nSam').then(() => tab.bring(tab.code('Sam', true)));
    await tab.mark('deletePupil', { id: tab.book.register.pupils[0].id });
    expect([tab.marks(), tab.questions()]).toEqual([[], ['Sam? Sam']]);
  });
});
