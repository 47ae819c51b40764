import { emulateMedia } from '@web/test-runner-commands';
import { expect } from 'chai';
import { blanks, expectAccessible, loadScript, mount, pause, reload, until, wheel } from './player.js';

const THREE = { phrases: 'ab | One\nba | Two\nabb | Three', 'keep-going': '' };
const labelOf = (game, part) => game.parts(part)[0].getAttribute('aria-label');
const isStill = ({ element }) =>
  element.shadowRoot.getAnimations().every(({ playState }) => playState === 'finished');

describe('a move', () => {
  it('is answered by animations of transform and opacity alone', async () => {
    const games = [await wheel(), await blanks(), await mount('rock-paper-scissors')];
    const rules = games
      .flatMap(({ element }) => element.shadowRoot.adoptedStyleSheets)
      .flatMap(({ cssRules }) => [...cssRules]);
    const animated = rules.flatMap((rule) =>
      rule instanceof CSSKeyframesRule
        ? [...rule.cssRules].flatMap(({ style }) => [...style])
        : (rule.style?.transitionProperty.match(/\b(?!initial)[\w-]+/g) ?? []),
    );
    expect([...new Set(animated)].sort()).to.eql(['opacity', 'rotate', 'transform']);
  });

  it('counts the money up in front of the true amount, and stands still with reduced motion', async () => {
    const game = await wheel();
    const moving = () => game.element.shadowRoot.getAnimations().map(({ animationName }) => animationName);
    await game.spin();
    await game.press('N');
    expect([game.text('score'), moving()]).to.eql(['Score $1,000', []]);
    await emulateMedia({ reducedMotion: 'no-preference' });
    await game.press('Spin');
    expect(moving()).to.include.members(['spin', 'flick']);
    await until(() => game.details('move').length === 3);
    await game.press('B');
    expect(game.text('score')).to.equal('Score $1,500');
    expect(game.all('[data-steps]')[0].dataset.steps).to.match(/^\$1,000\n[^]*\$1,438$/);
  });

  it('that wins is shown first, and the confetti falls after it', async () => {
    await emulateMedia({ reducedMotion: 'no-preference' });
    const game = await blanks(THREE);
    const falling = () =>
      game.element.shadowRoot.getAnimations().filter(({ animationName }) => animationName === 'fall').length;
    await game.press('A');
    const shown = new Promise((done) =>
      game.element.addEventListener('game-move', () => done([game.wall(), falling()])),
    );
    await game.press('B');
    expect(await shown).to.eql(['AB', 0]);
    await until(() => falling() === 28);
  });
});

describe('fill-blanks', () => {
  it('shows the streak and the way through the list', async () => {
    const game = await blanks(THREE);
    const seen = () => [
      game.text('streak'),
      game.all('[part=position] .meter i').map(({ className }) => className),
    ];
    await game.press('A', 'B', 'Next', 'A', 'B', 'Next');
    expect(seen()).to.eql(['Streak 2', ['won', 'won', 'now']]);
    await game.press('Z', 'Q');
    expect(seen()).to.eql(['Streak 0', ['won', 'won', 'lost']]);
  });

  it('has three scenes, and keeps a saved game when the scene changes', async () => {
    let game = await blanks({ scene: 'rocket' });
    await game.press('T', 'Z');
    expect([labelOf(game, 'scene'), game.all('.token:not(.gone)').length]).to.eql([
      'Stars left in the rocket’s sky: 1.',
      1,
    ]);
    game = await reload(game, { scene: 'garden' });
    await game.press('Continue');
    expect([labelOf(game, 'scene'), game.wall()]).to.eql(['Butterflies left in the garden: 1.', 'T____']);
  });

  it('asks before Quit throws a game away', async () => {
    const game = await blanks();
    await game.press('T', 'Quit');
    await game.key('Enter');
    expect([game.wall(), game.details('quit')]).to.eql(['T____', []]);
  });
});

describe('the last screen', () => {
  it('has stars, the missed words first, and a best that is new only when it is beaten', async () => {
    const game = await blanks(THREE);
    const play = async (...words) => {
      for (const [at, letters] of words.entries()) await game.press(...(at ? ['Next'] : []), ...letters);
      return [labelOf(game, 'stars'), game.text('best')];
    };
    expect(await play('AB', 'AB', 'ZQ')).to.eql(['Stars: 2 of 3', 'Your best: 40']);
    expect(game.text('review')).to.match(/^abb Three Missed/);
    await game.press('Play again');
    expect(await play('AB', 'AB', 'AB')).to.eql(['Stars: 3 of 3', 'New personal best!']);
    await game.press('Play again');
    expect(await play('AB', 'ZQ', 'ZQ')).to.eql(['Stars: 1 of 3', 'Your best: 60']);
  });

  it('plays its animations once', async () => {
    await emulateMedia({ reducedMotion: 'no-preference' });
    const game = await blanks({ phrases: 'ab' });
    await game.press('A');
    await until(() => isStill(game));
    const started = [];
    game.element.shadowRoot.addEventListener(
      'animationstart',
      ({ target }) => target.matches('.stars .won') && started.push(target),
    );
    await game.press('B');
    await until(() => started.length && game.parts('best').length && isStill(game));
    expect(started).to.eql(game.all('.stars .won'));
  });

  it('keeps the child’s own row in view in a long table', async () => {
    const row = (player, best) => ({ player, best, last: best, games: 1, wins: 1, losses: 0, ties: 0 });
    const rows = [...Array.from({ length: 40 }, (_, at) => row(`Pupil ${at}`, 100)), row('Ada', 20)];
    const game = await blanks(
      { phrases: 'ab' },
      { storage: { record() {}, list: async () => rows, clear() {} } },
    );
    await game.press('A', 'B');
    await until(() => game.all('.own').length);
    const [own, sheet] = [game.all('.own')[0], game.all('.own')[0].closest('.sheet')].map((box) =>
      box.getBoundingClientRect(),
    );
    expect([own.top >= sheet.top, own.bottom <= sheet.bottom + 1]).to.eql([true, true]);
  });

  it('is not skipped by a double Enter', async () => {
    const game = await wheel({ phrases: 'ab', teams: 'Owls, Foxes' });
    await game.press('Accept answer');
    await game.key('Enter');
    await game.key('Enter');
    expect([game.all('.podium').length, game.details('start').length]).to.eql([1, 1]);
    // Only time ends a double Enter.
    await pause(450);
    await game.key('Enter');
    expect(game.details('start')).to.have.length(2);
  });
});

describe('a team match', () => {
  it('stays readable with a dark highlight', async () => {
    const game = await wheel({ teams: 'Owls, Foxes', style: '--game-highlight: #102040' });
    await expectAccessible(game.element);
  });

  it('spins on Enter after Reject, and goes to the podium when it is ended', async () => {
    const game = await wheel({ teams: 'Owls, Foxes' });
    await game.press('Reject');
    expect(game.text('message')).to.contain('Owls lost a turn');
    await game.key('Enter');
    await until(() => game.details('move').length === 2);
    await game.press('End the match', 'Yes, end it');
    expect([game.details('move')[1].type, game.all('.podium').length]).to.eql(['spin', 1]);
  });

  it('takes money by hand, in the amount that the teacher types', async () => {
    const game = await wheel({ teams: 'Owls, Foxes' });
    await game.press('Money', 'Add: Foxes, Total', 'Add: Foxes, Total');
    game.all('input')[0].value = '30';
    await game.press('Take: Foxes, Total');
    game.all('input')[0].value = '-5';
    await game.press('Add: Owls, This puzzle', 'Back');
    expect(game.text('standings')).to.match(/Owls.*\$0.*Total \$0.*Foxes.*Total \$170/);
  });
});

describe('rock, paper, scissors', () => {
  it('reads “1 of 3” in Arabic', async () => {
    await loadScript('/dist/browser/locales/ar.js');
    const game = await mount('rock-paper-scissors', { 'best-of': '5', lang: 'ar' });
    expect(game.all('.points')[0].textContent).to.match(/^[0٠] من [3٣]$/);
  });

  it('has a result that says how the match went', async () => {
    const game = await mount('rock-paper-scissors', { 'best-of': '3', seed: 'a' });
    while (!game.details('end').length) await game.hurl('Rock');
    const { wins, losses, ties } = game.details('end')[0].tally;
    await game.press('Copy result');
    await until(() => game.all('.report').length);
    expect(game.text()).to.contain(
      `the match${wins > losses ? '!' : '.'} Wins: ${wins}, Losses: ${losses}, Ties: ${ties}`,
    );
  });

  it('remembers what it has learned through a reload, without asking', async () => {
    let game = await mount('rock-paper-scissors', { opponent: 'learning' });
    for (let count = 0; count < 6; count++) {
      await game.hurl('Rock');
    }
    game = await reload(game);
    await game.hurl('Rock');
    await game.press('Why?');
    expect(game.text('message')).to.contain('You played rock 6 times out of 6');
  });
});
