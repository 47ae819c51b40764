import { generatorFor } from '../../core/chance';
import { dealt, newDeck, nextEntry } from '../../words/deck';
import { fitOfDraft, triesOf } from '../../words/typing';
import { builtInLists, categoryIndex, prepareList } from '../../words/word-list';
import type { WheelContext, WheelInput } from './context';
import { lineUpOf } from './line-up';
import { solveBonusOf } from './rules';
import { withDefaults } from '../../core/options';
import { OPTIONS } from './options';

type Change = Partial<WheelContext>;

export const poolOf = ({ list, settings }: Pick<WheelContext, 'list' | 'settings'>): number[] =>
  (settings.category && list.categories[categoryIndex(list, settings.category)]?.members) || list.everything;

export function openRound(context: WheelContext): Change {
  const { deck, played, teams, settings } = context;
  return {
    entry: nextEntry(deck, poolOf(context), played),
    teams: teams.map(({ total }) => ({ money: 0, turns: settings.turns, total })),
    team: played.length % teams.length,
    guessed: [],
    tries: [],
    misses: 0,
    spinInHand: false,
    note: null,
    ...lineUpOf(settings).freshRound?.(context),
  };
}

export function firstContext(input: WheelInput = {}): WheelContext {
  const settings = withDefaults(OPTIONS, input.settings);
  const list = input.list ?? prepareList(builtInLists['wheel-of-fortune']?.() ?? []);
  const teams = Array.from({ length: lineUpOf(settings).size(settings) }, () => ({
    money: 0,
    turns: 0,
    total: 0,
  }));
  const start: Change = {
    list,
    settings,
    player: input.player ?? '',
    reducedMotion: !!input.reducedMotion,
    ...newDeck(generatorFor(input.seed), settings.inOrder),
    rounds: Math.min(
      settings.rounds ?? teams.length,
      poolOf({ list, settings }).length,
      input.maxWords ?? Infinity,
    ),
    played: [],
    teams,
    wedge: 0,
    draft: [],
  };
  return { ...start, ...openRound(start as WheelContext) } as WheelContext;
}

/** Goes on through the deck, and shuffles only once it is used up, never opening on the puzzle just played. */
export function nextGame(context: WheelContext, dealtSoFar = context.rounds): Change {
  const pool = poolOf(context);
  const start = (context.deck.start + dealtSoFar) % pool.length;
  let next = { deck: { ...context.deck, start }, generator: context.generator };
  if (!start && !context.settings.inOrder) {
    do next = newDeck(next.generator, false);
    while (pool.length > 1 && dealt(next.deck, pool, 1)[0] === context.entry);
  }
  const game = {
    ...next,
    played: [],
    draft: [],
    teams: context.teams.map((team) => ({ ...team, total: 0 })),
  };
  return { ...game, ...openRound({ ...context, ...game }) };
}

export function closeRound(context: WheelContext, solved: boolean): Change {
  const { entry, misses, played, team } = context;
  const lineUp = lineUpOf(context.settings);
  const teams = context.teams.map(({ money, turns, total }, at) => {
    const won = money + (solved ? solveBonusOf(context) : 0);
    const kept = lineUp.kept(context, won, solved && at === team);
    return { money: kept, turns, total: total + kept };
  });
  return {
    teams,
    played: [
      ...played,
      {
        entry,
        solved,
        misses,
        hinted: false,
        tries: triesOf(context, solved),
        ...(fitOfDraft(context) === 'loose' && { isLoose: true }),
        ...lineUp.recordOf?.(context, solved),
      },
    ],
  };
}

export const wasLastRound = ({ played, rounds }: WheelContext): boolean => played.length >= rounds;

export const endsAtOnce = (context: WheelContext): boolean =>
  wasLastRound(context) && !lineUpOf(context.settings).waitsForNext?.(context);
