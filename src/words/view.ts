// The parts of a word game's view that both games share, as plain data and handlers.
import { isVowel } from '../letters/alphabet';
import { directionOf } from '../letters/graphemes';
import type { ButtonList } from '../ui/button';
import type { ScoreColumn, ScoreTableProps } from '../ui/score-table';
import type { ViewProps } from '../ui/screen';
import { hitsOf, missedKeys, percentSolved, puzzleOf, type Played, type PuzzleState } from './puzzle';
import type { WordTexts } from './texts';
import type { BoardProps } from './ui/board';
import type { TypingHandlers } from './ui/key-events';
import type { KeyboardProps } from './ui/keyboard';
import type { PercentProps } from './ui/percent';
import type { SummaryProps } from './ui/summary';
import { clueOf, patternOf, type WallView } from './wall';

type Props = Omit<ViewProps<never, WordTexts>, 'send'>;

export const WORD_SCORE_COLUMNS: ScoreColumn[] = ['best', 'last', 'games'];

export function boardView(state: PuzzleState, wall: WallView, { t, lang }: Props): BoardProps {
  const puzzle = puzzleOf(state);
  return { t, lang, wall, entry: state.entry, clue: clueOf(puzzle), image: puzzle.image };
}

interface KeyboardOptions {
  wall: WallView;
  typing: TypingHandlers;
  canPress: (key: string) => boolean;
  /** Ends what "Read the puzzle out" says, as in "Misses left: 2." */
  status: string;
}

export function keyboardView(
  state: PuzzleState,
  options: KeyboardOptions,
  { t, announce }: Props,
): KeyboardProps {
  const { wall, typing, canPress, status } = options;
  const { alphabet } = state.list;
  const { keys } = puzzleOf(state);
  return {
    t,
    typing,
    lang: alphabet.lang,
    dir: directionOf(keys[0]),
    keys: keys.map((letter) => ({
      letter,
      mark: state.guessed.includes(letter) ? (hitsOf(state, letter) ? 'hit' : 'miss') : undefined,
      isVowel: isVowel(alphabet, letter),
      disabled: !canPress(letter),
    })),
    onReadOut() {
      const clue = clueOf(puzzleOf(state));
      const missed = missedKeys(state).join(', ') || t('nothingMissed');
      announce(
        `${patternOf(wall, t)} ${clue && `${t('clue')}: ${clue}.`} ${t('missed')}: ${missed}. ${status}`,
      );
    },
  };
}

/** On a platform this is the gradebook's number, which is higher where the list was edited in mid-attempt. */
export function percentView(played: Played[], total: number, { t, standing }: Props): PercentProps {
  const percent = standing?.grade ?? percentSolved(played, total);
  const label = !standing
    ? 'percentFound'
    : standing.grade === undefined
      ? 'percentPractice'
      : 'percentGrade';
  return { label: t(label), value: t('percent', { percent }) };
}

export function summaryView(
  { list, played }: Pick<PuzzleState, 'list'> & { played: Played[] },
  { t, scoreTable }: Props,
  shareButtons: ButtonList,
): SummaryProps {
  return {
    t,
    lang: list.alphabet.lang,
    words: played.map(({ entry, solved }) => ({ ...list.entries[entry], solved })),
    shareButtons,
    scoreTable: scoreTable && ({ ...scoreTable, columns: WORD_SCORE_COLUMNS } satisfies ScoreTableProps),
  };
}
