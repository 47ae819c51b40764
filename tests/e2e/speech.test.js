// Chromium with a real engine: speech-dispatcher and espeak-ng, which write their sound to a file.
import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { CHROMIUM_FLAGS, launchChromium, onPath } from '../../scripts/chromium.js';
import { eventually, press, wallOf } from './chromium.js';
import { openSite } from './site.js';

it.skipIf(!onPath('speech-dispatcher'))(
  'a real engine says the word in its language (needs speech-dispatcher)',
  async () => {
    const folder = mkdtempSync(join(tmpdir(), 'speech-'));
    const [socket, sound] = ['socket', 'sound.raw'].map((name) => join(folder, name));
    mkdirSync(join(folder, 'config'));
    writeFileSync(
      join(folder, '.asoundrc'),
      `pcm.!default { type file; slave.pcm "null"; file "${sound}"; truncate false }`,
    );
    writeFileSync(
      join(folder, 'config/speechd.conf'),
      'AudioOutputMethod "alsa"\nAddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"\n',
    );
    const env = {
      ...process.env,
      HOME: folder,
      XDG_RUNTIME_DIR: folder,
      SPEECHD_ADDRESS: `unix_socket:${socket}`,
    };
    const engine = spawn('speech-dispatcher', ['-s', '-t', '0', '-C', join(folder, 'config'), '-S', socket], {
      env,
      stdio: 'ignore',
    });
    onTestFinished(() => {
      engine.kill();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    });
    await eventually(() => expect(existsSync(socket)).toBe(true));
    const [browser, site] = await Promise.all([
      launchChromium({ args: [...CHROMIUM_FLAGS, '--enable-speech-dispatcher'], env }),
      openSite(),
    ]);
    onTestFinished(() => Promise.all([browser.close(), site.close()]));

    const page = await browser.newPage();
    await page.goto(
      site.url(
        site.write(
          'speech.html',
          '<!doctype html><meta charset="utf-8"><script src="fill-blanks.js"></script>',
        ),
      ),
    );
    await page.waitForFunction(() => speechSynthesis.getVoices().length);
    await page.evaluate(() => {
      const speak = speechSynthesis.speak.bind(speechSynthesis);
      speechSynthesis.speak = (utterance) => {
        utterance.addEventListener('end', () => (window.said = [utterance.text, utterance.voice.lang]));
        speak(utterance);
      };
      document.body.innerHTML =
        '<fill-blanks lang="de" phrases="Brücke" speak spell autostart player="Ada"></fill-blanks>';
    });
    await press(page, 'Say the word');
    await eventually(async () => expect(await page.evaluate('window.said')).toEqual(['Brücke', 'de']));
    expect(await wallOf(page)).toBe('______');
    await eventually(() => expect(statSync(sound).size).toBeGreaterThan(10_000));
  },
);
