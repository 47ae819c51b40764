import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readResults } from '../../dist/esm/results.js';
import { onPath } from '../../scripts/chromium.js';
import { dropFiles, expectTable, expectText, fill, paste, valueOf } from './builder.js';
import { axeViolations, eventually, find, press, textOf, useChromium } from './chromium.js';
import { openForm } from './form.js';

const world = useChromium(['--ignore-certificate-errors']);
const codeOn = (page) => textOf(page, '>>> [part=result-code]');
const resultOn = async (page) => readResults(await codeOn(page)).results[0];

/** Types each answer of a spelling test. */
async function spell(page, ...answers) {
  for (const [at, answer] of answers.entries()) {
    await (await find(page, '>>> [part=key]')).focus();
    await page.keyboard.type(answer);
    await press(page, 'Check', ...(at < answers.length - 1 ? ['Next'] : []));
  }
}

function openGame(attributes = '') {
  const { site } = world;
  const tag = `<fill-blanks autostart spell hide-length in-order keep-going misses="0" phrases="cat | purrs\ndog | barks" ${attributes}></fill-blanks>`;
  return world.open(
    site.url(
      site.write(
        'game.html',
        `<!doctype html><html lang="en"><meta charset="utf-8"><title>Game</title><main><h1>Pets</h1><script src="fill-blanks.js"></script>${tag}</main>`,
      ),
    ),
  );
}

const openScores = async (page) => (await find(page, '>>> [title=Scores]')).click();

describe('a pupil', () => {
  it('gets a code with each word and wrong spelling, which Copy result includes', async () => {
    const page = await openGame('player="Zoë"');
    await spell(page, 'kat', 'dog');
    expect(await resultOn(page)).toMatchObject({
      player: 'Zoë',
      percent: 50,
      items: [
        { index: 0, solved: false, tries: ['kat'] },
        { index: 1, solved: true, tries: [] },
      ],
    });
    const code = await codeOn(page);
    expect([await page.$('>>> [part=hand-in]'), await axeViolations(page)]).toEqual([null, []]);
    await press(page, 'Copy result');
    await expectText(page, '>>> .report', code);
  });

  it('can still hand in after practising the missed words', async () => {
    const page = await openGame('player="Sam" hand-in="https://forms.example/?c={code}"');
    await spell(page, 'cat', 'dug');
    const code = await codeOn(page);
    expect(await textOf(page, '>>> .notices')).toBe('');
    await press(page, 'Practise missed words');
    await spell(page, 'dog');
    await expectText(page, '>>> .notices', 'Not handed in: Sam, 50%');
    await press(page, 'Show');
    expect(await (await find(page, '>>> [part=hand-in]')).evaluate(({ href }) => href)).toContain(code);
  });

  it('finds a result that is not handed in after Play again and a reload, and it leaves once another pupil plays', async () => {
    const page = await openGame(
      'player="Sam" hand-in="https://forms.example/?c={code}&n={player}&p={percent}"',
    );
    await spell(page, 'cat', 'dug');
    const code = await codeOn(page);
    await press(page, 'Play again');
    await spell(page, 'cat');
    await page.reload();
    await expectText(page, '>>> .notices', 'Not handed in: Sam, 50%');
    await press(page, 'Show');
    const link = await find(page, '>>> [part=hand-in]');
    expect(await link.evaluate(({ href, textContent }) => [href, textContent])).toEqual([
      `https://forms.example/?c=${code}&n=Sam&p=50`,
      'Hand in forms.example',
    ]);
    expect([await axeViolations(page), page.requests.filter((url) => url.includes('forms.'))]).toEqual([
      [],
      [],
    ]);
    await page.$eval('fill-blanks', (game) => game.setAttribute('player', 'Ana'));
    await expectText(page, '>>> .notices', 'Not handed in: Sam');
    await press(page, 'C');
    expect(await textOf(page, '>>> .notices')).toBe('');
  });

  it('is asked for a name before handing in, and the kept code takes it', async () => {
    const page = await openGame('hand-in="https://forms.example/?c={code}"');
    await press(page, 'Play without a name');
    await spell(page, 'cat', 'dog');
    await (await find(page, '>>> .notices button')).click();
    await (await find(page, '>>> .entry input')).type('Bo\n');
    await eventually(async () => expect((await resultOn(page)).player).toBe('Bo'));
    await openScores(page);
    const saved = readFileSync(await page.download('Save result codes (1)'), 'utf8');
    expect(readResults(saved).results).toMatchObject([{ player: 'Bo', percent: 100 }]);
    await press(page, 'Clear scores');
    await expectText(page, '>>> #confirm', 'The result codes go too.');
    await (await find(page, '>>> #confirm + button')).click();
    await eventually(async () =>
      expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('CGR2'),
    );
  });

  it('is told of an address that is not https', async () => {
    await expectText(
      await openGame('hand-in="http://forms.example/{code}"'),
      '>>> [part=message]',
      /hand-in.*https/,
    );
  });
});

it.runIf(onPath('openssl'))(
  'thirty pupils play a link and hand in to a form, whose export gives the class’s results',
  { timeout: 400_000 },
  async () => {
    const { site } = world;
    const form = await openForm(site.folder);
    const teacher = await world.open(site.file('builder.html'));
    await paste(teacher, 'delta - a mouth\nglacier - slow ice\nsource - a start', '3 words');
    await press(
      teacher,
      'Spelling test',
      'More options',
      'Keep the order of my list',
      'Skip the opening menu',
      'A link or QR code',
      'Collect the results with a form',
    );
    await fill(teacher, 'The form’s', form.link);
    await fill(teacher, 'Where is', site.url(''));
    const link = await valueOf(teacher, 'Link');
    const sample = await teacher.$eval('.hand-in a', ({ href }) => href);
    expect(readResults(sample).results).toMatchObject([{ player: 'Test pupil' }]);

    const names = Array.from({ length: 30 }, (_, at) => (at ? `Pupil ${at}` : '=1+1 & "ليلى"'));
    const answersOf = (at) => ['delta', at % 3 ? 'glasier' : 'glacier', at % 10 ? 'source' : 'sauce'];
    for (const [at, name] of names.entries()) {
      const profile = await world.browser.createBrowserContext();
      const page = await profile.newPage();
      await page.goto(link);
      await (await find(page, '>>> .entry input')).type(`${name}\n`);
      for (const answer of answersOf(at)) {
        await (await find(page, '>>> [part=key]')).focus();
        await page.keyboard.type(answer);
        await press(page, 'Next');
      }
      await press(page, 'Finish the test');
      await expectText(page, '>>> [part=hand-in]', `Hand in ${form.host}`);
      expect(form.requests).toHaveLength(at * 2);
      await (await find(page, '>>> [part=hand-in]')).click();
      const opened = await (
        await profile.waitForTarget((target) => target.url().includes('/viewform'))
      ).page();
      await (await opened.waitForSelector('button')).click();
      await eventually(() =>
        expect(form.responses[at].slice(1)).toEqual([
          name,
          String([100, 67, 33][Number(!!(at % 3)) + Number(!(at % 10))]),
        ]),
      );
      await expectText(page, '>>> [part=hand-in]', 'Hand in again');
      await profile.close();
    }
    form.close();
    expect(form.requests[0].referrer).toBeUndefined();

    await dropFiles(teacher, `${site.folder}/${site.write('responses.csv', form.csv())}`);
    await press(teacher, 'delta, glacier, source');
    await expectText(teacher, '.totals', '30 pupils');
    const rows = await teacher.$$eval('.grid tbody tr', (all) =>
      all.map(({ cells }) =>
        [...cells]
          .toSpliced(1, 1)
          .map(({ textContent }) => textContent)
          .join(' '),
      ),
    );
    expect(rows).toEqual(names.map((name, at) => `${name} ✓ ${at % 3 ? '✗' : '✓'} ${at % 10 ? '✓' : '✗'}`));
    await expectText(
      teacher,
      '.hardest ol',
      /^glacier20 of 30 missed itglasier ×20 source3 of 30 missed itsauce ×3$/,
    );
    await press(teacher, 'Back to the markbook');
    await fill(teacher, 'Paste your class', [...names, 'Absent Child'].join('\n'));
    await press(teacher, 'Save the class');
    await expectText(teacher, '.missing .names', /^Absent Child$/);
    await press(teacher, 'Pupil 10', 'Practise missed words', 'Make an activity of 2 words');
    await expectTable(teacher, ['source/a start/', 'glacier/slow ice/']);
    expect(teacher.requests).toEqual([site.file('builder.html')]);
  },
);
