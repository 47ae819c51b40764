import { expect, it } from 'vitest';
import { dropFiles, paste } from './builder.js';
import { eventually, find, press, textOf, useChromium, wallOf } from './chromium.js';

const world = useChromium();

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
  await press(
    page,
    'More options',
    'Spelling test: the letters must be typed in order',
    'Skip the opening menu',
  );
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
  expect([await wallOf(game), ...parts]).toEqual(['_', 'the', 'Misses left 0']);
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
