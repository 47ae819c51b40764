import { expect } from 'chai';
import { blanks, mount, painted, reload, until } from './player.js';

const PICTURE = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')}`;

describe('<fill-blanks>', () => {
  it('goes from the menu through a name and a typed category to a win', async () => {
    const game = await mount('fill-blanks', {
      src: '/tests/fixtures/lists/master/Master.txt',
      'in-order': '',
    });
    await game.press('Play', 'Continue');
    expect(game.text('message')).to.equal('Type your name first.');
    game.all('input')[0].focus();
    await game.type('<b>Ada');
    await game.key('Enter');
    game.all('input')[0].focus();
    await game.type('ANIMALS');
    await game.key('Enter');
    await game.type('tizger');
    expect([game.text('missed'), game.text('message')]).to.eql([
      'Z',
      'Congratulations! “TIGER” wins 10 points.',
    ]);
    await game.press('Next', 'O', 'T', 'E', 'R');
    expect(game.text('message')).to.contain('every word');
    expect(game.text('scores')).to.contain('<b>Ada3030');
  });

  it('is lost by the third miss, lists the words, and practises the missed one with no score', async () => {
    const game = await blanks();
    await game.press('Z', 'Q', 'X');
    expect([game.text('message'), game.text('review')]).to.satisfy(
      ([message, review]) => /Game over/.test(message) && review === 'tiger Has stripes Missed',
    );
    await game.press('Practise missed words');
    await game.type('tiger');
    expect([game.details('end').length, game.text('scores')]).to.eql([1, 'PlayerBestLastGamesAda001']);
  });

  it('records nothing when it is quit, and starts again', async () => {
    const game = await blanks();
    await game.press('T', 'Quit', 'Yes, quit');
    expect([game.details('quit'), Object.keys(localStorage)]).to.eql([[{ game: 'fill-blanks' }], []]);
    await game.press('Play again');
    expect(game.wall()).to.equal('_____');
  });

  it('with `spell`, fails "freind" and passes "friend"', async () => {
    const game = await blanks({ spell: '', phrases: 'friend | A pal' });
    await game.press('F');
    await game.type('reind');
    await game.key('Enter');
    expect(
      game
        .all('[part=missed] b')
        .map(({ ariaLabel }) => ariaLabel.replace(/^., /, ''))
        .join(),
    ).to.equal('right,right,something is missing,right,wrong,right,right');
    await game.type('friend');
    await game.press('Check');
    expect(game.details('end')).to.have.nested.property('[0].score', 10);
  });

  it('checks on Enter after a click on Erase, and keeps the verdict through a double Enter', async () => {
    const game = await blanks({ spell: '', phrases: 'owl | Hoots' });
    await game.press('O');
    await game.type('wll');
    await game.press('Erase');
    const enter = () => {
      const event = new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true });
      return Object.defineProperty(event, 'timeStamp', { value: -1000 });
    };
    game.element.shadowRoot.activeElement.dispatchEvent(enter());
    const again = await until(() => game.button('Play again')).then(() => game.button('Play again'));
    expect([again.dispatchEvent(enter()), game.details('end')[0].score]).to.eql([false, 20]);
  });

  it('takes a vowel sign from a real key, and a word from an input method', async () => {
    const game = await blanks({
      spell: '',
      lang: 'hi',
      phrases: 'पानी | Water\nめがね | Glasses',
      'in-order': '',
    });
    const [field] = game.all('.typing input');
    for (const key of 'पानी') field.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    await game.press('Check', 'Next');
    field.value = 'めがね';
    field.dispatchEvent(new CompositionEvent('compositionend'));
    await game.press('Check');
    expect(game.details('end')).to.have.nested.property('[0].score', 40);
  });

  it('opens a letter for a hint', async () => {
    const game = await blanks({ hints: '1' });
    await game.press('Hint (1)', 'Hint (0)');
    expect(game.wall()).to.equal('T____');
  });

  describe('with `speak`', () => {
    const real = window.SpeechSynthesisUtterance;
    afterEach(() => {
      for (const method of ['getVoices', 'speak']) delete speechSynthesis[method];
      window.SpeechSynthesisUtterance = real;
    });

    function giveVoices(voices) {
      const spoken = [];
      window.SpeechSynthesisUtterance = function (text) {
        this.text = text;
      };
      Object.assign(speechSynthesis, {
        getVoices: () => voices,
        speak: (utterance) => spoken.push(utterance),
      });
      return spoken;
    }

    it('says the word in its language, with a voice on the device', async () => {
      const local = { lang: 'fr-CA', localService: true, default: false };
      const spoken = giveVoices([
        { lang: 'en', localService: true, default: true },
        { lang: 'fr-FR', localService: false, default: false },
        local,
      ]);
      const game = await blanks({ speak: '', lang: 'fr-FR', phrases: 'chat' });
      await game.press('Say the word');
      expect([spoken[0].text, spoken[0].voice, game.wall()]).to.eql(['chat', local, '____']);
    });

    it('shows the word until it is hidden, where there is no voice and no clue', async () => {
      giveVoices([]);
      let game = await blanks({ speak: '', phrases: 'cat' });
      await until(() => game.wall() === 'CAT');
      await game.press('Hide the word');
      game = await reload(game);
      await game.press('Continue');
      expect(game.wall()).to.equal('___');
    });
  });

  it('shows a picture whose alt text gives nothing away, and the clue alone where it fails', async () => {
    const game = await blanks();
    game.element.phrases = [
      { word: 'cat', clue: 'Purrs', image: PICTURE },
      { word: 'owl', clue: 'Hoots', image: 'missing.png' },
    ];
    await until(() => game.parts('picture')[0]?.naturalWidth);
    expect(game.parts('picture')[0].alt).to.equal('Picture clue');
    await game.press('C', 'A', 'T', 'Next');
    await until(() => !game.parts('picture')[0].checkVisibility());
    expect(game.text('clue')).to.equal('Hoots');
  });

  it('A9: keeps each child’s game on a shared computer', async () => {
    let game = await blanks();
    await game.press('T', 'Z', 'Not you?');
    await game.type('Bo');
    await game.key('Enter');
    expect([game.all('.player bdi')[0].textContent, game.wall()]).to.eql(['Bo', '_____']);
    await game.press('R');
    game = await reload(game);
    await game.press('Continue');
    expect([game.wall(), game.text('missed')]).to.eql(['T____', 'Z']);
    game = await reload(game, { player: 'bo' });
    await game.press('Continue');
    expect(game.wall()).to.equal('____R');
  });

  it('keeps a saved game when the page names another player and restarts', async () => {
    const game = await blanks();
    await game.press('T');
    game.element.player = 'Bo';
    await game.element.restart();
    await until(() => game.wall() === '_____');
    await game.set({ player: 'Ada' });
    await game.press('Continue');
    expect(game.wall()).to.equal('T____');
  });

  it('gives a notice and a fresh game where the list has changed, and none after restart()', async () => {
    let game = await blanks({ 'storage-key': 'lasting' });
    await game.press('T');
    game = await reload(game, { phrases: 'lion\nowl' });
    expect([game.wall(), game.text()]).to.satisfy(
      ([wall, text]) => wall === '____' && /has changed since you left/.test(text),
    );
    await game.press('L');
    await game.element.restart();
    await painted();
    expect(game.wall()).to.equal('____');
  });

  it('offers a self-reported result to copy', async () => {
    const game = await blanks();
    const copied = [];
    navigator.clipboard.writeText = async (text) => copied.push(text);
    await game.press('T', 'I', 'G', 'E', 'R', 'Next', 'Z', 'Q', 'Copy result');
    expect(copied[0]).to.match(
      /^Self-reported result\nAda\n.*20\d\d\nScore: 20\nWords found: 50%\ntiger: found\nowl: missed\nResult code\nCGR2\w+$/,
    );
    await game.press('Back', 'Practise missed words', 'O', 'W', 'L', 'Copy result');
    expect(copied[1]).to.equal(copied[0]);
  });
});
