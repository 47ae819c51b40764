// The parts of a word game's view that both games share, as plain data and handlers.
import { spelledOut } from '../letters/spelling';
import { isVowel, keyFor } from '../letters/alphabet';
import { capital, directionOf, lettersOf } from '../letters/graphemes';
import type { ScoreColumn } from '../ui/score-table';
import type { ViewProps } from '../ui/screen';
import { hitsOf, missedKeys, puzzleOf, type Played, type PuzzleState } from './puzzle';
import type { WordTexts } from './texts';
import type { BoardProps } from './ui/board';
import type { TypingHandlers } from './ui/key-events';
import type { KeyboardProps } from './ui/keyboard';
import type { SummaryProps } from './ui/summary';
import { keyFace, patternOf, type WallView } from './wall';
import { langOf } from './word-list';

type Props = Omit<ViewProps<never, WordTexts>, 'send'>;

export const WORD_SCORE_COLUMNS: ScoreColumn[] = ['best', 'last', 'games'];

export function boardView(state: PuzzleState, wall: WallView, { t, lang }: Props): BoardProps {
  const puzzle = puzzleOf(state);
  return {
    t,
    lang,
    wall,
    entry: state.entry,
    clue: puzzle.shownClue,
    clueLang: puzzle.clue && state.list.clueLang,
    note: puzzle.note,
    image: puzzle.image,
  };
}

export interface KeyboardOptions {
  wall: WallView;
  typing: TypingHandlers;
  canPress: (key: string, at: number) => boolean;
  /** By default, the keys for guessing. */
  keys?: string[];
  /** They are the word's own letters, as they are to be shown. */
  isScramble?: boolean;
  /** Ends what "Read the puzzle out" says, as in "Misses left: 2." */
  status: string;
}

export function keyboardView(
  state: PuzzleState,
  options: KeyboardOptions,
  { t, announce }: Props,
): KeyboardProps {
  const { wall, typing, canPress, status, isScramble, keys = puzzleOf(state).keys } = options;
  const { alphabet } = state.list;
  return {
    t,
    typing,
    lang: alphabet.lang,
    dir: directionOf(keys.join('')),
    isScramble,
    isShifted: state.isShifted,
    keys: keys.map((letter, at) => ({
      letter: isScramble ? letter : keyFace(state, letter),
      mark:
        !state.isSpelled && state.guessed.includes(letter)
          ? hitsOf(state, letter)
            ? 'hit'
            : 'miss'
          : undefined,
      isVowel: isVowel(alphabet, capital(letter, alphabet.lang)),
      disabled: !canPress(letter, at),
    })),
    onReadOut() {
      const clue = puzzleOf(state).shownClue;
      const missed = missedKeys(state).join(', ') || t('nothingMissed');
      announce(
        `${patternOf(wall, t)} ${clue && `${t('clue')}: ${clue}.`} ${t('missed')}: ${missed}. ${status}`,
      );
    },
  };
}

/** What a screen reader hears after a key: its letter or, after Erase, the letters that are left. */
export const spokenDraft = ({ draft, isErased }: PuzzleState, t: Props['t']): [string, unknown] => [
  isErased ? `${t('erase')}: ${draft.join(', ')}` : draft.at(-1)!,
  draft,
];

/** Which letters of the list share a key, such as E and É, for the instructions. */
export function sharedKeysRule({ list }: PuzzleState, t: Props['t']): string | false {
  const { alphabet } = list;
  const letters = new Set(
    (list.side ?? list.entries).slice(0, 500).flatMap(({ answer }) => lettersOf(answer)),
  );
  for (const letter of letters) {
    const pair = letter === 'ß' ? undefined : spelledOut(alphabet, letter);
    const key = pair?.[0] ?? keyFor(alphabet, letter)!;
    const other = capital(letter, alphabet.lang);
    if (key !== other) return t('ruleSharedKeys', { letter: key, other });
  }
  return false;
}

export function summaryView(
  { list, played }: Pick<PuzzleState, 'list'> & { played: Played[] },
  { t, scoreTable, percent, belowReview, shareButtons }: Props,
): SummaryProps {
  return {
    t,
    // A word that came several times is listed once, as it last went. The missed ones come first.
    words: [...new Map(played.map(({ entry, solved }) => [entry, solved]))]
      .map(([entry, solved]) => ({ ...list.entries[entry], entry, lang: langOf(list, entry), solved }))
      .sort((a, b) => Number(a.solved) - Number(b.solved)),
    shareButtons,
    belowReview,
    scoreTable: scoreTable && !percent ? { ...scoreTable, columns: WORD_SCORE_COLUMNS } : undefined,
  };
}
