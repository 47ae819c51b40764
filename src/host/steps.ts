// Works out what follows from one step of the game's machine.
import { randomSeed } from '../core/chance';
import type { Ending } from '../core/signals';
import { ANONYMOUS, NO_TALLY, rowOf } from '../scores/rows';
import type { GameResult, Tally } from '../scores/store';
import type { GameStep } from './actors/game';
import type { HostContext, HostEmitted, Session } from './context';
import { avatarOf, visibleOffer, isGraded, needsSaveLookup } from './session';

function resultOf({ game }: HostContext, { id, player }: Session, ending: Ending): GameResult {
  const winners = ending.standings?.filter(({ outcome }) => outcome !== 'lost').map((team) => team.player);
  return { id, game: game.tag, player: winners?.join(', ') ?? (player || ANONYMOUS), ...ending };
}

/** What goes into the score table: the result, or one for each team of a match. */
export const rowsToRecord = (result: GameResult): GameResult[] =>
  result.standings?.map((team, at) => ({ ...result, ...team, id: `${result.id}-${at}` })) ?? [result];

const bestOf = ({ scores }: HostContext, player: string): number | undefined =>
  rowOf(scores!.context.rows, player || ANONYMOUS)?.best;

/** The session after the step, and the DOM events that the step causes. */
export function afterStep(
  context: HostContext,
  { events, isFrozen, snapshot, signals, isReplay }: GameStep,
): { session: Session; emitted: HostEmitted[] } {
  const before = context.session!;
  const { player } = snapshot.context as { player: string };
  const session: Session = { ...before, resume: undefined, events, isFrozen, snapshot, player };
  const emitted: HostEmitted[] = [];
  if (player !== before.player) {
    session.avatar = avatarOf(context, player);
    session.result &&= { ...session.result, player };
    session.bestBefore = bestOf(context, player);
  }
  if (isReplay && !signals.length) session.hasEmittedStart = false;

  for (const signal of signals) {
    if (signal.type === 'start') {
      session.result = undefined;
      session.wasGraded = false;
      // A game that is about to be covered by an offer has not started yet.
      const next = { ...context, session };
      if (session.hasEmittedStart || needsSaveLookup(next) || visibleOffer(next)) continue;
      session.hasEmittedStart = true;
      emitted.push({ type: 'game-start', detail: { player: player || ANONYMOUS } });
    } else if (signal.type === 'move') {
      session.saveNotice = undefined;
      emitted.push({ type: 'game-move', detail: signal.move });
    } else {
      if (signal.type === 'end') {
        session.result = resultOf(context, session, signal.ending);
        session.bestBefore = bestOf(context, player);
        session.wasGraded = isGraded(context);
        emitted.push({ type: 'game-end', detail: session.result });
      } else emitted.push({ type: 'game-quit', detail: {} });
      session.hasEmittedStart = false;
      session.endedIds = [...session.endedIds, session.id];
      session.id = randomSeed();
    }
  }
  return { session, emitted };
}

/** The player's stored tally, where the game has not been told it and the table holds every finished game. */
export function unsentTally({
  game,
  session,
  scores,
}: HostContext): { tally: Tally; tallyKey: string } | undefined {
  if (!game.tallyEvent || session!.isInspected || !scores?.matches({ table: 'fresh' })) return undefined;
  const { rows, unsaved, table, revision } = scores.context;
  const tallyKey = `${revision} ${session!.player}`;
  if (unsaved.length || table!.key !== session!.tableKey || tallyKey === session!.tallyKey) return undefined;
  const { wins, losses, ties } = rowOf(rows, session!.player || ANONYMOUS) ?? NO_TALLY;
  return { tally: { wins, losses, ties }, tallyKey };
}
