import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { buildScorm } from '../../dist/esm/publish.js';
import { inRoot } from '../../scripts/project.js';
import { dropFiles, fill, paste } from './builder.js';
import { axeViolations, bytesOf, eventually, find, press, textOf, useChromium, wallOf } from './chromium.js';
import { packageFaults } from './manifest.js';
import { launch, summary } from './platform.js';

const world = useChromium();
const LIST = 'cat - It purrs\nowl - It hoots\nhen - It clucks';

async function zipFromBuilder(game, ticks = [], fields = {}) {
  const builder = await world.open(world.site.file('builder.html'));
  await press(builder, game, 'More options', ...ticks);
  if (ticks.length) await paste(builder, LIST, '3 words');
  for (const [label, text] of Object.entries(fields)) await fill(builder, label, text);
  return bytesOf(await builder.download('Download the SCORM zip'));
}

describe('from a pasted list to a grade', () => {
  it('fill-blanks: is left half way, resumed, graded once, and then practice', async () => {
    const zip = await zipFromBuilder('Practise', ['Keep the order of my list'], {
      Title: 'Farm & <b>',
    });
    expect(packageFaults(unzipSync(zip))).toEqual([]);
    expect(strFromU8(unzipSync(zip)['index.html'])).not.toContain('It clucks');

    let visit = await launch(world, zip);
    expect([await visit.notice(), await textOf(visit.frame, '>>> .player bdi')]).toEqual([
      expect.stringContaining('This game is graded'),
      'Test Pupil',
    ]);
    await press(visit.frame, 'Play', 'C', 'A', 'T', 'Next', 'O', 'Z');
    expect(await visit.frame.evaluate(() => document.documentElement.scrollHeight)).toBe(666);
    let stored = await visit.leave();
    expect([...summary(stored), stored['cmi.core.exit']]).toEqual([
      'incomplete',
      '33',
      'cat correct',
      'suspend',
    ]);

    visit = await launch(world, zip, stored);
    await press(visit.frame, 'Continue', 'Quit', 'Yes, quit');
    expect(await textOf(visit.frame, '>>> .card .actions')).toBe('Continue');
    await press(visit.frame, 'Continue');
    expect([await wallOf(visit.frame), await textOf(visit.frame, '>>> [part=missed]')]).toEqual(['O__', 'Z']);
    await press(visit.frame, 'Q', 'Next', 'H', 'E', 'N');
    expect([await visit.notice(), await visit.frame.$('>>> [part=scores]')]).toEqual([
      'Your result was sent. Finish',
      null,
    ]);
    expect(await visit.percent()).toBe('Your grade 67%');
    await press(visit.frame, 'Play again');
    expect(await visit.banner()).toContain('last attempt stays 67%');
    await press(visit.frame, 'C', 'A', 'T', 'Next', 'O', 'W', 'L', 'Next', 'H', 'E', 'N');
    expect([await visit.percent(), await axeViolations(visit.frame)]).toEqual(['Practice only 100%', []]);
    await press(visit.frame, 'Finish');
    stored = await visit.leave();
    expect(summary(stored)).toEqual(['completed', '67', 'cat correct', 'owl wrong', 'hen correct']);

    visit = await launch(world, zip, stored);
    expect([await visit.banner(), await visit.leave()]).toEqual([
      expect.stringContaining('last attempt stays 67%'),
      stored,
    ]);
  });

  it.each([
    [['Send a grade, although luck counts on the wheel'], ['completed', '50', 'cat correct', 'owl wrong']],
    [[], ['completed', undefined]],
  ])('the wheel with %j: is left with a spin in hand, and resumed', async (ticks, outcome) => {
    const zip = await zipFromBuilder('Spin the wheel', ['Keep the order of my list', ...ticks], {
      'Words in': '2',
      Turns: '1',
      'Your own wheel': '500',
    });
    let visit = await launch(world, zip);
    await press(visit.frame, 'Solve', 'C', 'A', 'T', 'Check', 'Next', 'Spin', 'W', 'Spin');
    visit = await launch(world, zip, await visit.leave());
    await press(visit.frame, 'Continue');
    expect([await wallOf(visit.frame), await textOf(visit.frame, '>>> [part=score]')]).toEqual([
      '_W_',
      'Score $500',
    ]);
    await press(visit.frame, 'Z');
    expect(summary(await visit.leave())).toEqual(outcome);
  });

  it('rock-paper-scissors: is left in a match, resumed, and reports completion alone', async () => {
    const zip = await zipFromBuilder('A quick break', [], { 'Best of': '3' });
    expect(packageFaults(unzipSync(zip))).toEqual([]);
    let visit = await launch(world, zip);
    await press(visit.frame, 'Rock');
    const stored = await visit.leave();
    expect(summary(stored)).toEqual(['incomplete', undefined]);
    visit = await launch(world, zip, stored);
    await press(visit.frame, 'Continue');
    await eventually(async () => expect(await textOf(visit.frame, '>>> [part=tally]')).toContain('1'));
    while (!(await visit.frame.$('>>> .finished'))) {
      await press(visit.frame, 'Rock');
      await find(visit.frame, '>>> .thrown');
    }
    expect(summary(await visit.leave())).toEqual(['completed', undefined]);
  });

  it('says that a review is practice, and that a changed list goes on with its new words', async () => {
    const zipOf = (phrases) =>
      buildScorm({ game: 'fill-blanks', title: 'T', attributes: { phrases, autostart: '', 'in-order': '' } });
    const review = {
      'cmi.core.lesson_mode': 'review',
      'cmi.core.lesson_status': 'completed',
      'cmi.core.score.raw': '80',
    };
    let visit = await launch(world, await zipOf('a'), review);
    await press(visit.frame, 'A');
    expect([await visit.banner(), await visit.leave()]).toEqual([
      expect.stringContaining('stays 80%'),
      review,
    ]);

    visit = await launch(world, await zipOf('a,b'));
    await press(visit.frame, 'A');
    visit = await launch(world, await zipOf('c'), await visit.leave());
    expect(await visit.notice()).toContain('has changed since you left');
    await press(visit.frame, 'Continue', 'C');
    expect(summary(await visit.leave())).toEqual(['completed', '100', 'c correct', 'b neutral']);
  });

  it('a graded wheel plays the whole list, on a platform whose API comes late', async () => {
    const zip = await zipFromBuilder('Spin the wheel', [
      'Keep the order of my list',
      'Send a grade, although luck counts on the wheel',
    ]);
    const visit = await launch(world, zip, {}, 'edx');
    for (const word of ['CAT', 'OWL']) await press(visit.frame, 'Solve', ...word, 'Check', 'Next');
    await press(visit.frame, 'Solve', ...'HEN', 'Check');
    expect([await visit.percent(), summary(await visit.leave())]).toEqual([
      'Your grade 100%',
      ['completed', '100', 'cat correct', 'owl correct', 'hen correct'],
    ]);
  });

  it('a picture list plays offline from its zip', async () => {
    const { site } = world;
    const builder = await world.open(site.file('builder.html'));
    site.write('bear.png', readFileSync(inRoot('docs/pictures/games.png')));
    await dropFiles(builder, `${site.folder}/bear.png`);
    await press(builder, 'Use their names as words');
    expect(await textOf(builder, '.step:has(.output)')).toContain('Give each picture a text clue');
    const zip = bytesOf(await builder.download('Download the SCORM zip'));
    const page = await world.open(site.file(site.write('pictured.html', unzipSync(zip)['index.html'])));
    await press(page, 'Play');
    await page.keyboard.type('Ada\n');
    await eventually(async () =>
      expect(await page.$eval('>>> [part=picture]', ({ naturalWidth }) => naturalWidth)).toBe(480),
    );
    await press(page, 'B', 'E', 'A', 'R');
    expect([await textOf(page, '>>> [part=message]'), page.requests.length]).toEqual([
      expect.stringContaining('Congratulations'),
      1,
    ]);
  });
});
