import type { PlayedWord } from '../core/game';
import { LIMITS } from '../lists/entry';
import { ANONYMOUS } from '../scores/rows';
import { CHECK_LENGTH, checksum, DIGITS, PREFIX, SIZES } from './format';

/** A finished game, as its code tells it. */
export interface Result {
  code: string;
  /** Numbers that stand for the activity's `storage-key`, and for the words of its list. */
  activity: number;
  list: number;
  /** “Player” where no name was given. */
  player: string;
  /** When the game ended, by the player's clock, in milliseconds since 1970. */
  time: number;
  percent: number;
  /** In the order that they were played. */
  items: PlayedWord[];
}

const BODY = new RegExp(`^[${DIGITS}]{${CHECK_LENGTH + 1},}$`);
/** A forged code could claim endless fields of no size. */
const MAX_COUNT = LIMITS.entries * 4;

/** `digits` is what follows the prefix. */
export const isIntact = (digits: string): boolean =>
  BODY.test(digits) && digits.endsWith(checksum(digits.slice(0, -CHECK_LENGTH)));

function fieldsOf(code: string): Result | undefined {
  let rest = 0n;
  for (const digit of code.slice(PREFIX.length, -CHECK_LENGTH))
    rest = rest * 58n + BigInt(DIGITS.indexOf(digit));
  function take(size: number): number {
    if (size === 1) return 0;
    const base = BigInt(size);
    const value = Number(rest % base);
    rest /= base;
    return value;
  }
  function takeCount(): number {
    const piece = take(16);
    return piece > 7 ? piece - 8 + takeCount() * 8 : piece;
  }
  function times<Value>(count: number, next: (at: number) => Value): Value[] {
    if (count > MAX_COUNT) throw new RangeError();
    const values: Value[] = [];
    while (values.length < count) values.push(next(values.length));
    return values;
  }

  const [activity, list, seconds, percent] = Object.values(SIZES).map(take);
  const count = takeCount();
  const [index, solved, hinted, misses] = times(4, () => {
    const size = takeCount() + 1;
    return times(count, () => take(size));
  });
  let point = 0;
  const alphabet = times(takeCount(), () => String.fromCodePoint((point += takeCount())));
  const [player, ...lines] = times(takeCount(), () => alphabet[take(alphabet.length)])
    .join('')
    .split('\n');
  if (rest !== 1n) return undefined;
  const items = times(count, (at) => ({
    index: index[at],
    solved: !!solved[at],
    hinted: !!hinted[at],
    misses: misses[at],
    tries: lines[at] ? lines[at].split('\t') : [],
  }));
  return { code, activity, list, player: player || ANONYMOUS, time: seconds * 1000, percent, items };
}

/** Returns undefined for anything but a whole code of this version. */
export function readCode(code: string): Result | undefined {
  try {
    return code.startsWith(PREFIX) && isIntact(code.slice(PREFIX.length)) ? fieldsOf(code) : undefined;
  } catch {
    return undefined;
  }
}
