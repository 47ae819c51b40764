// A child's progress in few characters, for her code and for a platform's state. This is a stored format.
import { fromBase64Url, toBase64Url } from '../browser/base64';
import { FieldReader } from '../results/field-reader';
import { fieldWriter } from '../results/field-writer';
import { CHECK_LENGTH, checksum, SIZES } from '../results/format';
import { NO_PROGRESS, type Progress, type Score } from './progress';

export const PROGRESS_PREFIX = 'CGP1';
/** Differs from every result code's, so that neither passes for the other. */
const CHECK_START = 41;
/** In characters. It holds a page's most words. */
export const MAX_PROGRESS_LENGTH = 50_000;

/** Learn's own, as they were when this format was fixed. */
const LEARNED = 3;
const WAITS = [1, 3, 7, 16, 35];

const KEYS = 2 ** 24;
const DAYS = 2 ** 17;

/** All that a word can be. A word on its way may be missed, and a learned one is due in so many days. */
const STATES: [level: number, extra: number][] = [1, 1, 1, ...WAITS].flatMap((most, level) =>
  Array.from({ length: most + 1 }, (_, extra): [number, number] => [level, extra]),
);

const SCORE = { other: 0, test: 1, sentLesson: 2 };

export interface Owner {
  /** In a child's code it is the page's number, and on a platform the attempt's. */
  id: number;
  /** Only a child's code has it. */
  player: string;
  /** How many of the result codes that follow are of finished games. The rest are of lessons. */
  games: number;
}

const numberOf = (key: string): number => fromBase64Url(key).reduce((sum, byte) => sum * 256 + byte, 0);

/** Keys are hashes, so once they are sorted, most gaps between them are near this. */
const stepFor = (count: number): number => Math.ceil(KEYS / (count + 1));

/** Results, and what was typed, are left out. Only a child's code has what joining two devices needs. */
export function packProgress(progress: Progress, today: number, owner: Owner): string {
  const { levels, missed, scores, sentLessons, news } = progress;
  const words = [
    ...new Set([...Object.keys(levels).filter((key) => levels[key]?.level), ...Object.keys(missed)]),
  ]
    .map((key) => ({ level: 0, due: 0, ...levels[key], key, number: numberOf(key) }))
    .sort((a, b) => a.number - b.number);
  // The last day of play, so that the text stays the same from one day to the next.
  const day = Math.min(
    today,
    Math.max(0, ...words.map(({ level, due = 0 }) => due - (WAITS[level - LEARNED] ?? 0))),
  );

  const fields = fieldWriter();
  fields.put(owner.id, SIZES.activity);
  fields.put(progress.time, SIZES.seconds);
  fields.put(day, DAYS);
  fields.put(+(progress.group !== undefined), 2);
  for (const text of [owner.player, progress.group ?? '']) {
    const bytes = new TextEncoder().encode(text);
    fields.putCount(bytes.length);
    for (const byte of bytes) fields.put(byte, 256);
  }
  for (const count of [owner.games, scores.length, words.length]) fields.putCount(count);
  for (const [id, percent, time] of scores) {
    fields.put(id, SIZES.activity);
    fields.put(percent, SIZES.percent);
    if (!owner.player) continue;
    fields.put(time ? SCORE.test : id in sentLessons ? SCORE.sentLesson : SCORE.other, 3);
    if (time) fields.put(time, SIZES.seconds);
  }
  const step = stepFor(words.length);
  words.forEach(({ key, number, level, due = 0 }, at) => {
    const gap = number - (words[at - 1]?.number ?? 0);
    for (let steps = Math.floor(gap / step); steps >= 0; steps--) fields.put(Math.sign(steps), 2);
    fields.put(gap % step, step);
    const extra =
      level < LEARNED ? +(key in missed) : Math.max(0, Math.min(due - day, WAITS[level - LEARNED]));
    fields.put(
      STATES.findIndex((state) => state[0] === level && state[1] === extra),
      STATES.length,
    );
    if (!owner.player) return;
    fields.put(+!!news[key], 2);
    if (level < LEARNED && extra) fields.put(missed[key], SIZES.seconds);
  });
  const body = fields.digits();
  return PROGRESS_PREFIX + body + checksum(body, CHECK_START);
}

function takeProgress(fields: FieldReader, length: number): Owner & { progress: Progress } {
  const [id, time, day, hasGroup] = [SIZES.activity, SIZES.seconds, DAYS, 2].map((size) => fields.take(size));
  const takeText = (): string =>
    new TextDecoder().decode(Uint8Array.from(fields.takeMany(fields.takeCount(), 256)));
  const [player, group] = [takeText(), takeText()];
  const [games, scoreCount, wordCount] = fields.takeCounts(3);
  if (scoreCount + wordCount > length) throw new RangeError();
  const progress: Progress = { ...structuredClone(NO_PROGRESS), time, ...(hasGroup && { group }) };
  progress.scores = Array.from({ length: scoreCount }, (): Score => {
    const [id, percent] = [fields.take(SIZES.activity), fields.take(SIZES.percent)];
    const kind = player && fields.take(3);
    if (kind === SCORE.sentLesson) progress.sentLessons[id] = '';
    return kind === SCORE.test ? [id, percent, fields.take(SIZES.seconds)] : [id, percent];
  });
  const step = stepFor(wordCount);
  for (let [at, number] = [0, 0]; at < wordCount; at++) {
    while (fields.take(2)) number += step;
    number += fields.take(step);
    const key = toBase64Url(Uint8Array.of(number >> 16, number >> 8, number));
    const [level, extra] = STATES[fields.take(STATES.length)];
    if (level) progress.levels[key] = level < LEARNED ? { level } : { level, due: day + extra };
    if (player && fields.take(2)) progress.news[key] = { time, misses: 0, hinted: false, tries: [] };
    if (level < LEARNED && extra) progress.missed[key] = player ? fields.take(SIZES.seconds) : time;
  }
  return { id, player, games, progress };
}

/** Returns undefined for a text that is damaged, or from a newer version. */
export function unpackProgress(text: string): (Owner & { progress: Progress }) | undefined {
  const body = text.slice(PROGRESS_PREFIX.length, -CHECK_LENGTH);
  if (text.length > MAX_PROGRESS_LENGTH || text !== PROGRESS_PREFIX + body + checksum(body, CHECK_START))
    return undefined;
  try {
    return takeProgress(new FieldReader(body), body.length);
  } catch {
    return undefined;
  }
}
