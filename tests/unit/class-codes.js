import { NO_PROGRESS } from '../../src/class-page/progress';
import { packProgress } from '../../src/class-page/progress-text';

/** The first part of a child's code, with a star for so many words. */
export function progressCode(player, words = 40) {
  const keys = Array.from({ length: words }, (_, at) => (at * 7919).toString(36).padStart(4, 'a'));
  const levels = Object.fromEntries(keys.map((key) => [key, { level: 1 }]));
  return packProgress({ ...NO_PROGRESS, levels, time: 1_799_000_000 }, 20_830, { id: 1, player, games: 0 });
}

export const classCode = (player, ...parts) => [progressCode(player), ...parts, 'END'].join('-');

/** As a mail program breaks a long word. */
export const wrapped = (text, width, sign) => text.match(new RegExp(`.{1,${width}}`, 'g')).join(sign);
