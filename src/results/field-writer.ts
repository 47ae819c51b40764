import { inDigits } from './format';

export interface FieldWriter {
  /** A value from 0 to `size - 1`. */
  put: (value: number, size: number) => void;
  /** Any whole number, in pieces of three bits, each with a bit that says whether more follow. */
  putCount: (value?: number) => void;
  digits: () => string;
}

/** Puts fields into one large number. Each takes only as much of it as its range needs. */
export function fieldWriter(): FieldWriter {
  let total = 0n;
  let scale = 1n;
  function put(value: number, size: number): void {
    total += BigInt(value) * scale;
    scale *= BigInt(size);
  }
  function putCount(value = 0): void {
    put(value > 7 ? (value & 7) + 8 : value, 16);
    if (value > 7) putCount(value >> 3);
  }
  return { put, putCount, digits: () => inDigits(total) };
}
