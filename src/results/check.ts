// Tests a code's checksum while its digits arrive, so that a code in many pieces is gone through only once.
import { CHECK_LENGTH, DIGITS, MODULUS, VERSION } from './format';

const CHECK_SIZE = 58 ** CHECK_LENGTH;

export class RunningCheck {
  digits = '';
  /** For each version, the remainder of all the digits, the check included. */
  private readonly sums = Array.from({ length: VERSION }, (_, at) => at + 1);
  /** The value of the last five digits. */
  private check = 0;

  /** Returns false at a character that no code has. */
  add(run: string): boolean {
    const { sums } = this;
    for (const sign of run) {
      const digit = DIGITS.indexOf(sign);
      if (digit < 0) return false;
      this.check = (this.check * 58 + digit) % CHECK_SIZE;
      for (let at = 0; at < sums.length; at++) sums[at] = (sums[at] * 58 + digit) % MODULUS;
    }
    this.digits += run;
    return true;
  }

  /** The version of which the digits so far are a whole code, or 0. */
  get version(): number {
    if (this.digits.length <= CHECK_LENGTH || this.check >= MODULUS) return 0;
    // The check is the remainder of the digits before it, so with itself added, the remainder is twice the check.
    return this.sums.indexOf((2 * this.check) % MODULUS) + 1;
  }
}
