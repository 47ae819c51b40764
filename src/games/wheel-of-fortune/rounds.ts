import { generatorFor } from '../../core/chance';
import { dealt, newDeck, nextEntry } from '../../words/deck';
import { itemsOf, percentSolved } from '../../words/puzzle';
import { fitOfDraft, triesOf } from '../../words/typing';
import { HAS_READERS } from '../../core/features';
import { hasReducedMotion, type Ending } from '../../core/signals';
import { categoryIndex, prepareList } from '../../words/word-list';
import type { WheelContext, WheelInput } from './context';
import { builtInPhrases } from './phrases';
import { hasTeams, smallestAmount, solveBonusOf } from './rules';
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
    history: [],
    note: null,
  };
}

export function firstContext(input: WheelInput = {}): WheelContext {
  const settings = withDefaults(OPTIONS, input.settings);
  const list = input.list ?? prepareList(HAS_READERS ? builtInPhrases() : []);
  const teams = (settings.teams ?? ['']).map(() => ({ money: 0, turns: 0, total: 0 }));
  const start: Change = {
    list,
    settings,
    player: input.player ?? '',
    reducedMotion: hasReducedMotion(input),
    ...newDeck(generatorFor(input.seed), settings.inOrder),
    rounds: Math.min(
      settings.rounds ?? teams.length,
      poolOf({ list, settings }).length,
      input.mostWords ?? Infinity,
    ),
    played: [],
    teams,
    wedge: 0,
    draft: [],
  };
  return { ...start, ...openRound(start as WheelContext) } as WheelContext;
}

/** Goes on through the deck, and shuffles only once it is used up, never opening on the puzzle just played. */
export function nextGame(context: WheelContext): Change {
  const pool = poolOf(context);
  const start = (context.deck.start + context.rounds) % pool.length;
  let next = { deck: { ...context.deck, start }, generator: context.generator };
  if (!start && !context.settings.inOrder) {
    do next = newDeck(next.generator, false);
    while (pool.length > 1 && dealt(next.deck, pool, 1)[0] === context.entry);
  }
  return { ...next, played: [], teams: context.teams.map((team) => ({ ...team, total: 0 })) };
}

/** A lone player always keeps the round's money. Of teams, only the one that solved does. */
export function closeRound(context: WheelContext, solved: boolean): Change {
  const { entry, misses, played, team } = context;
  const teams = context.teams.map(({ money, turns, total }, at) => {
    let kept = money + (solved ? solveBonusOf(context) : 0);
    if (hasTeams(context)) kept = solved && at === team ? Math.max(kept, smallestAmount(context)) : 0;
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
      },
    ],
  };
}

export const wasLastRound = ({ played, rounds }: WheelContext): boolean => played.length >= rounds;

export const wasAccepted = ({ history }: WheelContext): boolean =>
  history.some(({ kind }) => kind === 'accept');

/** A match waits for Next where the teacher may want to undo how it ended: by a miss, or by Accept. */
export function endsAtOnce(context: WheelContext): boolean {
  const isSolvedOnWall = context.played.at(-1)!.solved && !wasAccepted(context);
  return wasLastRound(context) && (!hasTeams(context) || isSolvedOnWall);
}

export function endingOf(context: WheelContext): Ending {
  const { list, played, rounds, teams, settings } = context;
  const items = itemsOf(list, played);
  const score = Math.max(...teams.map(({ total }) => total));
  if (!settings.teams) {
    const outcome = played.every(({ solved }) => solved) ? 'won' : 'lost';
    return { outcome, score, percent: percentSolved(played, rounds), items };
  }
  const outcome = teams.filter(({ total }) => total === score).length > 1 ? 'tied' : 'won';
  const standings = settings.teams
    .map(
      (player, at) =>
        ({ player, score: teams[at].total, outcome: teams[at].total < score ? 'lost' : outcome }) as const,
    )
    .sort((a, b) => b.score - a.score);
  return { outcome, score, percent: null, items, standings };
}
