// The rules that every way to play shares.
import { generatorFor } from '../../core/chance';
import { playerName, withDefaults } from '../../core/options';
import type { Ending } from '../../core/signals';

import { newDeck } from '../../words/deck';
import { hitsOf, itemsOf, percentSolved, puzzleOf, shutTiles, type Played } from '../../words/puzzle';
import { fitOfDraft, triesOf } from '../../words/typing';
import { builtInLists, categoryIndex, prepareList } from '../../words/word-list';
import type { Change, FillBlanksContext, FillBlanksInput } from './context';
import { OPTIONS } from './options';
import { aids, parts, partsInput, taskOf, wayOf } from './way';

const FRESH_WORD = {
  guessed: [],
  draft: [],
  tries: [],
  isSpelled: false,
  hidesLength: false,
  opened: [],
  countsAccents: false,
  isShifted: false,
  misses: 0,
  hintsUsed: 0,
  studied: false,
  failed: [],
  note: null,
};

export function firstContext(input: FillBlanksInput = {}): FillBlanksContext {
  const settings = withDefaults(OPTIONS, input.settings);
  const given = input.list ?? prepareList(builtInLists['fill-blanks']?.() ?? []);
  return {
    list: parts.reduce((list, part) => part.listFrom?.(list, settings) ?? list, given),
    settings,
    isLenient: false,
    isOldAttempt: !!input.isOldAttempt,
    player: input.player ?? '',
    maxWords: input.maxWords ?? null,
    generator: generatorFor(input.seed),
    category: 0,
    deck: { shuffle: null, start: 0 },
    practice: null,
    total: 0,
    played: [],
    entry: 0,
    mode: '',
    ...FRESH_WORD,
    ...partsInput(input),
  };
}

export const nameFrom = (typed: string): string => playerName.read(typed) ?? '';

/** The category that the player is not asked about, or -1. */
export function settledCategory({ list, settings }: FillBlanksContext): number {
  if (settings.category) return categoryIndex(list, settings.category);
  return list.categories.length === 1 ? 0 : -1;
}

export function newGame(context: FillBlanksContext, category: number): Change {
  const game = {
    ...newDeck(context.generator, context.settings.inOrder),
    category,
    practice: null,
    played: [],
    isLenient: context.isOldAttempt,
  };
  return { ...game, ...wayOf(context).course.newGame(context, game) };
}

export const hasMoved = ({
  played,
  guessed,
  draft,
  misses,
  hintsUsed,
  hasBegun,
}: FillBlanksContext): boolean =>
  !!hasBegun || played.length + guessed.length + draft.length + misses + hintsUsed > 0;

export const missedEntries = ({ played }: FillBlanksContext): number[] =>
  played.filter(({ solved }) => !solved).map(({ entry }) => entry);

export const canPractise = (context: FillBlanksContext): boolean =>
  !!wayOf(context).course.hasPractice && missedEntries(context).length > 0;

export function newPractice(context: FillBlanksContext): Change {
  const practice = missedEntries(context);
  return {
    ...newDeck(context.generator, context.settings.inOrder),
    practice,
    total: practice.length,
    played: [],
  };
}

/** The context's fields for a word that has not been touched. */
export function freshWord(context: FillBlanksContext): Change {
  const fresh = Object.assign(
    {},
    FRESH_WORD,
    ...parts.map((part) => part.fresh?.(context as never)),
  ) as Change;
  return { ...fresh, ...taskOf(context).fresh?.({ ...context, ...fresh }) };
}

export function dealWord(context: FillBlanksContext): Change {
  const word = wayOf(context).course.nextWord(context);
  return { ...freshWord({ ...context, ...word }), ...word };
}

export const missesAllowed = (context: FillBlanksContext): number =>
  context.settings.misses ??
  taskOf(context).missesAllowed?.(context) ??
  Math.floor(puzzleOf(context).tiles.length / 2);

/** A word to be spelled, heard or learned that nothing else tells the player is shown first. */
export function mustStudy(context: FillBlanksContext): boolean {
  const isTold = puzzleOf(context).clue || aids.some((aid) => aid.tells(context));
  const needsTelling =
    taskOf(context).needsTelling ??
    (wayOf(context).course.needsTelling || aids.some((aid) => aid.isWanted(context)));
  return needsTelling && !isTold && !context.studied;
}

export const hintsLeft = (context: FillBlanksContext): number =>
  taskOf(context).takesHint?.(context) === false ? 0 : context.settings.hints - context.hintsUsed;

function guessForPlayer(context: FillBlanksContext): Change {
  const [letter] = shutTiles(context);
  return {
    guessed: [...context.guessed, letter],
    note: { kind: 'hint', letter, hits: hitsOf(context, letter) },
  };
}

export const hint = (context: FillBlanksContext): Change => ({
  ...(taskOf(context).hint ?? guessForPlayer)(context),
  hintsUsed: context.hintsUsed + 1,
});

export function closeWord(context: FillBlanksContext, solved: boolean): Change {
  const { played, entry, misses, hintsUsed } = context;
  const word = {
    entry,
    solved,
    misses,
    hinted: hintsUsed > 0,
    tries: triesOf(context, solved),
    ...(fitOfDraft(context) === 'loose' && { isLoose: true }),
    ...wayOf(context).course.turn?.(context),
  };
  return { played: [...played, word], draft: [] };
}

export const pointsFor = ({ solved, misses, hinted }: Played): number =>
  !solved ? 0 : misses || hinted ? 10 : 20;

export const scoreOf = ({ played }: FillBlanksContext): number =>
  played.reduce((sum, word) => sum + pointsFor(word), 0);

/** How many words in a row have been found, up to the last one. */
export const streakOf = ({ played }: FillBlanksContext): number =>
  played.length - 1 - played.findLastIndex(({ solved }) => !solved);

export const endingOf = (context: FillBlanksContext): Ending => ({
  outcome: missedEntries(context).length ? 'lost' : 'won',
  score: scoreOf(context),
  percent:
    wayOf(context).course.percent?.(context) ??
    percentSolved(context.played, Math.max(context.total, context.played.length)),
  items: itemsOf(context.list, context.played),
});
