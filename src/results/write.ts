// A result code is one large number. Each field takes only as much of it as its range needs.
import type { PlayedWord } from '../core/game';
import { checksum, inDigits, PREFIX, SIZES } from './format';

export type CodeFields = Record<keyof typeof SIZES, number> & {
  /** Empty where the player gave no name. */
  player: string;
  items: PlayedWord[];
};

export function writeCode(fields: CodeFields): string {
  const { player, items } = fields;
  let [total, scale] = [0n, 1n];
  function put(value: number, size: number): void {
    total += BigInt(value) * scale;
    scale *= BigInt(size);
  }
  /** Any whole number, in pieces of three bits, each with a bit that says whether more follow. */
  function putCount(value: number): void {
    put((value & 7) + (value > 7 ? 8 : 0), 16);
    if (value > 7) putCount(value >> 3);
  }
  function putAll(values: number[]): void {
    const most = values.reduce((a, b) => Math.max(a, b), 0);
    putCount(most);
    for (const value of values) put(value, most + 1);
  }

  for (const [name, size] of Object.entries(SIZES)) put(fields[name as keyof typeof SIZES] % size, size);
  putCount(items.length);
  for (const name of ['index', 'solved', 'hinted', 'misses'] as const)
    putAll(items.map((item) => +item[name]));

  // The name, then a line of wrong spellings for each word. Its alphabet comes first, so every script is as short.
  const lines = [[player], ...items.map(({ tries }) => tries)].map((texts) =>
    texts.map((text) => text.replace(/[\t\n]/g, ' ')).join('\t'),
  );
  const points = Array.from(lines.join('\n').replace(/\n+$/, ''), (sign) => sign.codePointAt(0)!);
  const alphabet = [...new Set(points)].sort((a, b) => a - b);
  putCount(alphabet.length);
  alphabet.forEach((point, at) => putCount(point - (alphabet[at - 1] ?? 0)));
  putCount(points.length);
  for (const point of points) put(alphabet.indexOf(point), alphabet.length);

  // A last 1 marks the end.
  const body = inDigits(total + scale);
  return PREFIX + body + checksum(body);
}
