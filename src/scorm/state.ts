import { fromBase64Url, toBase64Url } from '../browser/base64';
import { readVersioned } from '../browser/safe-storage';

const VERSION = 3;
export const MAX_STATE_LENGTH = 4096;
/** So many words are sure to fit. */
export const MAX_GRADED_WORDS = 500;
/** The most that the state's own fields, and those around a saved game, take before they are encoded. */
const ENVELOPE_BYTES = 260;

/** What `cmi.suspend_data` holds: enough to send everything again after a commit was lost. This is a stored format. */
export interface State {
  /** The saved game. */
  game?: string | null;
  /** The highest percent of this attempt. */
  percent?: number;
  done?: boolean;
  /** The attempt was begun with an earlier version, whose rules it keeps. */
  isOld?: boolean;
  /** What has been learned, in letters, digits, `-` and `_`. */
  levels?: string;
  /** Identifies the list and options for which the interactions were declared. */
  fits?: string;
  /** How many interactions have their id and pattern. */
  declared?: number;
  /** How many were declared for an earlier list, and may still hold its answers. */
  stale?: number;
  /** It is turned over to make values differ from their last commit. */
  isRespelled?: boolean;
}

/** A saved game whose `marks` are letters, digits, `-` and `_`. They are stored as they are, which is shorter. */
interface Marked {
  game: { marks?: string };
}

const bytesOf = (value: object): Uint8Array => new TextEncoder().encode(JSON.stringify(value));

/** Whether a game's own part of a saved game leaves the state within its limit. */
export const fitsState = ({ marks = '', ...game }: { marks?: string }): boolean =>
  ((bytesOf(game).length + ENVELOPE_BYTES) * 4) / 3 + marks.length < MAX_STATE_LENGTH;

/** `3.`, JSON in base64url, `.`, the marks, and `.` and any levels. Chamilo damages backslashes, so no character needs escaping. */
export function writeState({ game: text, levels, ...state }: State): string {
  const saved = text ? (JSON.parse(text) as Marked) : undefined;
  const marks = saved?.game.marks ?? '';
  if (marks) saved!.game.marks = '';
  return `${VERSION}.${toBase64Url(bytesOf({ ...state, saved }))}.${marks}${levels ? `.${levels}` : ''}`;
}

/** Version 1 is JSON with the saved game as a string inside it. Chamilo returns that without its backslashes. */
const readVersion1 = (text: string): State | undefined =>
  readVersioned<State>(text, 1) ??
  readVersioned<State>(
    text.replace(/"game":"(\{.*\})"/, (_, game: string) => `"game":${JSON.stringify(game)}`),
    1,
  );

/** Returns undefined for a text that is damaged, or from a newer version. */
export function readState(text: string): State | undefined {
  const [version, json, marks, levels] = text.split('.');
  if (!/^[23]$/.test(version)) {
    const old = readVersion1(text);
    return old && { game: old.game, percent: old.percent, done: old.done, isOld: true };
  }
  try {
    const { saved, ...state } = JSON.parse(new TextDecoder().decode(fromBase64Url(json))) as State & {
      saved?: Marked;
    };
    if (marks) saved!.game.marks = marks;
    return {
      ...state,
      ...(version === '2' && { isOld: true }),
      levels,
      game: saved && JSON.stringify(saved),
    };
  } catch {
    return undefined;
  }
}
