// Reads one result code, of any version.
import type { PlayedGame, PlayedWord } from '../core/game';
import { ANONYMOUS } from '../scores/rows';
import { RunningCheck } from './check';
import { FieldReader } from './field-reader';
import { CHECK_LENGTH, KINDS, MAX_CODE_LENGTH, PREFIX, SIZES } from './format';

/** A finished game, as its code tells it. A lesson has `total` and each word's `stars`, and a test has `restarts`. */
export interface Result extends PlayedGame {
  code: string;
  /** The code's format. Version 1 has no `kind`: a lesson's code lists the turns of one game. */
  version: number;
  /** Numbers that stand for the activity's `storage-key`, and for the words of its list. */
  activity: number;
  list: number;
  /** “Player” where no name was given. */
  player: string;
  /** When the game ended, by the player's clock, in milliseconds since 1970. */
  time: number;
  percent: number;
}

/** The player's name, then a line of wrong spellings for each word. */
function takeLines(fields: FieldReader): string[] {
  let point = 0;
  const alphabet = fields.takeCounts(fields.takeCount()).map((step) => String.fromCodePoint((point += step)));
  return fields
    .takeMany(fields.takeCount(), alphabet.length)
    .map((at) => alphabet[at])
    .join('')
    .split('\n');
}

/** Each column has one field of every word. */
function takeColumns(fields: FieldReader, columns: number): number[][] {
  const count = fields.takeCount();
  return Array.from({ length: columns }, () => fields.takeMany(count, fields.takeCount() + 1));
}

function wordsOf([indexes, solved, hinted, misses]: number[][], lines: string[]): PlayedWord[] {
  return indexes.map((index, at) => ({
    index,
    solved: !!solved[at],
    hinted: !!hinted[at],
    misses: misses[at],
    tries: lines[at] ? lines[at].split('\t') : [],
  }));
}

type Game = PlayedGame & { player: string };

function takeGameV1(fields: FieldReader): Game {
  const columns = takeColumns(fields, 4);
  const [player, ...lines] = takeLines(fields);
  // A last 1 marks the end.
  if (fields.take(2) !== 1) throw new RangeError();
  return { player, items: wordsOf(columns, lines) };
}

function takeGame(fields: FieldReader): Game {
  const [player, ...lines] = takeLines(fields);
  const columns = takeColumns(fields, 6);
  const [reversed, stars] = columns.slice(4);
  const [place, total, restarts] = fields.takeCounts(3);
  if (place >= KINDS.length || stars.some((count) => count > 3)) throw new RangeError();
  const kind = KINDS[place];
  const items = wordsOf(columns, lines);
  items.forEach((item, at) => {
    if (reversed[at]) item.isReversed = true;
    if (kind === 'learn') item.stars = stars[at];
  });
  return {
    player,
    items,
    ...(kind === 'learn' && { kind, total }),
    ...(kind === 'test' && { kind, restarts }),
  };
}

function takeResult(fields: FieldReader, version: number): Omit<Result, 'code'> {
  const [activity, list, seconds, percent] = Object.values(SIZES).map((size) => fields.take(size));
  const game = version === 1 ? takeGameV1(fields) : takeGame(fields);
  return {
    version,
    activity,
    list,
    time: seconds * 1000,
    percent,
    ...game,
    player: game.player || ANONYMOUS,
  };
}

/** Returns undefined for anything but a whole code of this version or an earlier one. */
export function readCode(code: string): Result | undefined {
  const check = new RunningCheck();
  const version = code.length <= MAX_CODE_LENGTH && check.add(code.slice(PREFIX.length)) && check.version;
  if (!version || !code.startsWith(`CGR${version}`)) return undefined;
  try {
    const fields = new FieldReader(check.digits.slice(0, -CHECK_LENGTH));
    const result = takeResult(fields, version);
    return fields.rest ? undefined : { code, ...result };
  } catch {
    return undefined;
  }
}
