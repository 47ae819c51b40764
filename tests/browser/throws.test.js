import { expect } from 'chai';
import { click, mount, outlastDoublePress, reload, until } from './player.js';

describe('<rock-paper-scissors>', () => {
  it('plays to a win, a loss and a tie, and keeps the tally across visits', async () => {
    let game = await mount('rock-paper-scissors', { seed: 'throws' });
    const counts = { won: 0, lost: 0, tied: 0 };
    while (Object.values(counts).includes(0)) {
      await game.hurl('Rock');
      const { computer, outcome } = game.details('move').at(-1);
      counts[outcome]++;
      expect(outcome).to.equal({ scissors: 'won', paper: 'lost', rock: 'tied' }[computer]);
      expect(game.text('message')).to.match(
        { won: /You win.*blunts/, lost: /computer wins.*covers/, tied: /tie/ }[outcome],
      );
      expect(game.parts('choice').map(({ ariaPressed }) => ariaPressed)).to.eql(['true', 'false', 'false']);
      await outlastDoublePress();
      await game.key('Enter');
      expect(game.all('[aria-pressed=true]')).to.eql([]);
    }
    game = await reload(game);
    expect(game.text('tally')).to.equal(`Wins ${counts.won} Losses ${counts.lost} Ties ${counts.tied}`);
  });

  it('shows a result although Space is pressed twice', async () => {
    const game = await mount('rock-paper-scissors', { seed: 'throws' });
    game.button('Rock').focus();
    await outlastDoublePress();
    await game.key('Space');
    await until(() => game.button('Play again'));
    await game.key('Space');
    expect([game.focused().textContent, game.details('start').length]).to.eql(['Play again', 1]);
    await outlastDoublePress();
    await game.key('Space');
    expect(game.details('start')).to.have.length(2);
  });

  it('keeps the colour of its labels where a page sets --game-tile', async () => {
    const game = await mount('rock-paper-scissors');
    await game.hurl('Rock');
    const colours = () =>
      game
        .all('.play *')
        .map((part) => getComputedStyle(part))
        .map(({ color, backgroundColor }) => color + backgroundColor);
    const before = colours();
    game.element.style.setProperty('--game-tile', 'rgb(1, 2, 3)');
    expect(colours()).to.eql(before);
  });

  it('R5: remembers a profile, and gives the next child their own tally', async () => {
    let game = await mount('rock-paper-scissors');
    await game.press('Profile', 'Frog');
    await click(game.all('input')[0]);
    await game.type('Ada');
    await game.press('Save');
    await game.hurl('Paper');
    game = await reload(game);
    expect(game.text('tally')).to.contain('1');
    await game.press('Not you?');
    expect([game.all('.player bdi')[0].textContent, game.button('Frog').ariaPressed]).to.eql(['Ada', 'true']);
    await game.type('Bo');
    await game.key('Enter');
    expect(game.text('tally')).to.equal('Wins 0 Losses 0 Ties 0');
  });

  it('R6: names the energy variant’s throws', async () => {
    const game = await mount('rock-paper-scissors', { variant: 'energy' });
    expect(game.parts('choice').map(({ textContent }) => textContent)).to.eql(['Coal', 'Water', 'Sun']);
  });

  it('plays sounds only with `sound`, and remembers being muted', async () => {
    let notes = 0;
    OscillatorNode.prototype.start = function (...args) {
      notes++;
      AudioScheduledSourceNode.prototype.start.apply(this, args);
    };
    let game = await mount('rock-paper-scissors');
    await game.hurl('Rock');
    expect([notes, game.button('Mute')]).to.eql([0, undefined]);
    game = await reload(game, { sound: '' });
    await game.hurl('Rock');
    expect(notes).to.be.above(0);
    await game.press('Mute');
    [game, notes] = [await reload(game), 0];
    await game.hurl('Rock');
    expect([notes, game.button('Mute').ariaPressed]).to.eql([0, 'true']);
  });
});
