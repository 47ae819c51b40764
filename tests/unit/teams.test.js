import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { modulesOf } from '../../src/element/register';
import listing from '../../src/games/wheel-of-fortune';
import { wheelOfFortune } from '../../src/games/wheel-of-fortune/game';
import { matchMessage } from '../../src/games/wheel-of-fortune/teams/messages';
import { teams as option } from '../../src/games/wheel-of-fortune/teams/options';
import { createTranslator } from '../../src/locales/translator';
import { fitsState } from '../../src/scorm/state';
import { wheel, wheelLanding } from './wheel';

modulesOf(wheelOfFortune);
const teams = ['Owls', 'Foxes', 'Bears'];
const match = (settings) => wheel({ teams, inOrder: true, ...settings }, ['nan', 'bob', 'pop', 'did']);
const each = (game, field) => game.context.teams.map((team) => team[field]);
const adjust = (team, purse, amount) => ({ type: 'ADJUST', team, purse, amount });
const said = (game) => matchMessage(game.snapshot, createTranslator('en', wheelOfFortune.texts).t).text;

describe('teams on the wheel', () => {
  it('takes 2 to 6 different names', () => {
    expect(option.read(' Owls,Foxes , ')).toEqual(['Owls', 'Foxes']);
    for (const bad of ['Owls', 'a,b,c,d,e,f,g', 'Owls, owls']) expect(option.read(bad)).toBeUndefined();
  });

  it('passes play on a lost turn, and keeps it on a hit or a free miss', () => {
    const game = wheelLanding([500, 'free', 500, 'miss', 'bankrupt'], { teams }, ['nan', 'nana']);
    expect([game.try('n'), game.try('q')].map(() => game.context.team)).toEqual([0, 0]);
    expect([game.try('z').context.team, game.spin().context.team, game.spin().context.team]).toEqual([
      1, 2, 0,
    ]);
    expect([each(game, 'turns'), each(game, 'money')]).toEqual([
      [4, 4, 4],
      [1000, 0, 0],
    ]);
  });

  it('pays only the team that solves, at least the smallest amount', () => {
    const game = match().try('nz').solve();
    expect(each(game, 'total')).toEqual([0, 500, 0]);
  });

  it('pays nobody for an unsolved round', () => {
    const game = match({ turns: 1 }).try('nzqx');
    expect([game.state, each(game, 'total')]).toEqual(['roundOver', [0, 0, 0]]);
  });

  it('puts only that team out on sudden death, and skips it', () => {
    const game = match({ suddenDeath: true }).solveWrongly().try('zq');
    expect([each(game, 'turns'), game.context.team]).toEqual([[0, 4, 4], 1]);
  });

  it('rotates the opening team over as many rounds as teams, and names the winner', () => {
    const game = match().solve().send('NEXT');
    expect(game.context.team).toBe(1);
    game.try('b').solve().send('NEXT').solve();
    expect(game.endings).toMatchObject([
      {
        outcome: 'won',
        score: 1000,
        percent: null,
        standings: [
          { player: 'Foxes', score: 1000 },
          { player: 'Owls', outcome: 'lost' },
          { player: 'Bears' },
        ],
      },
    ]);
  });

  it('names the team that went bankrupt or missed a turn, and then the next', () => {
    const game = wheelLanding(['bankrupt', 'miss'], { teams, rounds: 1 }, ['nan']);
    expect([said(game.spin()), said(game.spin())]).toEqual([
      'Bankrupt! Owls lost the money and a turn. Foxes to play.',
      'Miss a Turn! Foxes lost a turn. Bears to play.',
    ]);
  });

  it('names a tie', () => {
    const [{ outcome, standings }] = match({ rounds: 2 }).solve().send('NEXT').solve().endings;
    expect([outcome, ...standings.map((team) => team.outcome)]).toEqual(['tied', 'tied', 'tied', 'lost']);
  });

  it('undoes one move at a time, as far as the start of the round, and says which', () => {
    const game = wheelLanding([500, 'miss', 'bankrupt', 'miss'], { teams, rounds: 1 }, ['nan']).try('n');
    game.spin().spin().spin();
    const undo = () => [
      said(game.send('UNDO')).split('.')[0],
      game.context.guessed.length,
      ...each(game, 'turns'),
    ];
    expect([undo(), undo(), undo(), undo(), undo()]).toEqual([
      ['Undone for Bears: the spin', 1, 4, 4, 5],
      ['Undone for Foxes: the spin', 1, 4, 5, 5],
      ['Undone for Owls: the spin', 1, 5, 5, 5],
      ['Undone for Owls: the letter N', 0, 5, 5, 5],
      ['Undone for Owls: the spin', 0, 5, 5, 5],
    ]);
    expect(game.snapshot.can({ type: 'UNDO' })).toBe(false);
    expect(match().solve().send('NEXT').snapshot.can({ type: 'UNDO' })).toBe(false);
  });

  it('goes back through every board of any round, also after a reload', () => {
    const move = fc.oneof(
      fc.constantFrom(['SPIN', 'SKIP'], ['REJECT'], ['ACCEPT']),
      fc.constantFrom(...'naqz').map((letter) => [{ type: 'GUESS', letter }]),
      fc
        .tuple(fc.nat(2), fc.constantFrom('money', 'total'), fc.constantFrom(-300, 200))
        .map((args) => [adjust(...args)]),
    );
    const boardOf = ({ state, context: { teams, team, guessed, played } }) => ({
      state,
      teams,
      team,
      guessed,
      played: played.length,
    });
    const settings = { wedges: [500, 'free', 'miss', 'bankrupt'], turns: 2, solveBonus: 100 };
    fc.assert(
      fc.property(fc.array(move, { maxLength: 30 }), (moves) => {
        const game = match(settings);
        const boards = [];
        for (const events of moves) {
          const before = boardOf(game);
          if (game.send(...events).context.history.length > boards.length) boards.push(before);
          else expect(boardOf(game)).toEqual(before);
        }
        const saved = JSON.parse(JSON.stringify(wheelOfFortune.save(game.snapshot)));
        const resumed = match(settings).send({ type: 'RESUME', saved });
        for (const board of boards.reverse()) expect(boardOf(resumed.send('UNDO'))).toEqual(board);
      }),
    );
  });

  it('undoes the last guess of a game that version 1 saved', () => {
    const board = {
      teams: teams.map(() => [0, 5, 0]),
      team: 0,
      wedge: 0,
      guessed: [],
      misses: 0,
      spinInHand: true,
    };
    const { history, ...saved } = wheelOfFortune.save(match().try('n').snapshot);
    const game = match().send(
      { type: 'RESUME', saved: wheelOfFortune.migrate({ ...saved, undo: board, accepted: false }) },
      'UNDO',
    );
    expect([history.length, game.state, game.context.guessed]).toEqual([2, 'choosingLetter', []]);
  });

  it('keeps a long round within a platform’s state, and its latest moves with it', () => {
    const game = match({ turns: 99, wedges: ['miss', 'miss', 'miss', 1] });
    while (game.context.history.length < 150) game.send('REJECT');
    const saved = wheelOfFortune.grading.toPortable(wheelOfFortune.save(game.snapshot), game.snapshot);
    expect([fitsState(saved), saved.history.length > 30]).toEqual([true, true]);
    expect(saved.history.at(-1)).toEqual(wheelOfFortune.save(game.snapshot).history.at(-1));
  });

  it('can be ended early, with the totals as they are', () => {
    const totals = (game) => game.send('END').endings[0].standings.map(({ score }) => score);
    expect([totals(match().solve()), totals(match().solve().send('NEXT').try('b')), totals(match())]).toEqual(
      [
        [500, 0, 0],
        [500, 0, 0],
        [0, 0, 0],
      ],
    );
    expect(wheel().snapshot.can({ type: 'END' })).toBe(false);
  });

  it('passes the turn on Reject, as a wrong solution does', () => {
    const game = match().spin().send('REJECT');
    expect([game.state, game.context.team, each(game, 'turns')]).toEqual(['awaitingSpin', 1, [4, 5, 5]]);
    expect(each(match({ suddenDeath: true }).send('REJECT'), 'turns')).toEqual([0, 5, 5]);
    expect(wheel().snapshot.can({ type: 'REJECT' })).toBe(false);
  });

  it('lets the teacher add and take money, never below nothing', () => {
    const game = match()
      .try('n')
      .send(adjust(0, 'money', -300), adjust(1, 'total', 250), adjust(2, 'total', -50));
    expect([each(game, 'money'), each(game, 'total')]).toEqual([
      [700, 0, 0],
      [0, 250, 0],
    ]);
    game.send('ACCEPT', adjust(1, 'total', -900), adjust(0, 'money', 100));
    for (const bad of [NaN, 0.5, 2e6]) game.send(adjust(0, 'total', bad), adjust(7, 'total', 1));
    expect([game.state, each(game, 'total')]).toEqual(['roundOver', [700, 0, 0]]);
  });

  it('pays `solve-bonus` for each shut tile, whether the answer is typed or accepted', () => {
    const totals = (finish) => each(finish(match({ solveBonus: 400 })), 'total')[0];
    expect([
      totals((game) => game.send('ACCEPT')),
      totals((game) => game.try('n').solve()),
      totals((game) => game.try('na')),
    ]).toEqual([1200, 1400, 1000]);
    expect(wheel({ solveBonus: 10 }, ['nan']).solve().endings[0].score).toBe(30);
  });

  it('is preset by the builder to pay for solving, and to play the whole list', () => {
    const presets = (options) => listing.presets({ option: (name) => options[name], entries: Array(12) });
    expect(presets({ teams: 'a, b' })).toEqual({ 'solve-bonus': '500', rounds: '12' });
    expect(presets({ wedges: '1, 2, 3, miss' })).toEqual({ 'solve-bonus': '2' });
  });

  it('waits for Next where Accept ends the match, so that it can be undone', () => {
    const game = match({ rounds: 1 }).send('ACCEPT');
    expect([game.endings, game.snapshot.can({ type: 'UNDO' })]).toEqual([[], true]);
    expect(game.send('NEXT').endings).toHaveLength(1);
  });

  it('lets the teacher accept a solution that was called out, and undo that too', () => {
    const game = match().try('n').send('ACCEPT');
    expect([game.state, each(game, 'total')]).toEqual(['roundOver', [1000, 0, 0]]);
    game.send('UNDO');
    expect([game.state, each(game, 'total'), game.context.played]).toEqual(['awaitingSpin', [0, 0, 0], []]);
  });
});
