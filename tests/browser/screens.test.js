import { setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { blanks, expectAccessible, holdRequests, loadScript, mount, reload, until, wheel } from './player.js';

const FORTY =
  'Every little seedling grows to a very tall green tree | What a gardener might say to a class of six-year-olds, in spring';

/** Each walk goes through a game's screens, and stops at each to `look`. */
const WALKS = {
  async 'the wheel'(look, options) {
    let game = await mount('wheel-of-fortune', {
      phrases: `${FORTY}\nowl | Hoots`,
      seed: 'a',
      'in-order': '',
      rounds: '2',
      'sudden-death': '',
      sound: '',
      ...options,
    });
    await look(game);
    await game.spin();
    await game.press('L');
    await game.spin();
    await game.press('Z');
    await look(game);
    for (const panel of ['Instructions', 'Scores', 'Add your name']) {
      await game.press(panel);
      await look(game);
    }
    game = await reload(game);
    await look(game);
    await game.press('Continue', 'Solve', 'A');
    await look(game);
    await game.type('a'.repeat(50));
    await game.press('Check');
    await look(game);
    await game.press('Next', 'Solve', 'O', 'W', 'L', 'Check');
    await look(game);
    await game.press('Scores', 'Clear scores');
    await look(game);
    await game.press('Back', 'Copy result');
    await look(game);
  },
  async 'six teams'(look, options) {
    const game = await wheel({
      teams: 'Owls, Foxes, Bears, Hedgehogs, Otters, Wolves',
      phrases: `${FORTY}\nowl | Hoots`,
      ...options,
    });
    await look(game);
    await game.press('Reject', 'Money');
    await look(game);
    await game.press('Back', 'Accept answer');
    await look(game);
    await game.press('Next', 'Accept answer', 'Next');
    await look(game);
  },
  async 'fill-blanks'(look, options) {
    const game = await mount('fill-blanks', {
      phrases: `word|clue|topic\n${FORTY}|Trees\nowl||Trees\ncat||Pets`,
      'in-order': '',
      hints: '1',
      ...options,
    });
    await look(game);
    await game.press('Play', 'Continue');
    await look(game);
    game.all('input')[0].value = 'Ada';
    await game.press('Continue');
    await look(game);
    await game.press('Trees', 'E', 'Z');
    await look(game);
    await game.type('vrylitsdngowa');
    await look(game);
    await game.press('Next', 'Z', 'Q');
    await look(game);
    await game.press('Practise missed words', 'O', 'Quit');
    await look(game);
    await game.press('Yes, quit');
    await look(game);
  },
  async learning(look, options) {
    const phrases = JSON.stringify([{ answer: 'ab', note: 'to', clue: 'Two letters' }]);
    const game = await blanks({
      phrases,
      learn: '',
      'hide-length': '',
      hints: '1',
      scene: 'garden',
      ...options,
    });
    for (const step of ['scramble', 'guess', 'spell']) {
      await game.press('A');
      await look(game);
      await game.press('B');
      if (step !== 'guess') await game.press('Check');
      await look(game);
      if (step !== 'spell') await game.press('Next');
    }
    expect(game.parts('progress')).to.have.length(1);
  },
  async spelling(look, options) {
    const game = await blanks({ phrases: 'friend', spell: '', hints: '1', ...options });
    await look(game);
    await game.press('Hide the word', ...'FREIND', 'Check', 'F');
    await look(game);
  },
  async 'rock-paper-scissors'(look, options) {
    const game = await mount('rock-paper-scissors', {
      'best-of': '3',
      opponent: 'learning',
      seed: 'a',
      ...options,
    });
    while (!game.details('end').length) {
      await look(game);
      await game.hurl('Rock');
    }
    await look(game);
    await game.press('Why?');
    await look(game);
    await game.press('Profile');
    await look(game);
  },
  async 'a missing list'(look, options) {
    const answer = holdRequests();
    const game = await mount('fill-blanks', { src: '/slow/0/--', ...options });
    await look(game);
    answer();
    await until(() => game.button('Retry'));
    await look(game);
  },
};

const boxOf = (element) => element.getBoundingClientRect();

function expectFitting({ element, all, parts }) {
  expect(document.documentElement.scrollWidth).to.be.at.most(innerWidth);
  expect(element.offsetHeight).to.be.at.most(innerHeight);
  const isOutside = (inner, outer) =>
    inner.left < outer.left - 1 ||
    inner.right > outer.right + 1 ||
    inner.top < outer.top - 1 ||
    inner.bottom > outer.bottom + 1;
  expect(parts('tile').filter((tile) => isOutside(boxOf(tile), boxOf(parts('wall')[0])))).to.have.length(0);
  const spills = all('.message, .stat, .team, .actions .button').filter(
    (box) => box.scrollHeight > box.clientHeight + 4 || box.scrollWidth > box.clientWidth + 1,
  );
  expect(spills.map(({ className, textContent }) => `${className}: ${textContent}`)).to.eql([]);
}

describe('every screen', () => {
  for (const [name, walk] of Object.entries(WALKS)) {
    for (const [width, scheme] of [
      [650, 'light'],
      [320, 'dark'],
      [1280, 'dark'],
    ]) {
      it(`of ${name} fits ${width} px and passes axe in the ${scheme} scheme`, async () => {
        await setViewport({ width, height: 666 });
        await walk((game) => expectFitting(game) ?? expectAccessible(game.element), {
          'color-scheme': scheme,
        });
      });
    }
  }

  it('shares a flex row with another game', async () => {
    const games = [await wheel(), await blanks()];
    const row = games[0].element.parentElement;
    row.style.display = 'flex';
    const widths = games.map(({ element }) => element.offsetWidth);
    row.style.display = '';
    expect(widths).to.eql([row.offsetWidth / 2, row.offsetWidth / 2]);
  });

  for (const width of [320, 650, 1280]) {
    it(`holds still during play at ${width} px`, async () => {
      await setViewport({ width, height: 1000 });
      const game = await wheel({
        phrases: `${FORTY}\nowl | Hoots`,
        rounds: '2',
        'in-order': '',
        wedges: '500, free, bankrupt',
        turns: '20',
        seed: 'a',
      });
      const places = () => ['wall', 'wheel', 'keyboard', 'score'].map((part) => boxOf(game.parts(part)[0]).y);
      const first = places();
      for (const letter of 'lzeqr') {
        await game.spin();
        expect(places()).to.eql(first);
        await game.type(letter);
        expect(places()).to.eql(first);
      }
      await game.press('Solve');
      expect(places()).to.eql(first);
    });

    it(`wraps a long word at ${width} px, and shows that it goes on`, async () => {
      await setViewport({ width, height: 666 });
      await loadScript('/dist/browser/locales/de.js');
      const game = await blanks({
        phrases: 'Donaudampfschifffahrtsgesellschaft | Sie fährt auf einem Fluss',
        lang: 'de',
        spell: '',
        hints: '2',
      });
      const rows = new Set(game.parts('tile').map((tile) => boxOf(tile).y));
      // An arrow shows wherever no tile lies on top of it.
      const arrows = game.all('.piece:not(:last-child)').filter((piece) => {
        const { right, top, height } = boxOf(piece);
        return !game.element.shadowRoot
          .elementFromPoint(right + height / 4, top + height / 2)
          .matches('.tile');
      });
      expect([rows.size > 1, arrows.length]).to.eql([true, rows.size - 1]);
      const [tile] = game.parts('tile');
      expect(tile.offsetWidth).to.be.at.least(18);
      expect(parseFloat(getComputedStyle(tile).fontSize) / tile.offsetWidth).to.be.closeTo(0.75, 0.03);
      expectFitting(game);
    });
  }
});
