import { expect, it } from 'vitest';
import { dropFiles, expectText, field, paste, tableOf } from './builder.js';
import { axeViolations, eventually, find, press, textOf, useChromium, wallOf } from './chromium.js';

const world = useChromium(['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream']);

/** A WAV file of so many silent samples. */
function wav(samples) {
  const file = Buffer.alloc(44 + samples, Buffer.of(128, 160, 190, 160, 128, 96, 66, 96));
  file.write('RIFF....WAVEfmt ');
  file.write('data', 36);
  for (const [at, value] of Object.entries({
    4: 36 + samples,
    16: 16,
    20: 0x10001,
    24: 8000,
    28: 8000,
    32: 0x80001,
    40: samples,
  }))
    file.writeUInt32LE(value, Number(at));
  return file;
}

it('a spelling test with another answer, a note and a recording plays from its file, and opens again', async () => {
  const { site } = world;
  const inSite = (name, data) => `${site.folder}/${site.write(name, data)}`;
  const page = await world.open(site.url('builder.html'));
  await paste(page, 'Word,Also\nneighbour,neighbor', '1 word');
  await (await find(page, '[aria-label="Note beside it, row 1"]')).type('the');
  await dropFiles(
    page,
    inSite('broken.wav', 'no sound'),
    inSite('long.wav', wav(400_000)),
    inSite('Neighbour.wav', wav(800)),
  );
  await eventually(async () =>
    expect(await textOf(page, 'body')).toMatch(
      /broken.wav: This cannot be read.*long.wav: A recording can last 30 seconds/,
    ),
  );
  await press(page, 'More options', 'Spell: the letters must be typed in order', 'Skip the opening menu');
  await page.click('[value=file]');
  const file = await page.download('Download the HTML file');

  const game = await world.open(`file://${file}`);
  await game.evaluate(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      this.onended = () => (window.heard = this.duration);
      return play.call(this);
    };
  });
  await press(game, 'Play without a name', 'Say the word');
  await eventually(async () => expect(await game.evaluate('window.heard')).toBeCloseTo(0.1));
  const parts = await Promise.all(['note', 'turns'].map((part) => textOf(game, `>>> [part=${part}]`)));
  expect([await wallOf(game), ...parts]).toEqual(['_________', 'the', 'Misses left 4']);
  await game.keyboard.type('neighbor\n');
  await eventually(async () => expect(await textOf(game, '>>> .message')).toContain('You found every word.'));

  const again = await world.open(site.url('builder.html'));
  await dropFiles(again, file);
  await find(again, '[aria-label="Play the recording of row 1"]');
  expect(await again.$$eval('.more textarea', (fields) => fields.map(({ value }) => value))).toEqual([
    'neighbor',
    'the',
  ]);
});

async function fileOf(page) {
  await (await field(page, 'Title')).type('Week 3');
  await page.click('[value=file]');
  return page.download('Download the HTML file');
}

it('the builder’s test asks about capitals, dictates a recorded sentence, and its review outlasts a reload', async () => {
  const page = await world.open(world.site.url('builder.html'));
  await paste(
    page,
    'Word,Clue,Sentence\nIce cream,Cold,I like ice cream.\nKnight,Rides,The knight rode.',
    '2 words',
  );
  await page.click('[value="fill-blanks 2"]');
  await press(page, 'No, they do not count');
  await page.click('[aria-label="Record the sentence of row 1"]');
  await expectText(page, '.voice.live', '■');
  // The length of the recording is the input here.
  await new Promise((done) => setTimeout(done, 1500));
  await page.click('.voice.live');
  await find(page, '[aria-label="Play the sentence of row 1"]');
  await press(page, 'More options', 'Keep the order of my list');

  const game = await world.open(`file://${await fileOf(page)}`, { width: 360, height: 640 });
  expect(await game.$eval('fill-blanks', ({ test, matchCase, sound }) => [test, matchCase, sound])).toEqual([
    true,
    'false',
    true,
  ]);
  await game.evaluate(() => {
    const heard = (window.heard = []);
    speechSynthesis.getVoices = () => [{ name: 'A', lang: 'en' }];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.speak = (line) => heard.push(line.text) && setTimeout(line.onend);
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      return heard.push(this.src.slice(0, 10)) && play.call(this);
    };
  });
  await press(game, 'Play', 'Play without a name');
  await (await find(game, '>>> .actions .button')).click();
  await eventually(async () =>
    expect(await game.evaluate('heard')).toEqual(['Ice cream', 'data:audio', 'Ice cream']),
  );

  // After a click on a key, the space bar types a space.
  await press(game, 'I', 'C');
  await (await game.$$('>>> .key'))[4].click();
  await game.keyboard.type(' cream');
  const helps = await game.$eval('>>> .typing input', (input) => [
    input.getAttribute('autocorrect'),
    input.autocapitalize,
    input.spellcheck,
  ]);
  const translated = await game.$$eval(
    '>>> :is(.tile, .key, [part=clue])',
    (all) => all.filter(({ translate }) => translate).length,
  );
  expect([helps, translated, await axeViolations(game)]).toEqual([['off', 'none', false], 0, []]);
  await press(game, 'Next', ...'NIGHT', 'Next');
  await expectText(game, '>>> .answers', /1 ICE CREAM.*2 NIGHT/);
  expect(await axeViolations(game)).toEqual([]);
  await press(game, 'Finish the test');
  const code = await textOf(game, '>>> [part=result-code]');
  await game.reload();
  await expectText(game, '>>> [part=review]', /Knight.*You put: night/);
  expect([await textOf(game, '>>> [part=result-code]'), await axeViolations(game)]).toEqual([code, []]);
});

it('Swap moves the languages, and `choose` is played with the number keys', async () => {
  const page = await world.open(world.site.url('builder.html'));
  await paste(page, 'dog | chien\ncat | chat, matou', '2 words');
  await press(
    page,
    'More options',
    'Choose: pick the answer among four',
    'Keep the order of my list',
    'Skip the opening menu',
  );
  await (await field(page, 'Language of the clues')).select('fr');
  await press(page, 'Swap words and clues');
  await eventually(async () => expect(await tableOf(page)).toEqual(['chien/dog/', 'chat/cat/']));

  const game = await world.open(`file://${await fileOf(page)}`);
  await press(game, 'Play without a name');
  const langOf = (selector) => find(game, `>>> ${selector}`).then((one) => one.evaluate(({ lang }) => lang));
  expect([await langOf('[part=clue]'), await langOf('.choice span'), await axeViolations(game)]).toEqual([
    'en-US',
    'fr',
    [],
  ]);
  const choices = await game.$$eval('>>> .choice span', (all) => all.map(({ textContent }) => textContent));
  await game.keyboard.type(String(choices.indexOf('chien') + 1));
  await expectText(game, '>>> [part=message]', 'wins 20 points');
});

it('Learn’s words and its result pass axe, and a picture that never comes is given up', async () => {
  const { site } = world;
  const release = site.hold('slow.png');
  const tag = `<fill-blanks learn rounds="1" player="Ada" phrases='[{"answer":"ox","image":"slow.png"}]'></fill-blanks>`;
  const page = await world.open();
  const html = `<!doctype html><html lang="en"><title>Learn</title><script src="fill-blanks.js"></script><main><h1>Learn</h1>${tag}</main>`;
  await page.goto(site.url(site.write('learn.html', html)));
  await press(page, 'Play');
  await find(page, '>>> [part=grown]');
  expect(await axeViolations(page)).toEqual([]);
  await press(page, 'Start');
  await expectText(page, '>>> [part=message]', 'The picture did not load.').finally(release);
  await press(page, 'O', 'X', 'Check');
  await expectText(page, '>>> [part=score]', 'Stars 1 / 3');
  expect(await axeViolations(page)).toEqual([]);
});
