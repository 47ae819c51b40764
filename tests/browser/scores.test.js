import { expect } from 'chai';
import { blanks, chooseFile, downloaded, until } from './player.js';

const win = (game) => game.press('O', 'W', 'L');
const owl = { phrases: 'owl' };

describe('scores', () => {
  afterEach(() => delete window.showSaveFilePicker);

  it('go to a custom store under the default key, and can be retried', async () => {
    const calls = [];
    const storage = {
      record: async (...args) => (calls.push(args) === 1 ? Promise.reject(new Error('down')) : undefined),
      list: async () => [],
      clear: async () => {},
    };
    const game = await blanks(owl, { storage });
    await win(game);
    expect(game.text()).to.contain('Your score was not saved.');
    await game.press('Retry');
    expect(game.text()).not.to.contain('not saved');
    expect(calls[1]).to.eql(['fill-blanks:1acyo6d-h3idld', game.details('end')[0]]);
  });

  it('are saved as Score.txt, cleared after a question, and loaded again', async () => {
    window.showSaveFilePicker = undefined;
    const game = await blanks(owl);
    await win(game);
    expect(game.text()).not.to.match(/Score\.txt|Clear scores/);
    await game.press('Scores');
    const file = await downloaded(() => game.press('Save Score.txt'));
    await game.press('Clear scores', 'Cancel');
    expect(game.text('scores')).to.contain('Ada');
    await game.press('Clear scores', 'Yes, delete');
    expect(game.text('scores')).not.to.contain('Ada');
    await chooseFile(game.all('[type=file]')[0], 'not scores');
    await until(() => game.text().includes('Line 1 is not a row'));
    await chooseFile(game.all('[type=file]')[0], file);
    await until(() => game.text('scores').includes('Ada'));
    expect(game.text('scores')).to.contain('Ada20201');
  });

  it('F10: update a chosen file after each game', async () => {
    const written = [];
    window.showSaveFilePicker = async () => ({
      createWritable: async () => ({ write: (text) => written.push(text), close() {} }),
    });
    const game = await blanks(owl);
    await win(game);
    await game.press('Scores', 'Save Score.txt', 'Back', 'Play again');
    await win(game);
    expect(written.map((text) => text.split('\r\n')[2])).to.eql([
      'Ada\t20\t20\t1\t1\t0\t0',
      'Ada\t20\t20\t2\t2\t0\t0',
    ]);
  });

  it('say that no grade is sent where there is no platform', async () => {
    const game = await blanks({ storage: 'scorm' });
    await until(() => game.wall());
    expect(game.text()).to.contain('no grade is sent');
  });

  it('stay in memory where storage is full, and say so until there is room again', async () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => JSON.parse('full');
    const game = await blanks(owl);
    await win(game).finally(() => (Storage.prototype.setItem = setItem));
    await until(() => /Ada20/.test(game.text('scores')));
    expect(game.text()).to.contain('This page will forget your work');
    await game.press('Play again');
    expect([game.text().includes('forget'), Object.values(localStorage).join()]).to.satisfy(
      ([isWarned, stored]) => !isWarned && stored.includes('"best":20'),
    );
  });
});
