import { emulateMedia } from '@web/test-runner-commands';
import { expect } from 'chai';
import { mount, reload, until, wheel } from './player.js';

/** The label of the wedge that lies just below the pointer's tip. */
function underPointer(game) {
  const { x, width, bottom } = game.all('.pointer')[0].getBoundingClientRect();
  return game.element.shadowRoot.elementFromPoint(x + width / 2, bottom + 6).closest('.wedge').textContent;
}

describe('<wheel-of-fortune>', () => {
  it('is won with clicks and keys, and reports each move once it shows', async () => {
    const game = await wheel({ player: 'Ada' });
    game.element.addEventListener(
      'game-move',
      ({ detail }) => (game.wallAtMove = detail.letter && game.wall()),
    );
    await game.spin();
    await game.press('N');
    expect([game.wallAtMove, game.text('score'), game.text('turns')]).to.eql([
      '__N_N______',
      'Score $1,000',
      'Turns 5',
    ]);
    await game.press('Solve');
    await game.type('baaa splix');
    await game.key('Backspace');
    await game.press('T');
    await game.key('Enter');
    expect(game.text('message')).to.match(/Congratulations.*\$1,000/);
    expect(game.events.map(({ detail: { game, ...detail } }) => game && detail)).to.eql([
      { player: 'Ada' },
      { type: 'spin', wedge: 500 },
      { type: 'guess', letter: 'N', hits: 2 },
      { type: 'solve', correct: true },
      {
        id: game.details('end')[0].id.match(/^\d+-\d+$/)[0],
        player: 'Ada',
        duration: Math.max(1, Math.round(game.details('end')[0].duration)),
        list: 389808,
        outcome: 'won',
        score: 1000,
        percent: 100,
        items: [{ answer: 'banana split', solved: true, misses: 0 }],
      },
    ]);
    expect(game.text('scores')).to.contain('Ada1,0001,0001');
  });

  it('is lost, shows the answer, and plays again', async () => {
    const game = await wheel({ turns: '1' });
    await game.spin();
    await game.type('z');
    expect([game.text('message'), game.wall()]).to.satisfy(
      ([message, wall]) => /You lose/.test(message) && wall === 'BANANASPLIT',
    );
    await game.press('Play again');
    expect([game.wall(), game.details('start').length]).to.eql(['___________', 2]);
  });

  it('rests with the pointer on the reported wedge, also when a press skips the spin', async () => {
    await emulateMedia({ reducedMotion: 'no-preference' });
    const game = await mount('wheel-of-fortune', { seed: 'pointer', turns: '99', phrases: 'aeiou' });
    const names = { free: 'Free Spin', miss: 'Miss a Turn', bankrupt: 'Bankrupt' };
    for (const [at, letter] of [...'bcdfghjklmnpqrst'].entries()) {
      if (at < 2) await game.spin();
      else await game.press('Spin', 'Spin');
      const { wedge } = game.details('move').at(-1);
      expect(underPointer(game)).to.equal(names[wedge] ?? `$${wedge.toLocaleString('en')}`);
      await game.type(letter);
    }
    expect(game.details('move').filter(({ type }) => type === 'spin')).to.have.length(16);
  });

  it('A7: holds no shut letter in its shadow DOM', async () => {
    const game = await wheel({ phrases: 'zqx | A zqx is rare' });
    await game.press('Solve');
    const { innerHTML } = game.element.shadowRoot;
    await game.set({ phrases: 'jvk | A jvk is rare' });
    await game.press('Solve');
    expect(game.element.shadowRoot.innerHTML).to.equal(innerHTML);
  });

  it('plays a three-team match to its standings, with a row for each team', async () => {
    const game = await wheel({ teams: 'Owls, Foxes, Bears', phrases: 'nan\nbob\npop', 'in-order': '' });
    await game.spin();
    await game.press('Z', 'Undo', 'N', 'Accept answer', 'Next');
    expect(game.all('[aria-current=true]')[0].textContent).to.contain('Foxes');
    await game.press('Accept answer', 'Next', 'Solve');
    await game.type('pop');
    await game.press('Check');
    expect(game.text('message')).to.contain('The winner is Owls, with $1,000');
    expect(game.details('end')[0]).to.include({ player: 'Owls', percent: null });
    expect(game.details('end')[0].standings.map(({ score }) => score)).to.eql([1000, 500, 500]);
    expect(game.text('scores')).to.match(/Owls.*Bears.*Foxes/);
  });

  it('cannot be reloaded out of a Bankrupt in mid-spin', async () => {
    await emulateMedia({ reducedMotion: 'no-preference' });
    let game = await wheel({ wedges: '500, bankrupt', seed: '5' });
    await game.press('Spin', 'Spin', 'N', 'Spin');
    await until(() => game.all('.spinning').length);
    game = await reload(game);
    expect(game.details('start')).to.eql([]);
    await game.press('Continue');
    await until(() => game.details('move').length);
    expect([game.wall(), game.text('score'), game.text('turns'), game.details('start').length]).to.eql([
      '__N_N______',
      'Score $0',
      'Turns 4',
      1,
    ]);
  });
});
