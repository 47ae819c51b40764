// Takes the fields back out of a code's one large number.
// Long runs are split in halves, since taking one digit at a time would cost the square of their length.
import { DIGITS } from './format';

/** This many digits fit a plain number. */
const SHORT_RUN = 9;
/** A field with only one value takes no room, so a short forged code could claim endless words. */
const MAX_VALUES_PER_DIGIT = 64;

function numberOf(digits: string, powers: Record<number, bigint | undefined> = {}): bigint {
  if (digits.length <= SHORT_RUN)
    return BigInt([...digits].reduce((sum, digit) => sum * 58 + DIGITS.indexOf(digit), 0));
  const half = digits.length >> 1;
  const scale = (powers[half] ??= 58n ** BigInt(half));
  return numberOf(digits.slice(0, -half), powers) * scale + numberOf(digits.slice(-half), powers);
}

/** Each method throws a `RangeError` at a field that no game writes. */
export class FieldReader {
  /** What has not been taken yet. */
  rest: bigint;
  private readonly length: number;

  constructor(digits: string) {
    this.rest = numberOf(digits);
    this.length = digits.length;
  }

  /** A value from 0 to `size - 1`. */
  take(size: number): number {
    const base = BigInt(size);
    const value = Number(this.rest % base);
    this.rest /= base;
    return value;
  }

  /** As `take`, `count` times. */
  takeMany(count: number, size: number): number[] {
    const values = this.zeros(count);
    if (!count || size === 1) return values;
    const base = BigInt(size);
    const powers: Record<number, bigint | undefined> = {};
    /** Fills in the values from `start` to `end`, and returns what is left of the number. */
    function fill(number: bigint, start: number, end: number): bigint {
      if (end - start <= SHORT_RUN) {
        for (let at = start; at < end; at++, number /= base) values[at] = Number(number % base);
        return number;
      }
      const middle = (start + end) >> 1;
      const scale = (powers[middle - start] ??= base ** BigInt(middle - start));
      const upper = number / scale;
      fill(number - upper * scale, start, middle);
      return fill(upper, middle, end);
    }
    // A digit has less than six bits. The values beyond those are 0.
    this.rest = fill(this.rest, 0, Math.min(count, Math.ceil((this.length * 6) / Math.log2(size))));
    return values;
  }

  /** Whole numbers of any size. Each hexadecimal digit has three of their bits, and one that says whether more follow. */
  takeCounts(count: number): number[] {
    const hex = this.rest.toString(16);
    let used = 0;
    const values = this.zeros(count).map(() => {
      for (let [value, scale] = [0, 1]; scale < 2 ** 32; scale *= 8) {
        const piece = parseInt(hex[hex.length - ++used] ?? '0', 16);
        value += (piece & 7) * scale;
        if (piece < 8) return value;
      }
      throw new RangeError();
    });
    this.rest >>= BigInt(used * 4);
    return values;
  }

  takeCount(): number {
    return this.takeCounts(1)[0];
  }

  private zeros(count: number): number[] {
    if (count > this.length * MAX_VALUES_PER_DIGIT) throw new RangeError();
    return Array<number>(count).fill(0);
  }
}
