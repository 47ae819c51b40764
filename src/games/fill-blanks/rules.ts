import { playerName, withDefaults } from '../../core/options';
import { generatorFor } from '../../core/chance';
import { newDeck, nextEntry } from '../../words/deck';
import {
  freshKey,
  hitsOf,
  itemsOf,
  percentSolved,
  puzzleOf,
  shutTiles,
  triesOf,
  withWrongTry,
  type Played,
} from '../../words/puzzle';
import type { Ending } from '../../core/signals';
import { categoryIndex, prepareList } from '../../words/word-list';
import type { FillBlanksContext, FillBlanksInput } from './context';
import { OPTIONS } from './options';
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
  note: null,
};

export const firstContext = (input: FillBlanksInput = {}): FillBlanksContext => ({
  list: input.list ?? prepareList(builtInWords()),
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

export const newGame = (context: FillBlanksContext, category: number): Change => ({
  ...newDeck(context.generator, context.settings.inOrder),
  category,
  practice: null,
  total: wordsIn(context, category),
  played: [],
});

export const missedEntries = ({ played }: FillBlanksContext): number[] =>
  played.filter(({ solved }) => !solved).map(({ entry }) => entry);

export function newPractice(context: FillBlanksContext): Change {
  const practice = missedEntries(context);
  return {
    ...newDeck(context.generator, context.settings.inOrder),
    practice,
    total: practice.length,
    played: [],
  };
}

export function dealWord({ list, category, deck, practice, played }: FillBlanksContext): Change {
  const pool = practice ?? list.categories[category].members;
  return { ...FRESH_WORD, entry: nextEntry(deck, pool, played) };
}

export const missesAllowed = (context: FillBlanksContext): number =>
  context.settings.misses ?? Math.floor(puzzleOf(context).tiles.length / 2);

/** A word to be spelled, or heard, that nothing else tells the player is shown first. */
export function mustStudy(context: FillBlanksContext): boolean {
  const { settings, hasVoice, studied } = context;
  const { clue, image } = puzzleOf(context);
  return (settings.speak ? !hasVoice : settings.spell) && !clue && !image && !studied;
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

export function hint(context: FillBlanksContext): Change {
  // After a wrong try, a letter that was right already would be no help.
  const letter =
    puzzleOf(context).tiles.find(
      (tile, at) => !context.guessed.includes(tile) && tile !== context.lastTry[at],
    ) ?? shutTiles(context)[0];
  return {
    guessed: [...context.guessed, letter],
    hintsUsed: context.hintsUsed + 1,
    draft: [],
    note: { kind: 'hint', letter, hits: hitsOf(context, letter) },
  };
}

export function failTry(context: FillBlanksContext): Change {
  const typed = [...context.draft];
  return {
    ...withWrongTry(context),
    lastTry: puzzleOf(context).tiles.map((tile) => (context.guessed.includes(tile) ? tile : typed.shift()!)),
    draft: [],
    misses: context.misses + 1,
    note: { kind: 'wrongTry' },
  };
}

export function closeWord(context: FillBlanksContext, solved: boolean): Change {
  const { played, entry, misses, hintsUsed } = context;
  const word = { entry, solved, misses, hinted: hintsUsed > 0, tries: triesOf(context, solved) };
  return { played: [...played, word], draft: [] };
}

export const pointsFor = ({ solved, misses, hinted }: Played): number =>
  !solved ? 0 : misses || hinted ? 10 : 20;

export const scoreOf = ({ played }: FillBlanksContext): number =>
  played.reduce((sum, word) => sum + pointsFor(word), 0);

export function isOver({ played, total, settings, practice }: FillBlanksContext): boolean {
  return played.length >= total || !(played.at(-1)!.solved || settings.keepGoing || practice);
}

export const endingOf = (context: FillBlanksContext): Ending => ({
  outcome: missedEntries(context).length ? 'lost' : 'won',
  score: scoreOf(context),
  percent: percentSolved(context.played, context.total),
  items: itemsOf(context.list, context.played),
});
