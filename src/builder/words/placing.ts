// Joins dropped pictures and recordings to their words, in whichever order they come.
import { withoutAccents } from '../../letters/spelling';
import { tidy } from '../../lists/check';
import { foldName } from '../../scores/rows';
import { MEDIA, type Activity, type MediaFile, type Row } from '../library/activity';
import { isRef } from '../storage/media';
import { PICTURE_SIZES } from '../pictures/sizes';
import { isFileName, MAX_BYTES, packedBytes, sizeOf } from './review';

const NOT_A_WORD =
  /^(img|dsc\w?|pxl|image|photo|picture|screen ?shot|whatsapp|untitled|unnamed|download|recording|audio|voice)\b|\d{4}|^\P{L}*$/iu;

export const stem = (name: string): string => name.replace(/\.\w{1,5}$/, '');

/** Without the folder, the ending, or what a computer adds to a second file of the same name. */
const bareName = (name: string): string =>
  stem(name.split(/[/\\]/).pop()!).replace(/\s*\(\d+\)$|[ _-]+(copy|copia|copie|kopie|cópia)( \d+)?$/i, '');

const matchKey = (text: string): string => foldName(text).replace(/[^\p{L}\p{M}\p{N}]/gu, '');

/** How a letter is spelled where a file's name cannot have it. */
const PLAIN: Record<string, string> = {
  œ: 'oe',
  æ: 'ae',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ĳ: 'ij',
  ħ: 'h',
};
const SPELLED_OUT: Record<string, string> = { ...PLAIN, ä: 'ae', ö: 'oe', ü: 'ue', ø: 'oe', å: 'aa' };

const looseKey = (text: string, spellings: Record<string, string>): string =>
  withoutAccents(matchKey(text).replace(/./gu, (letter) => spellings[letter] ?? letter));

/** The word that a file's name gives, or nothing for a name that a camera or an app made. */
export function wordOf({ name }: MediaFile): string {
  const word = tidy(bareName(name).replaceAll('_', ' '));
  return NOT_A_WORD.test(word) ? '' : word;
}

export function waitingFiles({ rows, files }: Activity): MediaFile[] {
  if (!files.length) return files;
  const used = new Set(rows.flatMap((row) => MEDIA.map((medium) => row[medium])));
  return files.filter(({ ref }) => !used.has(ref));
}

/** The bytes that are left. While the pictures can still shrink, there is always room. */
export const roomIn = ({ rows, pictureSize }: Activity): number =>
  pictureSize < PICTURE_SIZES.length - 1 ? Infinity : MAX_BYTES - sizeOf(rows);

/** From strict to loose: the name that a row asks for, and then names that differ only in case, marks or accents. */
const MATCHES: [ofFile: (file: MediaFile) => string, ofRow: (row: Row, asked?: string) => string][] = [
  [({ name }) => foldName(name), (_, asked) => foldName(asked?.split(/[/\\]/).pop() ?? '')],
  [({ name }) => matchKey(bareName(name)), (_, asked) => matchKey(bareName(asked ?? ''))],
  [({ name }) => matchKey(stem(name)), ({ answer }) => matchKey(answer)],
  [({ name }) => matchKey(bareName(name)), ({ answer }) => matchKey(answer)],
  [({ name }) => looseKey(bareName(name), PLAIN), ({ answer }) => looseKey(answer, PLAIN)],
  [({ name }) => looseKey(bareName(name), SPELLED_OUT), ({ answer }) => looseKey(answer, SPELLED_OUT)],
];

/** Gives each waiting file to the rows that it matches and that have none. */
export function placeFiles(activity: Activity): Activity {
  let next = activity;
  for (const medium of MEDIA) {
    for (const [ofFile, ofRow] of MATCHES) {
      // A file that rows name may serve several of them.
      const waiting = ofRow.length > 1 ? next.files : waitingFiles(next);
      // A dropped sound is a sentence's only where a row names it as that.
      const fits = (file: MediaFile): boolean =>
        file.medium === medium || (ofRow.length > 1 && file.medium !== 'image' && medium !== 'image');
      const files = new Map(
        waiting
          .flatMap((file) => (fits(file) && ofFile(file) ? [[ofFile(file), file.ref] as const] : []))
          .reverse(),
      );
      if (!files.size) continue;
      let room = roomIn(next);
      const rows = next.rows.map((row) => {
        const asked = row[medium];
        const ref = (!asked || isFileName(asked)) && files.get(ofRow(row, asked));
        return ref && (room -= packedBytes(ref)) >= 0 ? { ...row, [medium]: ref } : row;
      });
      if (rows.some((row, at) => row !== next.rows[at])) next = { ...next, rows };
    }
  }
  return next;
}

/** The same activity with other media in place of some. */
export function withRefs(activity: Activity, refs: Map<string, string>): Activity {
  const swap = (row: Row): Row =>
    MEDIA.reduce(
      (next, medium) => (refs.has(row[medium]!) ? { ...next, [medium]: refs.get(row[medium]!) } : next),
      row,
    );
  return {
    ...activity,
    rows: activity.rows.map(swap),
    files: activity.files.map((file) => (refs.has(file.ref) ? { ...file, ref: refs.get(file.ref)! } : file)),
  };
}

/** A file with the name of an earlier one is its corrected version. */
export function withFiles(activity: Activity, added: MediaFile[]): Activity {
  const earlier = new Map(activity.files.map(({ name, ref }) => [name, ref]));
  const isCorrection = (file: MediaFile): boolean => earlier.has(file.name) && !!wordOf(file);
  const corrections = added.filter(isCorrection).map(({ name, ref }) => [earlier.get(name)!, ref] as const);
  const next = withRefs(activity, new Map(corrections));
  const isKnown = ({ name, ref }: MediaFile): boolean =>
    next.files.some((file) => file.name === name && file.ref === ref);
  return placeFiles({ ...next, files: [...next.files, ...added.filter((file) => !isKnown(file))] });
}

/** Takes media off the last rows until the list fits. They wait in the tray, and are returned in the list's order. */
export function withoutOverflow(activity: Activity): { activity: Activity; overflow: MediaFile[] } {
  let excess = sizeOf(activity.rows) - MAX_BYTES;
  const rows = [...activity.rows];
  const overflow: MediaFile[] = [];
  for (let at = rows.length - 1; at >= 0 && excess > 0; at--) {
    for (const medium of MEDIA) {
      const { id, answer, [medium]: ref } = rows[at];
      if (excess <= 0 || !isRef(ref)) continue;
      overflow.unshift(
        activity.files.find((file) => file.ref === ref) ?? { id: id + medium, name: answer, medium, ref },
      );
      rows[at] = { ...rows[at], [medium]: undefined };
      excess -= packedBytes(ref);
    }
  }
  return { activity: { ...activity, rows, files: [...new Set([...activity.files, ...overflow])] }, overflow };
}

/** Its media make it too large. */
export const needsFitting = ({ rows }: Activity): boolean =>
  sizeOf(rows) > MAX_BYTES && rows.some((row) => MEDIA.some((medium) => isRef(row[medium])));
