import { HAS_READERS } from '../../core/features';
import { playerName, withDefaults } from '../../core/options';
import { generatorFor } from '../../core/chance';
import { newDeck, nextEntry } from '../../words/deck';
import { fitOf, isTypeable } from '../../letters/spelling';
import { withChanges } from '../../scores/levels';
import {
  freshKey,
  hitsOf,
  itemsOf,
  percentSolved,
  puzzleOf,
  type Mode,
  type Played,
} from '../../words/puzzle';
import {
  canType,
  fitOfDraft,
  hidesLength,
  isSpelled,
  place,
  triesOf,
  withErased,
  withTyped,
  withWrongTry,
} from '../../words/typing';
import type { Ending } from '../../core/signals';
import { categoryIndex, prepareList } from '../../words/word-list';
import type { FillBlanksContext, FillBlanksInput } from './context';
import { isLessonOver, nextTurn, levelInPlay, standingOf, turnsIn } from './learning';
import { usedKeys } from './scramble';
import type { LetterEvent } from '../../words/signals';
import { isLearning, OPTIONS } from './options';
import { builtInWords } from './words';

type Change = Partial<FillBlanksContext>;

export const FRESH_WORD = {
  guessed: [],
  draft: [],
  tries: [],
  misses: 0,
  hintsUsed: 0,
  studied: false,
  lastTry: [],
  failed: [],
  picked: [],
  note: null,
};

export const firstContext = (input: FillBlanksInput = {}): FillBlanksContext => ({
  list: input.list ?? prepareList(HAS_READERS ? builtInWords() : []),
  settings: withDefaults(OPTIONS, input.settings),
  player: input.player ?? '',
  hasVoice: !!input.hasVoice,
  mostWords: input.mostWords ?? null,
  generator: generatorFor(input.seed),
  category: 0,
  deck: { shuffle: null, start: 0 },
  practice: null,
  total: 0,
  played: [],
  entry: 0,
  mode: 'guess',
  levels: input.levels ?? {},
  ...FRESH_WORD,
});

export const nameFrom = (typed: string): string => playerName.read(typed) ?? '';

/** The category that the player is not asked about, or -1. */
export function settledCategory({ list, settings }: FillBlanksContext): number {
  if (settings.category) return categoryIndex(list, settings.category);
  return list.categories.length === 1 ? 0 : -1;
}

export const wordsIn = ({ list, settings, mostWords }: FillBlanksContext, category: number): number =>
  Math.min(list.categories[category].members.length, settings.rounds ?? Infinity, mostWords ?? Infinity);

export function newGame(context: FillBlanksContext, category: number): Change {
  const { generator, settings } = context;
  const game = { ...newDeck(generator, settings.inOrder), category, practice: null, played: [] };
  if (!isLearning(settings)) return { ...game, total: wordsIn(context, category) };
  const levels = withChanges(context.levels, standingOf(context).changes);
  return { ...game, levels, total: turnsIn({ ...context, ...game, levels }) };
}

export const hasMoved = ({ played, guessed, draft, misses }: FillBlanksContext): boolean =>
  played.length + guessed.length + draft.length + misses > 0;

/** Levels from a slow store may arrive after the first word was dealt. Until it is touched, they decide it. */
export function replan(context: FillBlanksContext): Change {
  const { entry, mode } = nextTurn(context);
  const isSame = entry === context.entry && mode === context.mode;
  return { total: turnsIn(context), ...(!isSame && dealWord(context)) };
}

export const fixedMode = ({ settings }: FillBlanksContext): Mode =>
  settings.scramble ? 'scramble' : settings.spell ? 'spell' : 'guess';

export const missedEntries = ({ played }: FillBlanksContext): number[] =>
  played.filter(({ solved }) => !solved).map(({ entry }) => entry);

/** A game of `learn` brings missed words back by itself. */
export const canPractise = (context: FillBlanksContext): boolean =>
  !isLearning(context.settings) && missedEntries(context).length > 0;

export function newPractice(context: FillBlanksContext): Change {
  const practice = missedEntries(context);
  return {
    ...newDeck(context.generator, context.settings.inOrder),
    practice,
    total: practice.length,
    played: [],
  };
}

export function dealWord(context: FillBlanksContext): Change {
  const { list, category, deck, practice, played, settings } = context;
  if (isLearning(settings)) return { ...FRESH_WORD, ...nextTurn(context) };
  const pool = practice ?? list.categories[category].members;
  return { ...FRESH_WORD, entry: nextEntry(deck, pool, played), mode: fixedMode(context) };
}

/** Half the blanks would give a hidden length away. */
export const HIDDEN_LENGTH_MISSES = 2;

export const missesAllowed = (context: FillBlanksContext): number =>
  context.settings.misses ??
  (hidesLength(context) ? HIDDEN_LENGTH_MISSES : Math.floor(puzzleOf(context).tiles.length / 2));

export const hasRecording = (context: FillBlanksContext): boolean =>
  !!puzzleOf(context).audio && !context.failed.includes('audio');

export const canSpeak = ({ settings, hasVoice, failed }: FillBlanksContext): boolean =>
  settings.speak && hasVoice && !failed.includes('voice');

/** A word to be spelled, heard or learned that nothing else tells the player is shown first. */
export function mustStudy(context: FillBlanksContext): boolean {
  const { settings, mode, studied, failed } = context;
  const { clue, image, audio } = puzzleOf(context);
  const isTold = clue || (image && !failed.includes('image')) || hasRecording(context) || canSpeak(context);
  const needsTelling = mode === 'spell' || settings.speak || isLearning(settings) || !!audio;
  return needsTelling && mode !== 'scramble' && !isTold && !studied;
}

export const typed = (context: FillBlanksContext, { letter, key }: LetterEvent): Change => ({
  ...withTyped(context, letter, key !== undefined),
  picked: context.mode === 'scramble' && key !== undefined ? [...context.picked, key] : context.picked,
  note: null,
});

export const canPlace = (context: FillBlanksContext, event: LetterEvent): boolean =>
  canType(context, event.letter) && !!usedKeys({ ...context, ...typed(context, event) });

/** A key that was placed whole is taken back whole. */
export function erased(context: FillBlanksContext): Change {
  if (context.mode !== 'scramble') return { ...withErased(context), note: null };
  const draft = context.draft.slice(0, -1);
  const used = usedKeys({ ...context, draft });
  return { draft, picked: context.picked.filter((key) => used?.includes(key)), note: null };
}

export function guess(context: FillBlanksContext, typed: string): Change {
  const letter = freshKey(context, typed)!;
  const hits = hitsOf(context, letter);
  return {
    guessed: [...context.guessed, letter],
    misses: context.misses + Number(!hits),
    note: { kind: hits ? 'hit' : 'miss', letter, hits },
  };
}

export const hintsLeft = ({ settings, hintsUsed }: FillBlanksContext): number => settings.hints - hintsUsed;

/** Keeps what was typed rightly, and opens the letter that comes next. */
export function hint(context: FillBlanksContext): Change {
  const draft = context.draft.slice(0, place(context).rightLength);
  const { slots } = place({ ...context, draft });
  const isShut = (slot: (typeof slots)[0]): boolean => !slot.isOpen && isTypeable(slot.text);
  // After a wrong try, a letter that was right already would be no help.
  const wasRight = (text: string, at: number): boolean =>
    !draft.length && !hidesLength(context) && !!fitOf(context.list.alphabet, text, context.lastTry[at] ?? '');
  const { key, text } =
    slots.find((slot, at) => isShut(slot) && !slot.typed && !wasRight(slot.text, at)) ?? slots.find(isShut)!;
  return {
    guessed: [...context.guessed, key],
    hintsUsed: context.hintsUsed + 1,
    draft,
    picked: [],
    note: {
      kind: 'hint',
      letter: key,
      ...(isSpelled(context) && { written: text }),
      hits: hitsOf(context, key) || slots.filter((slot) => slot.key === key).length,
    },
  };
}

export function failTry(context: FillBlanksContext): Change {
  const { slots, extra, cursor } = place(context);
  const reached = hidesLength(context) ? slots.slice(0, cursor) : slots;
  return {
    ...withWrongTry(context),
    lastTry: [...reached.map(({ typed, text }) => typed ?? text), ...extra],
    draft: [],
    picked: [],
    misses: context.misses + 1,
    note: { kind: 'wrongTry' },
  };
}

export function closeWord(context: FillBlanksContext, solved: boolean): Change {
  const { played, entry, misses, hintsUsed, settings } = context;
  const word = {
    entry,
    solved,
    misses,
    hinted: hintsUsed > 0,
    tries: triesOf(context, solved),
    ...(fitOfDraft(context) === 'loose' && { isLoose: true }),
    ...(isLearning(settings) && { step: levelInPlay(context) }),
  };
  return { played: [...played, word], draft: [], picked: [] };
}

export const pointsFor = ({ solved, misses, hinted }: Played): number =>
  !solved ? 0 : misses || hinted ? 10 : 20;

export const scoreOf = ({ played }: FillBlanksContext): number =>
  played.reduce((sum, word) => sum + pointsFor(word), 0);

/** How many words in a row have been found, up to the last one. */
export const streakOf = ({ played }: FillBlanksContext): number =>
  played.length - 1 - played.findLastIndex(({ solved }) => !solved);

export function isOver(context: FillBlanksContext): boolean {
  const { played, total, settings, practice } = context;
  if (isLearning(settings)) return isLessonOver(context);
  return played.length >= total || !(played.at(-1)!.solved || settings.keepGoing || practice);
}

export const endingOf = (context: FillBlanksContext): Ending => ({
  outcome: missedEntries(context).length ? 'lost' : 'won',
  score: scoreOf(context),
  percent: percentSolved(context.played, Math.max(context.total, context.played.length)),
  items: itemsOf(context.list, context.played),
});
