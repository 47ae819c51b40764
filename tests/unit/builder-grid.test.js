import { describe, expect, it } from 'vitest';
import { withLinesPerRow, withParts, withRole, withRowKind } from '../../src/builder/words/showing';
import { file, newBrowser, picture } from './builder-tab.js';
import { briefly } from './list-brief';

const PRESSES = {
  column: ({ choices, notes }, at, role) => withRole(choices, notes.grids[0], at, role),
  row: ({ choices, notes }, at, kind) => withRowKind(choices, notes.grids[0], notes.grids[0].rows[at], kind),
  columnOf: ({ choices, notes }, grid, at, role) => withRole(choices, notes.grids[grid], at, role),
  part: ({ choices, notes }, name, isUsed) =>
    withParts(
      choices,
      [notes.grids.flatMap(({ parts }) => parts).find((part) => part.name === name)],
      isUsed,
    ),
  lines: ({ choices, notes }, count) => withLinesPerRow(choices, notes.grids[0], count),
};
const tableOf = (tab) => tab.activity.rows.map(briefly);

async function shown(text, presses) {
  const tab = await newBrowser()
    .open()
    .then((tab) => tab.drop([file('list.txt', text)]));
  for (const [name, ...values] of presses) {
    const [source] = tab.activity.sources;
    await tab.edit('reread', { source: source.id, choices: PRESSES[name](source, ...values) });
  }
  return tab;
}

describe('the grid', () => {
  it('shows how each row and column was read', async () => {
    const tab = await shown(
      'My words\n\nWord\tClue\nPets:\ncat\tpurrs\ndog\tbarks\nBirds:\nowl\thoots\nhen\tclucks',
      [],
    );
    const { rows, roles } = tab.activity.sources[0].notes.grids[0];
    expect([rows.map(({ kind }) => kind).join(), roles]).toEqual([
      'skip,header,heading,word,word,heading,word,word',
      ['answer', 'clue'],
    ]);
  });

  it('does not strike out a line that is part of a clue', async () => {
    const tab = await shown(
      'source - where it starts\nfall - a drop\n(see page 12)\ndelta - where it ends',
      [],
    );
    expect([tableOf(tab)[1], tab.activity.sources[0].notes.grids[0].rows[2].kind]).toEqual([
      'fall/a drop (see page 12)',
      'clue',
    ]);
  });

  it('shows the roles of columns that stand side by side', async () => {
    const tab = await shown('Week 1,,,Week 2,\nFrench,English,,French,English\nchien,dog,,rouge,red', []);
    expect([tableOf(tab), tab.activity.sources[0].notes.grids[0].roles.join()]).toEqual([
      ['chien/dog/Week 1', 'rouge/red/Week 2'],
      'answer,clue,-,answer,clue',
    ]);
  });

  it.each([
    [
      'swaps the columns in one press',
      'chat\tcat\nloup\twolf',
      [['column', 1, 'answer']],
      ['cat/chat', 'wolf/loup'],
    ],
    [
      'takes a header of her own',
      'mine\tyours\ncat\tchat\nwolf\tloup',
      [['row', 0, 'header']],
      ['cat/chat', 'wolf/loup'],
    ],
    [
      'plays what was taken for a header',
      'word\tclue\ncat\tchat',
      [['row', 0, 'word']],
      ['word/clue', 'cat/chat'],
    ],
    [
      'joins a week and a group',
      'red\t1\tcat\nblue\t1\towl',
      [
        ['column', 2, 'answer'],
        ['column', 0, 'category'],
        ['column', 1, 'week'],
      ],
      ['cat//1 – red', 'owl//1 – blue'],
    ],
    [
      'makes headings of rows like one',
      'Farm\ncow\npig\nram\nWood\nfox\nelk\nowl',
      [['row', 0, 'heading']],
      ['cow//Farm', 'pig//Farm', 'ram//Farm', 'fox//Wood', 'elk//Wood', 'owl//Wood'],
    ],
    [
      'leaves out rows like one',
      'cow\n(see p4)\npig\nram\n(see p9)\nfox',
      [['row', 1, 'skip']],
      ['cow', 'pig', 'ram', 'fox'],
    ],
    [
      'leaves out only the one row where most look like it',
      'cow\npig\nram',
      [['row', 1, 'skip']],
      ['cow', 'ram'],
    ],
    [
      'folds three lines into a word',
      'cat\nm\nchat\ndoor\nf\nporte',
      [
        ['lines', 3],
        ['column', 1, 'note'],
        ['column', 2, 'clue'],
      ],
      ['cat/chat (m)', 'door/porte (f)'],
    ],
    [
      'keeps a title out of the pairs',
      'Science words:\nmelt\nthaw\nfreeze\nice over',
      [['lines', 2]],
      ['melt/thaw', 'freeze/ice over'],
    ],
    [
      'leaves out the first line of a pair that has slipped',
      'science\nmelt\nthaw\nfreeze\nice over',
      [
        ['lines', 2],
        ['row', 0, 'skip'],
      ],
      ['melt/thaw', 'freeze/ice over'],
    ],
    [
      'leaves out one group, and keeps the others',
      'Red group,Blue group,Green group\ncat,dog,owl\nhen,fox,elk',
      [['column', 2, '-']],
      ['cat//Red group', 'hen//Red group', 'dog//Blue group', 'fox//Blue group'],
    ],
    [
      'leaves out one week’s group',
      'Week,Red,Blue,Green\n1,cat,dog,owl\n2,hen,fox,elk',
      [['column', 3, '-']],
      ['cat//Week 1 – Red', 'hen//Week 2 – Red', 'dog//Week 1 – Blue', 'fox//Week 2 – Blue'],
    ],
    [
      'folds up to each empty line',
      'cat\nchat\n\nfox\n\nowl\nhibou',
      [['lines', 0]],
      ['cat/chat', 'fox', 'owl/hibou'],
    ],
    [
      'makes a list of each column',
      'owls\tbats\ncat\tdog\nhen\tfox',
      [
        ['row', 0, 'header'],
        ['column', 1, '-'],
        ['column', 1, 'answer'],
      ],
      ['cat//owls', 'hen//owls', 'dog//bats', 'fox//bats'],
    ],
    [
      'joins the rest of a clue to its word',
      'melt\tto turn into\nWater\nboil\tto bubble\ncool\tto lose heat',
      [['row', 1, 'clue']],
      ['melt/to turn into Water', 'boil/to bubble', 'cool/to lose heat'],
    ],
    [
      'finds every word and clue from one pair, and leaves the rest out',
      '# Terms\n## Loop\nRuns again\n### More\nfor\nwhile\n## Bug\nA fault\nIt hides\n## Bit\n> aside\nOne digit',
      [
        ['lines', 1],
        ['row', 2, 'clue'],
      ],
      ['Loop/Runs again', 'Bug/A fault', 'Bit/One digit'],
    ],
    [
      'leaves out a heading with the rows under it',
      '# Farm\ncow\npig\n# Staff\nhead\n## Kitchen\ncook\n# Wood\nfox\nelk',
      [['row', 3, 'section']],
      ['cow//Farm', 'pig//Farm', 'fox//Wood', 'elk//Wood'],
    ],
    [
      'leaves out sentences, though they are as many as the words',
      'cow\tvache\nWe met 3 at noon.\tx y\npig\tporc\n¿Is that one ours?\tx z\nram\tbélier\nIt ran far away!\tx w',
      [['row', 1, 'skip']],
      ['cow/vache', 'pig/porc', 'ram/bélier'],
    ],
    [
      'swaps the fields of JSON with known names',
      '[{"word":"chat","clue":"cat","topic":"Pets"},{"word":"loup","clue":"wolf","topic":"Wild"}]',
      [['column', 1, 'answer']],
      ['cat/chat/Pets', 'wolf/loup/Wild'],
    ],
    [
      'takes another field of an Anki export as the clue',
      '#separator:tab\n#html:false\nchat\tm\tcat\nloup\tm\twolf',
      [['column', 2, 'clue']],
      ['chat/cat', 'loup/wolf'],
    ],
    [
      'ends a section at the next heading with its marks',
      'Pets:\ncat\ndog\nStaff:\nhead\ncook\nWeek 2:\napple\npear',
      [['row', 3, 'section']],
      ['cat//Pets', 'dog//Pets', 'apple//Week 2', 'pear//Week 2'],
    ],
    [
      'ends a section with no marks at an empty line',
      'cat\tchat\nowl\thibou\nTotal\t7\nHomework\tFriday\n\nfox\trenard',
      [['row', 2, 'section']],
      ['cat/chat', 'owl/hibou', 'fox/renard'],
    ],
    [
      'joins a row to the clue, and not to the category after it',
      'Word\tClue\tTopic\ncat\tit purrs and\tPets\nlaps\nowl\tit hoots\tWild',
      [['row', 2, 'clue']],
      ['cat/it purrs and laps/Pets', 'owl/it hoots/Wild'],
    ],
    [
      'leaves out one item of JSON, and the others as they were',
      '["owl (m)",{"word":"hen","clue":"clucks"},{"answer":"cat","hint":"pet"},"elk (m)","dog"]',
      [['row', 5, 'skip']],
      ['owl (m)', 'hen/clucks', 'cat/pet', 'elk (m)'],
    ],
    [
      'takes the word from a sentence',
      '1\tI [ran] home.\tpast\n2\tWe [sat] down.\tpast',
      [
        ['column', 1, 'sentence'],
        ['column', 2, 'note'],
      ],
      ['ran/I ____ home. (past)', 'sat/We ____ down. (past)'],
    ],
  ])('%s', async (_, text, presses, wanted) => {
    expect(tableOf(await shown(text, presses))).toEqual(wanted);
  });

  it('shows an odd row from further down, which one press leaves out', async () => {
    const rows = [...'abcdefghijklmnop'].map((end) => `word${end}\tclue ${end}`);
    const tab = await shown([...rows, 'over', 'next\tclue', 'later\tclue', 'last\tclue'].join('\n'), [
      ['row', 12, 'skip'],
    ]);
    expect(tab.activity.sources[0].notes.grids[0].rows[12]).toMatchObject({ at: 16, cells: ['over'] });
    expect(tab.words.slice(15, 17)).toEqual(['wordp/clue p', 'next/clue']);
  });

  it('lets an edit go with its column, and adds no word for it', async () => {
    const tab = await shown('chat\tcat\tKatze\nloup\twolf\tWolf', []);
    await tab.type(0, 'le chat');
    const [source] = tab.activity.sources;
    await tab.edit('reread', { source: source.id, choices: PRESSES.column(source, 0, '-') });
    expect(tab.words).toEqual(['cat', 'wolf']);
  });

  it('leaves out a pronunciation that spells the word, until it is asked for', async () => {
    const tab = await shown('Word\tIPA\tMeaning\ncalm\t/kɑːm/\tstill\nbrave\t/breɪv/\tbold', []);
    expect(tableOf(tab)).toEqual(['calm/still', 'brave/bold']);
    const [{ id, notes }] = tab.activity.sources;
    expect(notes.offers).toMatchObject([{ id: 'sounds', isDoubt: false }]);
    await tab.edit('reread', { source: id, choices: { prefer: notes.offers[0].prefer } });
    expect(tableOf(tab)).toEqual(['calm/still (/kɑːm/)', 'brave/bold (/breɪv/)']);
    expect(tableOf(await shown('Hanzi\tPinyin\tMeaning\n马\tmǎ\thorse\n狗\tgǒu\tdog', []))).toEqual([
      '马/horse (mǎ)',
      '狗/dog (gǒu)',
    ]);
  });

  it('shows the last rows, and every row on request', async () => {
    const tab = await shown([...'abcdefghijklmnopqrst'].map((end) => `word${end}`).join('\n'), []);
    const placesOf = () => tab.activity.sources[0].notes.grids[0].rows.map(({ at }) => at);
    expect(placesOf().slice(11)).toEqual([11, 17, 18, 19]);
    await tab.edit('reread', { source: tab.activity.sources[0].id, choices: { showsAllRows: true } });
    expect(placesOf()).toHaveLength(20);
  });

  it('keeps a row out after an update has moved it and changed its other cell', async () => {
    const tab = await shown('cat\tchat\nowl\thibou\ntotal\tdeux', [['row', 2, 'skip']]);
    await tab.drop([file('list.txt', 'cat\tchat\nowl\thibou\nfox\trenard\ntotal\ttrois')], 'update');
    expect(tab.words).toEqual(['cat/chat', 'owl/hibou', 'fox/renard']);
  });

  const [PRESSED, OLD] = [
    [
      ['row', 0, 'header'],
      ['column', 1, 'answer'],
    ],
    'mine\tyours\nchat\tcat\nloup\twolf\nours\tbear',
  ];

  it('holds for an update of the file, through a reload', async () => {
    const tab = await shown(OLD, PRESSED).then((tab) => tab.reload());
    await tab.drop([file('list.txt', `${OLD}\nlapin\trabbit`)], 'update');
    expect(tab.words).toEqual(['cat/chat', 'wolf/loup', 'bear/ours', 'rabbit/lapin']);
  });

  it('holds for the next file of that shape, which says so, and for no other', async () => {
    const tab = await shown(OLD, PRESSED);
    await tab.drop([file('next.txt', 'mine\tyours\nmer\tsea\nciel\tsky')], 'each');
    expect([tab.words, tab.activity.sources[0].isTaught]).toEqual([['sea/mer', 'sky/ciel'], true]);
    await tab.drop([file('other.txt', 'sun\tit shines\nrain\tit falls')], 'each');
    expect(tab.words).toEqual(['sun/it shines', 'rain/it falls']);
  });
});

describe('a file of several parts', () => {
  const table = (name, ...rows) =>
    [`## ${name}`, rows[0], rows[0].replace(/[^|]+/g, '-'), ...rows.slice(1)].join('\n');
  const PETS = table('Pets', '|French|English|', '|chat|cat|', '|chien|dog|');
  const VERBS = table('Verbs', '|English|German|French|', '|go|gehen|aller|');
  const FARM = table('Farm', '|French|English|', '|vache|cow|');
  const ENDINGS = table('Endings', '|Person|Ending|', '|nous|ons|');
  const LESSON = [PETS, VERBS, FARM, ENDINGS].join('\n\n');
  const partsOf = (tab) =>
    tab.activity.sources[0].notes.grids.map(({ parts }) =>
      parts.map(({ name, isUsed, words }) => `${name} ${isUsed ? words : 'off'}`),
    );

  it('has a grid for each layout, which names its parts', async () => {
    expect(partsOf(await shown(LESSON, []))).toEqual([['Pets 2', 'Farm 1'], ['Verbs 1'], ['Endings off']]);
  });

  it('takes a press in the tables that are laid out alike, and in no other', async () => {
    expect(tableOf(await shown(LESSON, [['columnOf', 0, 1, 'answer']]))).toEqual([
      'cat/chat/Pets',
      'dog/chien/Pets',
      'go/gehen/Verbs',
      'cow/vache/Farm',
    ]);
  });

  it('leaves a part out and brings another back, also after an update that adds a part above', async () => {
    const presses = [
      ['part', 'Pets', false],
      ['part', 'Endings', true],
      ['columnOf', 1, 2, 'clue'],
    ];
    const tab = await shown(LESSON, presses).then((tab) => tab.reload());
    expect(tab.words).toEqual(['go/aller', 'vache/cow', 'nous/ons']);
    const added = table('Sea', '|Word|Clue|', '|mer|sea|');
    await tab.drop([file('list.txt', `${added}\n\n${LESSON}`)], 'update');
    expect(tab.words).toEqual(['mer/sea', 'go/aller', 'vache/cow', 'nous/ons']);
  });

  it('brings back text that was taken for a remark', async () => {
    const text = `${PETS}\n\n## Sayings\n\nIl pleut des cordes ce soir\nIl fait un froid de canard`;
    expect((await shown(text, [])).words).toEqual(['chat/cat', 'chien/dog']);
    expect((await shown(text, [['part', 'Sayings', true]])).words.slice(2)).toEqual([
      'Il pleut des cordes ce soir',
      'Il fait un froid de canard',
    ]);
  });

  it.each([
    ['tables', [PETS, FARM].join('\n\n')],
    [
      'JSON on one line',
      '{"Farm":[{"word":"vache","clue":"cow"}],"Pets":[{"word":"chat","clue":"cat"},{"word":"chien","clue":"dog"}]}',
    ],
  ])('of %s keeps an edit and a removal when another part goes and comes back', async (_, text) => {
    const tab = await shown(text, []);
    const rowOf = (word) => tab.activity.rows.findIndex(({ answer }) => answer === word);
    await tab.type(rowOf('chat'), 'le chat');
    await tab.edit('removeRow', { row: tab.activity.rows[rowOf('chien')].id });
    for (const isUsed of [false, true]) {
      const [source] = tab.activity.sources;
      await tab.edit('reread', { source: source.id, choices: PRESSES.part(source, 'Farm', isUsed) });
      expect(tab.words.toSorted()).toEqual(['le chat/cat', ...(isUsed ? ['vache/cow'] : [])]);
    }
  });

  const press = (tab, name, ...values) => {
    const [source] = tab.activity.sources;
    return tab.edit('reread', { source: source.id, choices: PRESSES[name](source, ...values) });
  };

  it('takes an edited row out with its part, and brings it back, through a reload', async () => {
    let tab = await shown('{"Pets":["cat","dog"],"Farm":["cat","pig"],"Sea":["cod"]}', []);
    await tab.type(0, 'kitten');
    await tab.edit('removeRow', { row: tab.activity.rows[1].id });
    await press(tab, 'part', 'Pets', false);
    expect(tableOf(tab)).toEqual(['cat//Farm', 'pig//Farm', 'cod//Sea']);
    tab = await tab.reload();
    await press(tab, 'part', 'Pets', true);
    expect(tableOf(tab)).toEqual(['kitten//Pets', 'cat//Farm', 'pig//Farm', 'cod//Sea']);
  });

  it('keeps the edits and removals of a part through an update while it is left out', async () => {
    const text = [PETS, FARM].join('\n\n');
    const tab = await shown(text, []);
    await tab.type(0, 'le chat');
    await tab.edit('removeRow', { row: tab.activity.rows[1].id });
    await press(tab, 'part', 'Pets', false);
    await tab.drop([file('list.txt', `${text}\n|poule|hen|`)], 'update');
    expect(tab.words).toEqual(['vache/cow', 'poule/hen']);
    await press(tab, 'part', 'Pets', true);
    expect(tab.words).toEqual(['le chat/cat', 'vache/cow', 'poule/hen']);
  });

  it('takes out an edited row that is marked as no word, and brings its edit back', async () => {
    const tab = await shown([PETS, FARM].join('\n\n'), []);
    await tab.type(0, 'le chat');
    await press(tab, 'row', 1, 'skip');
    expect(tab.words).toEqual(['chien/dog', 'vache/cow']);
    await press(tab, 'row', 1, 'word');
    expect(tab.words).toEqual(['le chat/cat', 'chien/dog', 'vache/cow']);
  });

  it('keeps a removed row out after a swap of columns and an update', async () => {
    const text = [PETS, FARM].join('\n\n');
    const tab = await shown(text, []);
    await tab.edit('removeRow', { row: tab.activity.rows[1].id });
    await press(tab, 'column', 1, 'answer');
    await tab.drop([file('list.txt', `${text}\n|poule|hen|`)], 'update');
    expect(tab.words).toEqual(['cat/chat', 'cow/vache', 'hen/poule']);
  });

  it('can be updated after words and clues were swapped in the table', async () => {
    const tab = await shown(PETS, []);
    await tab.edit('swap');
    await tab.drop([file('list.txt', `${PETS}\n|poule|hen|`)]);
    expect(tab.context.question.answers.map(({ id }) => id)).toContain('update');
  });

  it('gives no row that was set aside to the activities that are split off', async () => {
    const tab = await shown([PETS, FARM, VERBS].join('\n\n'), []);
    await tab.type(0, 'le chat');
    await press(tab, 'part', 'Pets', false);
    await tab.send('ORGANISE', { command: 'split', ids: [tab.activity.id] });
    const split = Object.values(tab.context.activities).filter(({ sources }) => sources[0]?.only);
    expect(split.map(({ sources }) => sources[0].setAside)).toEqual([undefined, undefined]);
  });

  it('keeps an edit through a swap, though a row that is left out holds its word', async () => {
    const tab = await shown('chat\tcat\nloup\twolf\nours\tbear\nachats\tshopping', [['row', 3, 'skip']]);
    await tab.type(0, 'le chat');
    await press(tab, 'column', 1, 'answer');
    expect(tab.words).toEqual(['cat/le chat', 'wolf/loup', 'bear/ours']);
  });

  it('keeps an edit in its row where an earlier item of JSON on one line is left out', async () => {
    const tab = await shown('["cat","dog","owl"]', []);
    await tab.type(1, 'puppy');
    await press(tab, 'row', 0, 'skip');
    expect(tab.words).toEqual(['puppy', 'owl']);
  });

  it('does not lose that edit where the JSON is read as a table', async () => {
    const tab = await shown('[["chat","cat"],["loup","wolf"],["ours","bear"]]', []);
    await tab.type(1, 'le loup');
    await press(tab, 'row', 0, 'skip');
    expect(tab.words).toContain('le loup/wolf');
  });

  it('brings a picture back with its row and with its part', async () => {
    const tab = await shown([PETS, FARM].join('\n\n'), []);
    await tab.drop([picture('chat.png')]);
    for (const [name, which, out, back] of [
      ['row', 1, 'skip', 'word'],
      ['part', 'Pets', false, true],
    ]) {
      await press(tab, name, which, out);
      expect(tableOf(tab).join()).not.toContain('chat');
      await press(tab, name, which, back);
      expect(tableOf(tab)[0]).toBe('chat/cat/Pets +picture');
    }
  });

  it('keeps an edit when a second part is brought in', async () => {
    const tab = await shown([PETS, ENDINGS].join('\n\n'), []);
    await tab.type(0, 'le chat');
    await press(tab, 'part', 'Endings', true);
    expect(tableOf(tab)).toEqual(['le chat/cat/Pets', 'chien/dog/Pets', 'nous/ons/Endings']);
  });

  it('changes a column in the ticked parts only', async () => {
    const presses = [
      ['part', 'Pets', false],
      ['column', 1, 'answer'],
      ['part', 'Pets', true],
    ];
    expect((await shown([PETS, FARM].join('\n\n'), presses)).words).toEqual([
      'chat/cat',
      'chien/dog',
      'cow/vache',
    ]);
  });

  it('does not take one header in other columns for the same layout', async () => {
    const text = [
      table('A', '| |Word|Clue|Notes|', '|1|chat|cat|hard|'),
      table('B', '|Word|Clue|Notes|', '|loup|wolf|retest|'),
    ];
    expect((await shown(text.join('\n\n'), [['column', 2, 'answer']])).words).toEqual([
      'cat/chat',
      'loup/wolf',
    ]);
  });

  it('brings in a second list of JSON', async () => {
    const text = '{"title":"Week 3","words":["cat","owl"],"extension":["badger"]}';
    expect((await shown(text, [])).words).toEqual(['cat', 'owl']);
    expect((await shown(text, [['part', 'extension', true]])).words).toEqual(['cat', 'owl', 'badger']);
  });

  it('keeps its warning behind hundreds of lines that are left out', async () => {
    const remarks = Array.from({ length: 250 }, (_, at) => `Read page ${at} of the book again at home.`);
    const tab = await shown([remarks.join('\n'), PETS, table('More', '|Words|', '|stylo|')].join('\n\n'), []);
    expect(tab.activity.sources[0].notes.problems[0]).toMatchObject({
      code: 'mixed-parts',
      excerpt: 'stylo',
    });
  });

  it('keeps its ticks where every part is left out', async () => {
    const tab = await shown('{"Pets":["cat"],"Farm":["cow"]}', [
      ['part', 'Pets', false],
      ['part', 'Farm', false],
    ]);
    expect([tab.words, partsOf(tab)]).toEqual([[], [['Pets off', 'Farm off']]]);
  });
});
