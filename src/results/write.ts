// A result code is one large number. Each field takes only as much of it as its range needs.
// The fields that are usually 0 come last, where they take no digits at all.
import type { PlayedGame, PlayedWord } from '../core/game';
import { fieldWriter } from './field-writer';
import { checksum, KINDS, PREFIX, SIZES } from './format';

export type CodeFields = Record<keyof typeof SIZES, number> &
  Omit<PlayedGame, 'items'> & {
    items: (Omit<PlayedWord, 'tries'> & { tries?: string[] })[];
    /** Empty where the player gave no name. */
    player: string;
  };

/** A code has at most this many words, and as many characters of text. That keeps it within `MAX_CODE_LENGTH`. */
export const MAX_DETAIL = 10_000;

export function writeCode(fields: CodeFields): string {
  const items = fields.items.slice(0, MAX_DETAIL);
  const { put, putCount, digits } = fieldWriter();
  let room = MAX_DETAIL;

  for (const [name, size] of Object.entries(SIZES)) put(fields[name as keyof typeof SIZES] % size, size);

  // The name, then a line of wrong spellings for each word. Its alphabet comes first, so every script is as short.
  // A try with a blank in it shows the letters that were found. It is no spelling, and would give the answer away.
  const lines = [
    [fields.player],
    ...items.map(({ tries = [] }) => tries.filter((text) => /^[^_]+$/.test(text))),
  ]
    .map((texts) => texts.map((text) => text.replace(/[\t\n]/g, ' ')).join('\t'))
    .filter((line) => (room -= line.length + 1) > 0);
  const points = [...lines.join('\n').replace(/\n+$/, '')].map((sign) => sign.codePointAt(0)!);
  const alphabet = [...new Set(points)].sort((a, b) => a - b);
  putCount(alphabet.length);
  alphabet.forEach((point, at) => putCount(point - (alphabet[at - 1] ?? 0)));
  putCount(points.length);
  for (const point of points) put(alphabet.indexOf(point), alphabet.length);

  putCount(items.length);
  for (const name of ['index', 'solved', 'hinted', 'misses', 'isReversed', 'stars'] as const) {
    const values = items.map((item) => +(item[name] ?? 0));
    const most = Math.max(0, ...values);
    putCount(most);
    for (const value of values) put(value, most + 1);
  }
  putCount(KINDS.indexOf(fields.kind));
  putCount(fields.total);
  putCount(fields.restarts);

  const body = digits();
  return PREFIX + body + checksum(body);
}
