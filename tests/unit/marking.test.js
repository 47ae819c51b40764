// How a typed word is marked, and what the child is told of it.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fillBlanks } from '../../src/games/fill-blanks/game';
import { connect } from '../../src/games/fill-blanks/view';
import { aligned } from '../../src/games/fill-blanks/ways/typed/align';
import { fillBlanksMachine, wheelOfFortuneMachine } from '../../src/games/machines';
import { modulesOf } from '../../src/element/register';
import { createTranslator } from '../../src/locales/translator';
import { growingCells, wallView } from '../../src/words/wall';
import { listOf, start } from './play';

modulesOf(fillBlanks);
const withClue = (entry, at) => ({ clue: `Clue ${at}`, ...(entry.answer ? entry : { answer: entry }) });
const blanks = (entries, settings, lang, input) =>
  start(fillBlanksMachine, {
    list: listOf([entries].flat().map(withClue), lang),
    player: 'Ada',
    settings: { autostart: true, inOrder: true, keepGoing: true, misses: 5, ...settings },
    ...input,
  });
const spell = (entries, settings, ...rest) => blanks(entries, { spell: true, ...settings }, ...rest);
const hidden = (answer, settings) => spell(answer, { hideLength: true, ...settings });
const shown = (game) =>
  connect(game.snapshot, { ...createTranslator('en', fillBlanks.texts), send() {} }).play;
const keysOf = (game) =>
  shown(game)
    .keyboard.keys.map(({ letter }) => letter)
    .join('');
const wall = (game) =>
  wallView(game.context, 'typing', growingCells)
    .words.map((word) => word.map(({ text }) => text || '_').join(''))
    .join(' ');
const wins = (game) => !!game.send('CHECK').context.played[0]?.solved;
const marks = (letters) =>
  letters.map(({ letter, mark }) => (mark === 'bad' ? `(${letter})` : letter)).join('');

describe('accents', () => {
  it.each([{ spell: true }, { scramble: true }, { learn: true }])(
    'count with %j, and the child is told',
    (way) => {
      const game = blanks('élève', way, 'fr').type('eleve');
      expect([wins(game), shown(game).message.text, wins(game.type('élève'))]).toEqual([
        false,
        'Only an accent was wrong.',
        true,
      ]);
    },
  );

  it('are named as the fault only where they are all of it, also on a lost word', () => {
    const told = (typed, misses) =>
      shown(spell(['élève', 'a'], { misses }, 'fr').type(typed).send('CHECK')).message.text;
    expect([told('èléve', 5), told('elefe', 5), told('eleve', 0)]).toEqual([
      'Only an accent was wrong.',
      'Not quite. Try again.',
      'Only an accent was wrong. The answer was “élève”.',
    ]);
  });

  it('have keys where they count, with more than the word’s own', () => {
    expect([...keysOf(spell('été', {}, 'fr'))]).toEqual(expect.arrayContaining([...'EÉÈÊ']));
    expect([...keysOf(spell('café'))]).toContain('É');
    for (const game of [
      spell('été', { ignoreAccents: true }, 'fr'),
      spell('chat', {}, 'fr'),
      blanks('été', {}, 'fr'),
    ])
      expect(keysOf(game)).toHaveLength(26);
  });

  it('do not count in a guess or on the wheel, and ss and oe pass with a remark', () => {
    expect(blanks('été', {}, 'fr').guess('et').context.played[0].solved).toBe(true);
    const wheel = start(wheelOfFortuneMachine, { list: listOf(['élève'], 'fr') });
    expect(wins(wheel.send('SOLVE').type('eleve'))).toBe(true);
    expect(shown(spell(['cœur', 'a'], {}, 'fr').type('coeur').send('CHECK')).message.text).toContain(
      'it is written “cœur”',
    );
  });

  it('do not count in a game that was saved before they did, and do in the next', () => {
    const { countsAccents, ...saved } = fillBlanks.save(spell('été', {}, 'fr').snapshot);
    const old = spell('été', {}, 'fr').send({ type: 'RESUME', saved });
    const again = spell('été', {}, 'fr').send({ type: 'RESUME', saved: fillBlanks.save(old.snapshot) });
    expect([countsAccents, wins(again.type('ete')), wins(again.send('PLAY_AGAIN').type('ete'))]).toEqual([
      true,
      true,
      false,
    ]);
  });
});

describe('capitals', () => {
  const handedIn = (words, typed, settings) =>
    typed
      .reduce((game, text) => game.type(text).send('CHECK'), blanks(words, { test: true, ...settings }))
      .send('HAND_IN')
      .context.played.map(({ solved, tries }) => solved || tries[0]);

  it.each([
    [['Wednesday', 'because'], {}, ['wednesday', 'Because']],
    [['Wednesday', 'because'], { matchCase: false }, [true, true]],
    [['Wednesday', 'Because'], {}, [true, true]],
    [['Wednesday', 'Because'], { matchCase: true }, ['wednesday', true]],
    [['WEDNESDAY', 'BECAUSE'], {}, [true, true]],
  ])('in a test of %j with %j', (words, settings, outcome) => {
    expect(handedIn(words, ['wednesday', 'Because'], settings)).toEqual(outcome);
  });

  it('count elsewhere only with `match-case`, which brings a shift key for one letter', () => {
    expect([wins(spell(['Paris', 'a']).type('paris')), keysOf(spell('Paris'))]).toEqual([
      true,
      expect.not.stringContaining('⇧'),
    ]);
    const game = spell('Paris', { matchCase: true }).type('paris');
    expect([wins(game), shown(game).message.text, keysOf(game)]).toEqual([
      false,
      expect.stringContaining('capital'),
      expect.stringMatching(/^a.*z⇧$/),
    ]);
    expect([
      keysOf(game.type('⇧'))[0],
      keysOf(game.type('P'))[0],
      wall(game),
      wins(game.type('aris')),
    ]).toEqual(['A', 'a', 'P____', true]);
  });

  it('count on the wheel with `match-case`', () => {
    const solved = (typed) =>
      wins(
        start(wheelOfFortuneMachine, { list: listOf(['Paris']), settings: { matchCase: true } })
          .send('SOLVE')
          .type(typed),
      );
    expect([solved('paris'), solved('Paris')]).toEqual([false, true]);
  });
});

describe('two entries with one clue', () => {
  const pair = (other) => [
    { answer: 'big', clue: 'grand' },
    { answer: 'large', clue: 'Grand', ...other },
  ];

  it('take either answer, and say so', () => {
    const game = spell(pair()).type('large');
    expect([wins(game), shown(game).message.text]).toEqual([
      true,
      expect.stringContaining('Your word is right too.'),
    ]);
  });

  it('take a word whose clue has this one among its meanings, and not the other way', () => {
    const entries = [
      { answer: 'gros', clue: 'big' },
      { answer: 'grand', clue: 'big, large' },
    ];
    expect([wins(spell(entries).type('grand')), wins(spell(entries.toReversed()).type('gros'))]).toEqual([
      true,
      false,
    ]);
  });

  it('take only their own where a note, a voice or a hint says which', () => {
    const games = [
      spell(pair({ note: 'formal' })),
      spell(pair(), { speak: true }, 'en', { hasVoice: true }),
      spell(pair(), { hints: 1 }).send('HINT'),
    ];
    expect(games.map((game) => wins(game.type('large')))).toEqual([false, false, false]);
  });

  it('on the wheel take the other only where it fits the wall', () => {
    const solved = (answer, letters) => {
      const game = start(wheelOfFortuneMachine, {
        list: listOf(pair({ answer })),
        settings: { inOrder: true, wedges: [100] },
      });
      for (const letter of letters) game.send('SPIN', 'SKIP').guess(letter);
      return wins(game.send('SOLVE').type(answer));
    };
    expect([solved('fat', ''), solved('fat', 'g'), solved('large', '')]).toEqual([true, false, false]);
  });
});

describe('feedback', () => {
  it.each([
    ['bridge', 'brige', 'BRI_GE'],
    ['bridge', 'bridgge', 'BRIDG(G)E'],
    ['bridge', 'bredge', 'BR(E)DGE'],
    ['necessary', 'a', '_A_'],
  ])('on %s as %s is %s', (answer, typed, expected) => {
    expect(marks(shown(hidden(answer).type(typed).send('CHECK')).missed.letters)).toBe(expected);
  });

  it('keeps every letter of the try, and one slip costs one mark', () => {
    const word = fc.array(fc.constantFrom(...'abc'), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(word, fc.nat(), fc.constantFrom([], ['x']), fc.nat(1), (wanted, at, added, removed) => {
        const tried = wanted.toSpliced(at % wanted.length, removed, ...added);
        const letters = aligned(wanted, tried, (a, b) => a === b);
        expect(letters.flatMap(({ letter, mark }) => (mark === 'gap' ? [] : letter))).toEqual(tried);
        expect(letters.filter(({ mark }) => mark !== 'good')).toHaveLength(Math.max(removed, added.length));
      }),
    );
  });
});

describe('a hint', () => {
  const hinted = (answer, typed) => hidden(answer, { hints: 1 }).type(typed).send('HINT');

  it('opens one place', () => {
    expect([wins(hinted('because', 'b').type('caus')), wins(hinted('because', 'b').type('cause'))]).toEqual([
      false,
      true,
    ]);
  });

  it.each([
    ["they're", 'they', "Here is a hint: '.", "'re"],
    ['ice cream', 'ice', 'Here is a hint: space.', ' cream'],
  ])('gives the sign in %s, which may be typed or passed over', (answer, typed, message, rest) => {
    expect(shown(hinted(answer, typed)).message.text).toBe(message);
    expect([rest, rest.slice(1)].map((text) => wins(hinted(answer, typed).type(text)))).toEqual([true, true]);
  });

  it('does not swallow the second of a double letter', () => {
    expect(wins(hinted('accent', 'a').type('cent'))).toBe(true);
  });

  it('never wins a spelling unless every letter was typed or shown', () => {
    const answer = fc.stringMatching(/^[ab]([ab]|[' -][ab]){1,5}$/);
    const move = fc.oneof(fc.constantFrom('HINT', 'ERASE', 'CHECK', 'a', 'b', 'a', 'b', ' ', "'", '-', '.'));
    const way = fc.constantFrom({ spell: true }, { spell: true, hideLength: true }, { scramble: true });
    let won = 0;
    fc.assert(
      fc.property(answer, way, fc.array(move, { minLength: 30, maxLength: 60 }), (text, settings, moves) => {
        const game = blanks(text, { ...settings, hints: 5, misses: 99 });
        for (const next of moves) {
          const before = wall(game).replace(/_$/, settings.hideLength ? '' : '_');
          if (next.length > 1) game.send(next);
          else game.type(next);
          if (!game.context.played.length) continue;
          // A check wins with what the wall showed. A hint wins by opening the one place that was still shut.
          const seen =
            next === 'HINT' ? game.context.opened.length : before.toLowerCase().replace(/[ .]+$/, '');
          expect(seen).toBe(next === 'HINT' ? Math.max(seen, text.replace(/[^ab]/g, '').length) : text);
          won++;
          return;
        }
      }),
      { numRuns: 400 },
    );
    expect(won).toBeGreaterThan(20);
  });
});

it('with a hidden length, a sign shows and is judged, and the answer’s own may be left out', () => {
  const game = hidden('cat').type('ca.t');
  expect([wall(game), wins(game)]).toEqual(['CA.T_', false]);
  expect(['Dr. No', 'Dr No', 'Dr No.', 'D.r No'].map((typed) => wins(hidden('Dr. No').type(typed)))).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

it.each([
  ['لؤلؤ', 'و', 'Yes! ؤ is there 2 times.'],
  ['بئر', 'ي', 'Yes! There is one ئ.'],
  ['أسد', 'ا', 'Yes! There is one أ.'],
  ['لؤلؤ', 'ا', 'There is no ا.'],
])('in %s, guessing %s says: %s', (answer, key, message) => {
  expect(shown(blanks(answer, {}, 'ar').guess(key)).message.text.replace(/[\u2068\u2069]/g, '')).toBe(
    message,
  );
});

it.each([
  ['le chien (m)', 'le chien', true],
  ['le chien (m)', 'le chien (m)', true],
  ['le chien (m)', 'le chien f', false],
  ['Ca(OH)', 'Ca', false],
])('a note at the end of %s need not be typed: %s wins: %s', (answer, typed, isRight) => {
  expect([wins(spell(answer).type(typed)), wins(hidden(answer).type(typed))]).toEqual([isRight, isRight]);
});
