// The one model of a typed answer, for spelling, scrambles and the wheel's Solve.
// The draft is just what was typed. Where it lands is worked out afresh, so what shows is what is judged.
import { graphemes } from '../letters/graphemes';
import { inCase, isTypeable, spelledOut, type Fit } from '../letters/spelling';
import { fitOn, matchesCase, SHIFT } from './marking';
import { clues, isOpened, puzzleOf, tileKeys, type PuzzleState } from './puzzle';

const MAX_TRIES_KEPT = 5;
const MIN_DRAFT_ROOM = 40;
/** As in "chien (m)". It need not be typed. */
const NOTE_AT_END = / \([\p{L}./]{1,5}\)$/u;

/** A place in the answer that can be typed. One that is open may also be passed over. */
export interface Slot {
  /** Its position among the answer's graphemes. */
  at: number;
  text: string;
  /** What `guessed` holds once it is opened. */
  key: string;
  isOpen: boolean;
  typed?: string;
  fit?: Fit;
}

export interface Placement {
  slots: Slot[];
  /** What was typed beyond the last slot. */
  extra: string[];
  /** The first slot after the last that was typed. */
  cursor: number;
  /** How much of the draft comes before its first mistake. */
  rightLength: number;
}

const SIGN = /^[\p{Pd}\p{Sm}\p{Sc}'’ʼ#%&°]/u;

/** A space, hyphen, apostrophe, sign or a number's point. The wall gives these, unless it hides the length. */
export const isJoiner = (all: string[], at: number): boolean =>
  all[at] === ' ' ||
  SIGN.test(all[at]) ||
  /^\p{Nd}[.,:/](\p{Nd}|$)/u.test((all[at - 1] ?? '') + all[at] + (all[at + 1] ?? ''));

/**
 * The positions of the graphemes that are judged. Several spaces count as one.
 * With a hidden length, so is any other sign that the player types: the answer must then have it too.
 */
const judged = ({ hidesLength, draft }: PuzzleState, all: string[]): number[] =>
  [...all.keys()]
    .filter((at) => isTypeable(all[at]) || (hidesLength && (isJoiner(all, at) || draft.includes(all[at]))))
    .filter((at, index, kept) => all[at] !== ' ' || (index > 0 && all[kept[index - 1]] !== ' '));

/** Without the spaces and the full stop at its end. */
export const trimmed = (all: string[]): string[] =>
  all.slice(0, all.findLastIndex((text) => isTypeable(text) || SIGN.test(text)) + 1);

function slotsOf(wall: PuzzleState, answer: string): Slot[] {
  const all = trimmed(graphemes(answer));
  const tiles = tileKeys(wall.list.alphabet, answer);
  // The wall shows the main answer. Of another, it gives only what they begin with alike.
  const shown = graphemes(puzzleOf(wall).answer);
  const parting = all.findIndex((text, at) => text !== shown[at]);
  return judged(wall, all).map((at) => {
    const key = tiles[at] ?? all[at];
    const isGiven = isOpened(wall, key) || wall.opened?.includes(at) || !(tiles[at] || wall.isSpelled);
    return { at, text: all[at], key, isOpen: isGiven && (parting < 0 || at < parting) };
  });
}

/** Lays the draft over an answer. The player may type all of it, or only the tiles that are shut. */
export function place(wall: PuzzleState, answer = puzzleOf(wall).answer): Placement {
  const { draft, list } = wall;
  const slots = slotsOf(wall, answer);
  const positions = judged(wall, draft);
  const typed = positions.map((at) => draft[at]);
  const placement: Placement = { slots, extra: [], cursor: 0, rightLength: draft.length };
  for (let next = 0; next < typed.length; next++) {
    const pair = typed[next] + (typed[next + 1] ?? '');
    const takesPair = ({ text }: Slot): boolean =>
      !!spelledOut(list.alphabet, text) && pair !== typed[next] && !!fitOn(wall, text, pair);
    const fitIn = (slot: Slot): Fit | undefined =>
      takesPair(slot) ? 'loose' : fitOn(wall, slot.text, typed[next]);
    const at = slots.findIndex((slot, index) => index >= placement.cursor && (!slot.isOpen || fitIn(slot)));
    const slot = slots[at] as Slot | undefined;
    const fit = slot && fitIn(slot);
    if (!fit) placement.rightLength = Math.min(placement.rightLength, positions[next]);
    placement.cursor = slot ? at + 1 : slots.length;
    if (!slot) placement.extra.push(typed[next]);
    else if (!takesPair(slot)) Object.assign(slot, { typed: typed[next], fit });
    else {
      Object.assign(slot, { typed: pair, fit });
      next++;
    }
  }
  return placement;
}

/** Typing that runs past the end was meant for the whole answer, so a wrong letter shows over the open one. */
export function placeToShow(wall: PuzzleState): Placement {
  const placement = place(wall);
  if (!placement.extra.length) return placement;
  const whole = place({ ...wall, guessed: [], opened: [] });
  whole.slots.forEach(
    (slot, at) => (slot.isOpen = placement.slots[at].isOpen && (!slot.typed || !!slot.fit)),
  );
  return whole;
}

function fitOfAnswer(wall: PuzzleState, answer: string): Fit | undefined {
  const { slots, extra } = place({ ...wall, draft: trimmed(wall.draft) }, answer);
  if (extra.length || !wall.draft.length || slots.some(({ isOpen, fit }) => !isOpen && !fit))
    return undefined;
  return slots.some(({ fit }) => fit === 'loose') ? 'loose' : 'exact';
}

/** How the draft fits the answer, or one of the others that are accepted. */
export function fitOfDraft(wall: PuzzleState): Fit | undefined {
  const fits = [wall.entry, ...clues.twins(wall)].flatMap((entry) => {
    const { answer, also = [] } = wall.list.entries[entry];
    return [answer, answer.replace(NOTE_AT_END, ''), ...also].map((accepted) =>
      fitOfAnswer({ ...wall, entry }, accepted),
    );
  });
  return fits.includes('exact') ? 'exact' : fits.find(Boolean);
}

export const isWallOpen = (wall: PuzzleState): boolean =>
  slotsOf(wall, puzzleOf(wall).answer).every(({ isOpen, text }) => isOpen || !isTypeable(text));

/** Enough has been typed for a check to count. */
export const isDraftFull = (wall: PuzzleState): boolean =>
  wall.hidesLength
    ? wall.draft.some(isTypeable)
    : place(wall).slots.every(({ isOpen, typed }) => isOpen || typed);

const NON_JOINER = '\u200c';

/** A vowel sign or an accent joins the letter before it. A key on screen is a whole letter, and joins none. */
export function withTyped(
  { draft, isShifted }: PuzzleState,
  text: string,
  isScreenKey = false,
): Pick<PuzzleState, 'draft' | 'isShifted' | 'isErased'> {
  if (text === SHIFT) return { draft, isShifted: !isShifted };
  const wouldJoin = isScreenKey && draft.length && graphemes(draft.at(-1)! + text).length === 1;
  const typed = (draft.join('') + (wouldJoin ? NON_JOINER : '') + text)
    // Some keyboards send لا as one character.
    .replace(/[\ufb00-\ufdff\ufe70-\ufefc]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/\s/g, ' ');
  return { draft: graphemes(typed.normalize()), isShifted: false, isErased: false };
}

export function canType(wall: PuzzleState, text: string): boolean {
  const room = Math.max(MIN_DRAFT_ROOM, 4 * puzzleOf(wall).answer.length);
  return !!(wall.draft.length ? text : text.trim()) && wall.draft.join('').length + text.length <= room;
}

/** As in a text field, a vowel sign that was typed by itself is erased by itself. */
export const withErased = (wall: PuzzleState): Pick<PuzzleState, 'draft' | 'isErased'> => ({
  isErased: true,
  draft: graphemes([...wall.draft.join('')].slice(0, -1).join('')),
});

/** The answer with each shut letter replaced: by what was typed there, or else by `_`. */
function asFarAsKnown(wall: PuzzleState): string {
  const small = (text: string): string =>
    matchesCase(wall) ? text : inCase(text, 'lower', wall.list.alphabet.lang);
  const { slots, extra, cursor } = placeToShow(wall);
  if (wall.hidesLength && wall.draft.length)
    return small(
      [...slots.slice(0, cursor).map(({ typed, text }) => typed ?? text), ...extra].join('').trim(),
    );
  const all = graphemes(puzzleOf(wall).answer);
  for (const { at, isOpen, typed, fit } of slots)
    if (!isOpen && fit !== 'exact') all[at] = small(typed ?? '_');
  all[slots.at(-1)!.at] += small(extra.join(''));
  return all.join('');
}

export const withWrongTry = (wall: PuzzleState): Pick<PuzzleState, 'tries'> => ({
  tries: [...new Set([...wall.tries, asFarAsKnown(wall)])].slice(-MAX_TRIES_KEPT),
});

/** The wrong tries of a word that is ending. A lost word with none shows how far the player got. */
export const triesOf = (wall: PuzzleState, solved: boolean): string[] =>
  solved || wall.tries.length ? wall.tries : [asFarAsKnown({ ...wall, draft: [] })];
