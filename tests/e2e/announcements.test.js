// What the live region says where a screen reader would otherwise say nothing.
import { it } from 'vitest';
import { buildHtml } from '../../dist/esm/publish.js';
import { expectText } from './builder.js';
import { press, useChromium } from './chromium.js';

const world = useChromium();
const attributes = { phrases: 'cat | It purrs\nox | It pulls', 'in-order': '', player: 'Ada' };

async function open(game, more) {
  const html = await buildHtml({ game, attributes: { ...attributes, ...more } });
  const page = await world.open(world.site.url(world.site.write('heard.html', html)));
  return [page, (text) => expectText(page, '>>> [aria-live]', text)];
}

it('the wheel says the turns left after a miss, and a new puzzle’s pattern and clue', async () => {
  const [page, hears] = await open('wheel-of-fortune', { wedges: '500', rounds: '2' });
  await press(page, 'Spin', 'Z');
  await hears(/You lose a turn\. Spin again! Turns: 4\.$/);
  await press(page, 'Solve', 'C', 'A', 'T', 'Check', 'Next');
  await hears(/Word 1, 2 letters: blank, blank\. It pulls$/);
});

it('a question whose button takes the focus is said, and the game’s message after it', async () => {
  const [page, hears] = await open('fill-blanks', { autostart: '' });
  await press(page, 'C', 'Quit');
  await hears(/^Quit this game\?$/);
  await press(page, 'Keep playing');
  await hears('There is one C');
});
