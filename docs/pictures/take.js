// Takes the pictures of the docs from the built site: all, or those named as arguments.
import { setTimeout as pause } from 'node:timers/promises';
import { press } from '../../tests/e2e/press.js';
import { openSite } from '../../tests/e2e/site.js';
import { weeksUpTo, withHeadings } from '../../tests/unit/term-file.js';
import { launchChromium } from '../../scripts/chromium.js';
import { inRoot } from '../../scripts/project.js';
import { importSource } from '../../scripts/source.js';

const LIST =
  'delta - Where a river meets the sea\nsource - Where a river starts\nmeander - A wide bend in a river';
const WHEEL =
  'seed="lake" phrases="The water cycle | From sea to cloud to rain\nCoral reef | A home for fish" in-order';

const wanted = process.argv.slice(2);
const [site, browser] = await Promise.all([openSite(), launchChromium()]);

async function picture(name, file, [width, height], act) {
  if (wanted.length && !wanted.includes(name)) return;
  const page = await (await browser.createBrowserContext()).newPage();
  await page.setViewport({ width, height });
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.goto(site.url(file));
  const subject = (await act(page)) ?? page;
  await page.mouse.move(0, 0);
  await pause(1000);
  await subject.screenshot({ path: inRoot('docs/pictures', `${name}.png`) });
  await page.close();
}

const pageWith = (games) =>
  site.write(
    'picture.html',
    `<!doctype html><html lang="en"><body style="margin: 0; display: flex; gap: 16px">${games}<script src="classroom-games.js"></script>`,
  );

async function pasteList(page) {
  await page.waitForSelector('#paste');
  await page.type('#title', 'Rivers, week 3');
  await page.type('#paste', LIST);
  await pause(1000);
}

const WORDS =
  'moon | It shines at night\nstar | The Sun is one\ncomet | It has a tail\nastronaut | A traveller in space\nMars | The red planet';
const GAMES = `<style>body > * { height: 620px }</style>
  <wheel-of-fortune player="Sam" ${WHEEL} style="flex: 0 0 620px"></wheel-of-fortune>
  <fill-blanks player="Sam" autostart in-order scene="rocket" misses="6" color-scheme="dark" phrases="${WORDS}" style="flex: 0 0 590px"></fill-blanks>
  <rock-paper-scissors player="Sam" seed="a" best-of="3"></rock-paper-scissors>`;

await picture('games', pageWith(GAMES), [1600, 620], async (page) => {
  for (const letter of 'tecwl') {
    await press(page, 'Spin');
    await pause(600);
    await page.keyboard.type(letter);
  }
  for (const letters of ['mon', 'star', 'comet', 'aotsn']) {
    await page.click('fill-blanks >>> [part=wall]');
    await page.keyboard.type(letters);
    if (letters !== 'aotsn') await press(page, 'Next');
  }
  for (const name of ['Scissors', 'Rock']) {
    await press(page, name);
    await pause(600);
  }
});

await picture(
  'projector',
  pageWith(`<wheel-of-fortune teams="Owls, Foxes, Bears" ${WHEEL}></wheel-of-fortune>`),
  [1920, 1080],
  async (page) => {
    await press(page, 'Full screen', 'Spin', 'T', 'Spin', 'S', 'Spin', 'C', 'Spin');
  },
);

await picture('builder', 'builder.html', [1280, 1100], pasteList);

await picture('builder-output', 'builder.html', [1280, 1000], async (page) => {
  await pasteList(page);
  return page.$('.step:has(.output)');
});

await picture('library', 'builder.html', [1280, 800], async (page) => {
  const weeks = [
    'Red group\tBlue group\nfriend\tisland\npeople\tminute\nschool\tanswer',
    'Red group\tBlue group\nwater\trhythm\nhouse\tyacht\nlaugh\tqueue',
  ];
  const files = weeks.map((list, at) => `${site.folder}/${site.write(`Week ${at + 1}.txt`, list)}`);
  await (await page.waitForSelector('input[multiple]')).uploadFile(...files);
  await press(page, 'Make 4 new activities');
});

await picture('class-page-builder', 'builder.html', [1280, 1100], async (page) => {
  const file = `${site.folder}/${site.write('Spring term.txt', withHeadings(weeksUpTo(12)))}`;
  await (await page.waitForSelector('input[multiple]')).uploadFile(file);
  await press(page, 'Make a class page');
  await page.type('[type=date]', '01042027');
  await page.click('tbody tr:nth-child(3) th button');
  await page.waitForSelector('#page-preview');
  await page.click('h1');
  await page.waitForSelector('.status:empty');
});

await picture('class-page', 'index.html', [420, 820], async (page) => {
  const link = await page.waitForSelector('#class-page [data-open][href*="#"]');
  await page.goto(await link.evaluate(({ href }) => href));
  await (await page.waitForSelector('>>> input')).type('Sam\n');
  await press(page, 'Otters');
  await (await page.waitForSelector('>>> .is-learn')).click();
  for (let turn = 0; turn < 7; turn++) {
    const clue = await (await page.waitForSelector('>>> [part=clue]')).evaluate((shown) => shown.textContent);
    await page.keyboard.type(/paper/.test(clue) ? 'wrap' : /pen/.test(clue) ? 'write' : 'wren');
    if (await page.$('>>> button::-p-text(Check)')) await press(page, 'Check');
    await press(page, 'Next');
  }
  await press(page, 'My page');
});

async function openTerm(page) {
  const { termOf } = await importSource('term', `export * from './tests/unit/term.js';`);
  const names = [...'ABCDEFGHIJ'].map((letter) => `Pupil ${letter}`);
  const { backup, form } = termOf(names);
  async function drop(name, text, shown) {
    await (
      await page.waitForSelector('input[multiple]')
    ).uploadFile(`${site.folder}/${site.write(name, text)}`);
    await page.waitForSelector(shown);
  }
  await drop('backup.json', backup, '.activity');
  await drop('form.csv', form, '.grid');
  await drop('Class 4B.csv', ['Name', ...names].join('\n'), '.review');
  await press(page, 'Save the class');
  await page.waitForSelector('.missing');
  await page.reload();
  await press(page, 'Markbook');
}

await picture('results', 'builder.html', [1280, 980], openTerm);

await picture('pupil-page', 'builder.html', [1280, 1150], async (page) => {
  await openTerm(page);
  await press(page, 'Pupil C');
});

await picture('inspector', 'inspector.html', [1440, 800], (page) => press(page, 'Spin', 'Fit'));

await Promise.all([browser.close(), site.close()]);
