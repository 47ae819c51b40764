// What the writer and the reader of result codes share. It is a stored format: see docs/results.md.
import { hash32 } from '../core/hash';

export const VERSION = 2;
export const PREFIX = 'CGR2';
/** In characters. The writer sheds detail to stay below it, and the reader refuses more. */
export const MAX_CODE_LENGTH = 100_000;
/** Letters and digits, without the four that are easily mistaken: 0, O, I and l. */
export const DIGITS = '123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz';
export const CHECK_LENGTH = 5;
/** The largest prime that five digits hold. With a prime, every single change and every swap of neighbours shows. */
export const MODULUS = 656_356_733;

/** How many values each fixed field has, in the order that they are written. */
export const SIZES = { activity: 2 ** 30, list: 2 ** 20, seconds: 2 ** 32, percent: 101, salt: 2 ** 8 };

/** A game's kind is written as its place here. */
export const KINDS = [undefined, 'learn', 'test'] as const;

export function inDigits(value: bigint): string {
  let text = '';
  for (; value; value /= 58n) text = DIGITS[Number(value % 58n)] + text;
  return text;
}

/** The sum starts from the code's version, so that a changed version shows too. */
export function checksum(body: string, sum = VERSION): string {
  for (const digit of body + '11111') sum = (sum * 58 + DIGITS.indexOf(digit)) % MODULUS;
  return inDigits(BigInt(sum)).padStart(CHECK_LENGTH, '1');
}

/** The game's tag is left out of the `storage-key`, so an activity stays itself when its game is switched. */
export const activityId = (storageKey: string, tag: string): number =>
  hash32(storageKey.replace(`${tag}:`, '')) % SIZES.activity;
