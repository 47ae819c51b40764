// What a page can do to a game. tests/unit/host.test.js has the same in depth, without a DOM.
import { expect } from 'chai';
import { blanks, click, meet, mount, outlastSpin, painted, pause, reload, until, wheel } from './player.js';

describe('a game on a changing page', () => {
  const { href } = location;
  afterEach(() => {
    history.replaceState({}, '', href);
    document.documentElement.lang = 'en';
  });

  it('goes on after pushState, although its src is relative', async () => {
    const game = await mount('fill-blanks', { src: 'slow/0/tiger', player: 'Ada', autostart: '' });
    await game.press('T');
    history.pushState({}, '', '/b/next');
    await game.set({ 'color-scheme': 'dark' });
    await game.press('I');
    expect([game.wall(), game.details('error')]).to.eql(['TI___', []]);
  });

  it('goes on when <html lang> changes', async () => {
    const game = await blanks();
    await game.press('T');
    document.documentElement.lang = 'it';
    await game.press('I');
    expect([game.wall(), game.details('start').length]).to.eql(['TI___', 1]);
  });

  it('goes on when an attribute is set to its default', async () => {
    const game = await wheel();
    await game.spin();
    await game.set({ turns: '5' });
    await game.press('N');
    expect(game.wall()).to.equal('__N_N______');
  });

  it('stops in mid-throw for a bad attribute', async () => {
    const game = await mount('rock-paper-scissors');
    game.button('Rock').click();
    await game.set({ 'best-of': '4' });
    await outlastSpin();
    expect(game.events.map(({ type }) => type)).to.eql(['game-start', 'game-error']);
  });

  it('tells a listener that was on its div before the script came', async () => {
    const div = Object.assign(document.createElement('div'), { id: 'heard', seed: 'a' });
    const heard = [];
    for (const type of ['game-start', 'game-end'])
      div.addEventListener(type, ({ detail }) => heard.push(`${type} ${detail.game}`));
    div.dataset.classroomGame = 'rock-paper-scissors';
    document.querySelector('main').append(div);
    await until(() => heard.length);
    await meet(document.querySelector('#heard')).hurl('Rock');
    expect(heard).to.eql(['game-start rock-paper-scissors', 'game-end rock-paper-scissors']);
  });

  it('renders once for each press, whatever is saved', async () => {
    const game = await blanks();
    const { render } = game.element;
    let renders = 0;
    game.element.render = () => ++renders && render.call(game.element);
    await game.press('T', 'Z', 'I');
    await outlastSpin();
    expect(renders).to.equal(3);
  });

  it('keeps the title inside a div', async () => {
    const html =
      '<div data-classroom-game="rock-paper-scissors" id="titled"><h2 slot="title">Break</h2></div>';
    document.querySelector('main').insertAdjacentHTML('beforeend', html);
    await until(() => document.querySelector('rock-paper-scissors#titled'));
    const [slot] = meet(document.querySelector('#titled')).all('slot');
    expect(slot.assignedElements()[0].textContent).to.equal('Break');
  });
});

describe('a player', () => {
  it('who taps New game twice, slowly, still has the question and then the match', async () => {
    let game = await wheel({ teams: 'Owls, Foxes', phrases: 'ab\ncd' });
    await game.press('Accept answer', 'Next');
    game = await reload(game);
    expect(game.text()).not.to.contain('Puzzle 1');
    const where = { clientX: 9, clientY: 9, detail: 1, bubbles: true };
    for (const name of ['New game', 'Yes, start a new one']) {
      game.button(name).dispatchEvent(new MouseEvent('click', where));
      await painted();
    }
    await game.press('Cancel', 'Continue');
    expect(game.text()).to.contain('Puzzle 2 / 2');
  });

  it('adds a name on the result screen, and the result takes it', async () => {
    const game = await wheel({ phrases: 'a' });
    await game.press('Solve', 'A', 'Check', 'Add your name');
    await game.type('Bo');
    await game.key('Enter');
    expect(game.text('scores')).to.equal('PlayerBestLastGamesBo001');
  });

  it('plays fill-blanks without a name, from the question and from the profile', async () => {
    let game = await mount('fill-blanks', { phrases: 'owl' });
    await game.press('Play', 'Play without a name', 'O');
    expect([game.wall(), !!game.button('Add your name')]).to.eql(['O__', true]);
    game = await reload(game, { player: 'Ada' });
    await game.press('Not you?', 'Play without a name', 'Continue');
    expect(game.wall()).to.equal('O__');
  });

  it('keeps the focus in the game while a slow store is asked', async () => {
    const storage = { record() {}, list: () => [], clear() {}, loadProgress: () => pause(300) };
    const game = await mount('fill-blanks', { phrases: 'owl', autostart: '' }, { storage });
    await click(game.all('input')[0]);
    await game.type('Ada');
    await game.key('Enter');
    await until(() => game.wall());
    await game.type('o');
    await painted();
    expect(game.wall()).to.equal('O__');
  });
});
