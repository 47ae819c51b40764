import { describe, expect, it } from 'vitest';
import { listId } from '../../src/results';
import { readCode } from '../../src/results/read';
import { wait } from './browser-double';
import { blanks, guess, rock, throws, wheel } from './host-games';

const OWL = { phrases: 'owl' };
const secondsOf = (game) => game.details('end').map(({ duration }) => Math.floor(duration / 1000));

describe('`duration`', () => {
  it('runs from each game’s start to its end, with any pause', async () => {
    const game = await blanks(OWL);
    await game.press('o');
    await wait(3_600_000);
    await game.press('w', 'l');
    await wait(50_000);
    await game.press('PLAY_AGAIN');
    await wait(7000);
    await game.press(...'owl');
    expect(secondsOf(game)).toEqual([3600, 7]);
  });

  it('leaves out the menu', async () => {
    const game = await blanks({ ...OWL, autostart: false });
    await wait(50_000);
    await game.press('PLAY', ...'owl');
    expect(secondsOf(game)).toEqual([0]);
  });

  it('starts again with the `game-start` of a saved game', async () => {
    let game = await blanks(OWL);
    await game.press('o');
    await wait(50_000);
    game = await game.reload();
    await wait(20_000);
    await game.send('CONTINUE');
    await wait(4000);
    await game.press('w', 'l');
    expect(secondsOf(game)).toEqual([4]);
  });

  it('goes on when the element is moved', async () => {
    const game = await blanks(OWL);
    await game.press('o');
    await wait(5000);
    await game.send('DETACH', 'ATTACH');
    await game.press('w', 'l');
    expect(secondsOf(game)).toEqual([5]);
  });
});

describe('`list`', () => {
  it('is the `listId` of all the answers, as in the result code, whichever way they are asked', async () => {
    const game = await blanks({ phrases: 'chat | cat\nchien | dog', direction: 'reverse', rounds: '1' });
    await game.press(...'cat');
    const [{ code }] = game.snapshotOf('codes').context.kept;
    const id = listId(['chat', 'chien']);
    expect([game.details('end')[0].list, readCode(code).list]).toEqual([id, id]);
  });

  it('is the same on the wheel', async () => {
    const game = await wheel(OWL);
    await guess(game, 'owl');
    expect(game.details('end')[0].list).toBe(listId(['owl']));
  });

  it('is null in rock, paper, scissors', async () => {
    const game = await throws();
    await game.press(rock, 'SKIP');
    expect(game.details('end')[0]).toMatchObject({ list: null, duration: expect.any(Number) });
  });
});
