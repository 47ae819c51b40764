import { describe, expect, it } from 'vitest';
import { OPTIONS } from '../../src/games/wheel-of-fortune/options';
import { wheel, wheelLanding } from './wheel';

const teams = ['Owls', 'Foxes', 'Bears'];
const match = (settings) => wheel({ teams, inOrder: true, ...settings }, ['nan', 'bob', 'pop', 'did']);
const each = (game, field) => game.context.teams.map((team) => team[field]);

describe('teams on the wheel', () => {
  it('takes 2 to 6 different names', () => {
    expect(OPTIONS.teams.read(' Owls,Foxes , ')).toEqual(['Owls', 'Foxes']);
    for (const bad of ['Owls', 'a,b,c,d,e,f,g', 'Owls, owls'])
      expect(OPTIONS.teams.read(bad)).toBeUndefined();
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

  it('names a tie', () => {
    const [{ outcome, standings }] = match({ rounds: 2 }).solve().send('NEXT').solve().endings;
    expect([outcome, ...standings.map((team) => team.outcome)]).toEqual(['tied', 'tied', 'tied', 'lost']);
  });

  it('lets the teacher undo the last guess, once, with its spin', () => {
    const game = match().try('nz').send('UNDO', 'UNDO');
    expect([game.state, game.context.team, game.context.guessed, each(game, 'turns')]).toEqual([
      'choosingLetter',
      0,
      ['N'],
      [5, 5, 5],
    ]);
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
