import { expect } from 'chai';
import { blanks, holdRequests, loadScript, meet, mount, painted, until, wheel } from './player.js';

describe('attributes', () => {
  for (const [tag, name, value, takes] of [
    ['wheel-of-fortune', 'rounds', '3x', 'a whole number'],
    ['wheel-of-fortune', 'wedges', 'free', 'at least one amount'],
    ['wheel-of-fortune', 'teams', 'Owls', '2 to 6'],
    ['fill-blanks', 'keep-going', 'no', '“true” or “false”'],
    ['fill-blanks', 'category', 'planets', 'Animals, Countries'],
    ['fill-blanks', 'player', 'x'.repeat(41), '40 characters'],
    ['rock-paper-scissors', 'best-of', '4', 'odd number'],
    ['rock-paper-scissors', 'storage', 'cloud', 'local, memory, scorm'],
  ]) {
    it(`${name}="${value}" gets a message and one game-error`, async () => {
      const game = await mount(tag, { [name]: value });
      expect(game.text('message')).to.contain(`“${name}”`).and.to.contain(takes);
      expect(game.details('error')).to.eql([
        { game: tag, code: 'bad-attribute', message: game.text('message') },
      ]);
      game.element.removeAttribute(name);
      await until(() => game.button('Instructions'));
    });
  }

  it('an equal value, a colour scheme and an interface language keep the game', async () => {
    const game = await blanks({ rounds: '2' });
    game.element.phrases = ['tiger', 'owl'];
    await painted();
    await game.press('T');
    Object.assign(game.element, { phrases: ['tiger', 'owl'], rounds: 2, strings: { quit: 'Leave' } });
    await game.set({ 'color-scheme': 'dark', 'ui-lang': 'de' });
    await loadScript('/dist/browser/locales/de.js');
    await until(() => game.button('Anleitung') && game.button('Leave'));
    expect(game.wall()).to.equal('T____');
  });

  it('Arabic runs right to left, and English words in it do not', async () => {
    await loadScript('/dist/browser/locales/ar.js');
    const game = await mount('wheel-of-fortune', { lang: 'ar' });
    expect([game.all('.frame')[0].dir, game.parts('wall')[0].dir, game.parts('key')[0].textContent]).to.eql([
      'rtl',
      'ltr',
      'A',
    ]);
    await game.set({ lang: 'en', phrases: 'باب' });
    const [first, second] = game.parts('tile').map((tile) => tile.getBoundingClientRect().x);
    expect(first).to.be.above(second);
  });

  it('follows a change of lang', async () => {
    const game = await blanks({ phrases: 'sol' });
    await game.set({ lang: 'es' });
    expect(game.button('Ñ')).to.not.equal(undefined);
  });

  it('a div becomes the element, also when it is added later, without its handlers', async () => {
    const html =
      '<div data-classroom-game="fill-blanks" id="late" data-phrases="owl" data-player="Ada" data-lang="es" data-autostart data-onclick="1"></div>';
    document.querySelector('main').insertAdjacentHTML('beforeend', `<section>${html}</section>`);
    await until(() => document.querySelector('fill-blanks#late'));
    const game = meet(document.querySelector('#late'));
    expect([game.wall(), game.element.lang, game.element.onclick]).to.eql(['___', 'es', null]);
  });
});

describe('a list', () => {
  it('shows that it is loading', async () => {
    const answer = holdRequests();
    const game = await mount('wheel-of-fortune', { src: '/slow/0/owl' });
    expect(game.text('message')).to.equal('Loading…');
    answer();
    await until(() => game.wall() === '___');
  });

  for (const [src, code, cause] of [
    ['/none.txt', 'list-missing', 'HTTP 404'],
    ['/page/words.txt', 'list-gives-page', `${location.origin}/page/words.txt gives a web page`],
    ['/status/401', 'list-forbidden', 'refuses access'],
    ['/status/403', 'list-forbidden', 'HTTP 403'],
    ['/status/429', 'list-host-busy', 'too many requests'],
    ['/slow/10600/owl', 'list-slow', 'too long'],
  ]) {
    it(`at ${src} gets its cause, and Retry`, async () => {
      const game = await mount('wheel-of-fortune', { src });
      await until(() => game.button('Retry'));
      expect([game.details('error')[0].code, game.text('message').includes(cause), game.wall()]).to.eql([
        code,
        true,
        '',
      ]);
      const { fetch } = window;
      window.fetch = async () => new Response('owl');
      await game.press('Retry');
      window.fetch = fetch;
      await until(() => game.wall() === '___');
    });
  }

  for (const file of ['office/handout.docx', 'cases/quiz.gift', 'cases/trees.kvtml', 'glossary.xml']) {
    it(`in ${file} plays, with the readers from beside the script`, async () => {
      const game = await mount('wheel-of-fortune', { src: `/tests/fixtures/lists/${file}` });
      await until(() => game.details('start').length);
      expect(game.wall()).to.match(/^_+$/);
    });
  }

  it('with bad rows plays the rest, and sends one error that names lines but no answer', async () => {
    const game = await wheel({ phrases: 'secret\n??\nsecret' });
    expect(game.wall()).to.equal('______');
    expect(game.details('error')).to.have.length(1);
    expect(game.details('error')[0].message)
      .to.match(/Line 2 \(no-letter\)[^]*Line 3 \(repeat\)/)
      .and.not.to.contain('secret');
  });

  it('with nothing to play never falls back to the built-in one', async () => {
    const game = await wheel({ phrases: '' });
    expect([game.wall(), game.details('error')[0].code]).to.eql(['', 'list-empty']);
  });

  it('with an empty src says so, unless there are phrases', async () => {
    const game = await mount('wheel-of-fortune', { src: '' });
    expect([game.wall(), game.details('error')[0].code]).to.eql(['', 'list-no-address']);
    await game.set({ phrases: 'owl' });
    await until(() => game.wall() === '___');
  });

  it('that is in doubt, or garbled by its page, is reported on the console too', async () => {
    const [{ warn }, warnings] = [console, []];
    console.warn = (text) => warnings.push(text);
    await wheel({ phrases: 'Colours\n\ngrey\ncrÃ¨me\nblue' }).finally(() => (console.warn = warn));
    expect(warnings.join()).to.match(
      /^<wheel-of-fortune> Line 1 \(possible-title\)[^]*Line 4 \(encoding\).*charset/,
    );
  });

  it('finds its pictures beside itself', async () => {
    const game = await mount('wheel-of-fortune', {
      src: `/slow/0/${encodeURIComponent('word,image\nowl,owl.png')}`,
    });
    await until(() => game.parts('picture').length);
    expect(new URL(game.parts('picture')[0].src).pathname).to.equal('/slow/0/owl.png');
  });
});
