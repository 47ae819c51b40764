import { expect } from 'chai';
import { blanks, painted, until, wheel } from './player.js';

async function tabTo(game, name) {
  for (let tabs = 0; tabs < 60 && game.focused()?.textContent !== name; tabs++) await game.key('Tab');
  expect(game.focused().textContent).to.equal(name);
}

const keyDown = async (target, init) => {
  target.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, composed: true, ...init }));
  await painted();
};

describe('the keyboard', () => {
  it('is not taken, and nothing is announced, as the page loads', async () => {
    const games = [await wheel(), await blanks()];
    expect([document.activeElement, ...games.map((game) => game.heard())]).to.eql([document.body, '', '']);
  });

  it('Tab, Enter and Space play a whole game, and the focus is never lost', async () => {
    const game = await wheel({ phrases: 'ab' });
    await tabTo(game, 'Spin');
    await game.key('Space');
    await until(() => game.details('move').length);
    await tabTo(game, 'B');
    await game.key('Enter');
    expect(game.focused().textContent).to.equal('Spin');
    await tabTo(game, 'Solve');
    await game.key('Enter');
    await tabTo(game, 'A');
    await game.key('Enter');
    await game.key('Enter');
    expect([game.details('end').length, game.focused().textContent]).to.eql([1, 'Play again']);
  });

  it('a letter guesses, but not with Ctrl, Alt or Meta; AltGr types', async () => {
    const game = await blanks({ phrases: 'łan', lang: 'pl' });
    const [keyboard] = game.parts('keyboard');
    for (const held of ['ctrlKey', 'altKey', 'metaKey']) await keyDown(keyboard, { key: 'a', [held]: true });
    await keyDown(keyboard, { key: 'ł', ctrlKey: true, altKey: true, modifierAltGraph: true });
    expect(game.wall()).to.equal('Ł__');
  });

  it('a dead key or an input method finishes its letter in the field', async () => {
    const game = await blanks({ phrases: '한글\n하나', lang: 'ko' });
    await keyDown(game.parts('keyboard')[0], { key: 'Process' });
    const field = game.focused();
    for (const value of ['하', '한'])
      Object.assign(field, { value }).dispatchEvent(new InputEvent('input', { isComposing: true }));
    field.dispatchEvent(new CompositionEvent('compositionend'));
    await painted();
    expect([game.wall(), game.text('missed'), field.value]).to.eql(['한_', '', '']);
  });

  it('Backspace erases and Escape cancels a solution', async () => {
    const game = await wheel({ phrases: 'owl' });
    await game.press('Solve');
    await game.type('ox');
    await game.key('Backspace');
    expect(game.wall()).to.equal('O__');
    await game.key('Escape');
    expect([game.wall(), game.focused().textContent]).to.eql(['___', 'Spin']);
  });

  it('Escape closes a panel, and the focus goes back to its button', async () => {
    const game = await blanks();
    await game.press('Instructions');
    await game.type('t');
    await game.key('Escape');
    expect([game.wall(), game.focused().textContent]).to.eql(['_____', 'Instructions']);
  });
});

describe('a screen reader', () => {
  it('hears each result once, and the puzzle again on request', async () => {
    const game = await blanks();
    const heard = [];
    new MutationObserver(() => heard.push(game.heard())).observe(game.all('[aria-live]')[0], {
      childList: true,
      subtree: true,
      characterData: true,
    });
    await game.press('I', 'I', 'Z');
    await game.set({ 'color-scheme': 'dark' });
    game.button('Read the puzzle out').focus();
    await game.key('Enter');
    const pattern = 'Word 1, 5 letters: blank, I, blank, blank, blank.';
    expect(heard).to.eql([
      `Yes! There is one I. ${pattern}`,
      'There is no Z. Misses left: 1.',
      `${pattern} Clue: Has stripes. Missed: Z. Misses left: 1.`,
    ]);
  });

  it('finds the wall as words and blanks, in the words’ language', async () => {
    const game = await blanks({ phrases: 'el sol', lang: 'es' });
    await game.press('E', 'L');
    expect(game.parts('wall')[0].lang).to.equal('es');
    expect(game.all('[part=wall] [aria-label]').map(({ ariaLabel }) => ariaLabel)).to.eql([
      'EL',
      'Word 2, 3 letters',
      'blank',
      'blank',
    ]);
  });
});
