import { describe, expect, it } from 'vitest';
import { importList } from '../../src/list-readers';
import { readAsGame } from '../../src/list-readers/as-game';
import { checkedEntries } from '../../src/lists/checked';
import { withReadList } from '../../src/publish/complete';
import { packLink, unpackLink } from '../../src/publish/link-packing';
import { prepareList } from '../../src/words/word-list';
import { h5p } from './list-files';

const first = async (data, options) => (await importList(data, options)).entries[0];
const SENTENCE = 'The owl hoots.';
const OWL = { answer: 'owl', sentence: SENTENCE, sentenceAudio: 'owl.mp3', wrong: ['hen', 'cat, wild'] };

describe('a sentence', () => {
  it.each([
    'Word,Clue,Sentence',
    'Word,Meaning,Example',
    'Word,Meaning,Example sentence 1',
    'Mot,Définition,Phrase d’exemple',
    'Mot,Définition,Phrase',
    'Wort,Bedeutung,Beispielsatz',
    'Wort,Bedeutung,Satz',
    'Palabra,Significado,Oración',
    'Palavra,Significado,Exemplo',
    'الكلمة,المعنى,جملة',
  ])('is the third column of %s', async (header) => {
    const text = `${header}\nowl,A bird,${SENTENCE}\ncat,A pet,My cat purrs.`;
    for (const asGame of [false, true])
      expect(await first(text, { asGame })).toEqual({ answer: 'owl', clue: 'A bird', sentence: SENTENCE });
  });

  it('stays the clue where there is no other, and is spoken unless it has a gap', async () => {
    const text = `Word,Sentence\nowl,${SENTENCE}\ncat,My ___ purrs.`;
    expect(readAsGame(text).entries).toEqual([
      { answer: 'owl', clue: SENTENCE, sentence: SENTENCE },
      { answer: 'cat', clue: 'My ___ purrs.' },
    ]);
  });

  it('is no clue in the grammar, whose first example counts', () => {
    expect(readAsGame(`Word,Example,Example\nowl,${SENTENCE},Owls fly.`).entries).toEqual([
      { answer: 'owl', sentence: SENTENCE },
    ]);
  });

  it('is left out by itself where it is too long, and so is a recording that is unsafe', async () => {
    const list = [{ answer: 'owl', sentence: 'a '.repeat(1001), sentenceAudio: 'javascript:alert(1)' }];
    expect(await importList(JSON.stringify(list))).toMatchObject({ problems: [{ code: 'bad-audio' }] });
    expect(await first(JSON.stringify(list))).toEqual({ answer: 'owl' });
  });
});

describe('wrong options', () => {
  const moodle = (type, text, inside) =>
    `<quiz><question type="${type}"><questiontext><text>${text}</text></questiontext>${inside}</question></quiz>`;
  const option = (text, fraction) => `<answer fraction="${fraction}"><text>${text}</text></answer>`;
  const choice = (text, group) => `<selectoption><text>${text}</text><group>${group}</group></selectoption>`;
  const json = (question) => JSON.stringify([question]);

  it.each(
    Object.entries({
      GIFT: '::a:: Hoots? {~hen #No =owl ~%50%bird ~%-50%cat}',
      Aiken: 'Hoots?\nA. hen\nB. owl\nC. cat\nANSWER: B\n\nPurrs?\nA. cat\nB. hen\nANSWER: A',
      'Aiken with two keys':
        'Hoots?\nA. hen\nB. owl\nC. cat\nD. owlet\nANSWER: B, D\n\nPurrs?\nA. cat\nB. hen\nANSWER: A',
      Moodle: moodle('multichoice', 'Hoots?', option('hen', 0) + option('owl', 100) + option('cat', 0)),
      'embedded answers': moodle('cloze', 'An {1:MC:hen~=owl~cat} hoots.', ''),
      'missing words': moodle(
        'gapselect',
        'An [[1]] hoots.',
        choice('owl', 1) + choice('hen', 1) + choice('red', 2) + choice('cat', 1),
      ),
      'H5P’s multiple choice': h5p('H5P.MultiChoice', {
        question: '<p>Hoots?</p>',
        answers: ['hen', 'owl', 'cat'].map((text) => ({
          text: `<div>${text}</div>`,
          correct: text === 'owl',
        })),
      }),
      'H5P’s single choices': h5p('H5P.SingleChoiceSet', {
        choices: [{ question: 'Hoots?', answers: ['<p>owl</p>', 'hen', 'cat'] }],
      }),
      'a sheet with a key': 'Question,Answer 1,Answer 2,Answer 3,Answer 4,Correct\nHoots?,hen,owl,cat,,2',
      'a sheet with wrong answers':
        'Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2\nHoots?,owl,hen,cat',
      'a table': 'Word,Clue,Distractors\nowl,It hoots,hen; cat\nfox,It barks,dog',
      'JSON with options': json({ question: 'Hoots?', options: ['hen', 'owl', 'cat'], answer: 'owl' }),
      'JSON with a word and options': json({ word: 'owl', choices: ['hen', 'owl', 'cat'] }),
      'JSON with wrong answers': json({
        question: 'Hoots?',
        correct_answer: 'owl',
        incorrect_answers: ['hen', 'cat'],
      }),
    }),
  )('come from %s', async (_, data) => {
    expect(await first(data)).toMatchObject({ answer: 'owl', wrong: ['hen', 'cat'] });
  });

  it('are never right, empty or repeated', async () => {
    const entry = { answer: 'grey', also: ['gray'], wrong: ['grey', ' gray', '', 'grai', 'grai '] };
    expect((await first(json(entry))).wrong).toEqual(['grai']);
  });
});

describe('a sentence, its recording and wrong options', () => {
  it.each([false, true])('are named by `columns`, as a game: %s', async (asGame) => {
    const columns = 'answer,sentence,sentenceAudio,wrong';
    expect(await first(`owl\t${SENTENCE}\towl.mp3\then; cat`, { columns, asGame })).toEqual({
      ...OWL,
      wrong: ['hen', 'cat'],
    });
  });

  it('reach a game through JSON and a link', async () => {
    const game = 'fill-blanks';
    const activity = withReadList({
      game,
      title: '',
      attributes: { phrases: JSON.stringify({ words: [OWL] }) },
    });
    const { attributes } = await unpackLink(await packLink(activity), { [game]: ['phrases'] });
    expect(prepareList(checkedEntries(attributes.phrases)).entries).toEqual([OWL]);
  });
});
