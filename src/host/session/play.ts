// Starts a game, and works out what follows from each of its steps.
import { createActor, type AnyMachineSnapshot } from 'xstate';
import { randomSeed } from '../../core/chance';
import { ANONYMOUS, foldName, rowOf } from '../../scores/rows';
import type { GameResult, ScoreRow } from '../../scores/store';
import type { Report } from '../context';
import { storageAreaOf } from '../environment';
import { writeSavedGame } from '../saving/format';
import { fingerprintOf, tableKeyOf } from '../saving/keys';
import type { ScoreTable } from '../scores/table';
import type { Play, SessionContext, SessionInput } from './context';
import type { GameStep } from './game-actor';

export const tableOf = (session: SessionContext): ScoreTable => ({
  store: session.config.store ?? storageAreaOf(session).store,
  key: session.tableKey,
});

/** What the player does now may be gone once she leaves the page. */
export const isTemporary = (session: SessionContext): boolean | undefined =>
  tableOf(session).store.isVolatile || session.config.isTemporary;

const avatarOf = (session: SessionInput, player: string): string =>
  storageAreaOf(session).preferences.get('avatar', foldName(player));

export function newPlay(session: SessionInput, player: string): Play {
  const { game, config, list, extraInput, account, environment } = session;
  const input = {
    ...list?.input,
    ...extraInput,
    ...account?.input(game),
    settings: config.settings,
    player,
    seed: config.seed ?? randomSeed(),
    reducedMotion: environment.window.matchMedia('(prefers-reduced-motion: reduce)').matches,
  };
  const snapshot = createActor(game.machine(), { input }).getSnapshot() as AnyMachineSnapshot;
  return { input, events: [], snapshot, run: input, id: randomSeed() };
}

/** The player is the account's, else has a name given on screen, the `player` attribute or the last visit's name. */
export function firstContext(session: SessionInput): SessionContext {
  const { game, config, account, chosenName } = session;
  const tableKey = tableKeyOf(session);
  const player =
    account?.player ??
    chosenName ??
    config.player ??
    (game.asksForName ? '' : storageAreaOf(session).preferences.get('player', tableKey));
  return {
    ...session,
    tableKey,
    fingerprint: fingerprintOf(session),
    player,
    avatar: avatarOf(session, player),
    play: newPlay(session, player),
    results: [],
    finished: undefined,
    hasPlayed: false,
    savedUnder: undefined,
    offer: undefined,
    toldTally: undefined,
  };
}

/** The name under which the game is saved, or undefined while the game is still asking for one. */
export const saveNameOf = ({ game, play, player }: SessionContext): string | undefined =>
  game.savedAs?.(play.snapshot) ?? (player || (game.asksForName ? undefined : ANONYMOUS));

export const needsLookup = (session: SessionContext): boolean => saveNameOf(session) !== session.savedUnder;

export const isUnderWay = ({ game, play }: SessionContext): boolean =>
  !!play.isAnnounced && !game.isUntouched(play.snapshot);

/** The game on screen has moves that would be lost with it. */
export const hasMoves = (session: SessionContext): boolean =>
  isUnderWay(session) && !!session.game.save(session.play.snapshot);

/** The game as it is saved, or null where there is nothing to continue or to tell. */
export function savedText({ game: definition, account, fingerprint, play }: SessionContext): string | null {
  const { snapshot, id, before } = play;
  const counts = account?.counts();
  const saved = definition.save(snapshot);
  const game = (saved && counts && definition.grading?.toPortable(saved, snapshot)) || saved;
  const untouched = !game || (!counts && definition.isUntouched(snapshot));
  return game || before?.dropped ? writeSavedGame({ fits: fingerprint, id, untouched, before, game }) : null;
}

/** The result on screen went to the account, with its percent. */
export const isGradeSent = ({ game, play, finished }: SessionContext): boolean =>
  !!finished?.hasCounted && !!game.grading?.grade(play.snapshot);

/** What goes into the score table: the result, or one for each team of a match. */
export const rowsToRecord = (result: GameResult): GameResult[] =>
  result.standings?.map((team, at) => ({ ...result, ...team, id: `${result.id}-${at}` })) ?? [result];

/** The session after the step, and what the page is told of it. */
export function afterStep(
  before: SessionContext,
  { game, signals, isReplay }: GameStep,
  rows: ScoreRow[],
  isInspected?: boolean,
): { session: SessionContext; reports: Report[] } {
  const { player } = game.snapshot.context as { player: string };
  const play: Play = { ...before.play, ...game, next: undefined };
  const session: SessionContext = { ...before, play, player };
  const reports: Report[] = [];
  const now = performance.now();
  const bestBefore = (): number | undefined => rowOf(rows, player || ANONYMOUS)?.best;
  if (player !== before.player) {
    session.avatar = avatarOf(session, player);
    session.results = [];
    if (!isInspected) session.chosenName = player;
    session.finished &&= {
      ...session.finished,
      result: { ...session.finished.result, player },
      bestBefore: bestBefore(),
    };
  }
  if (isReplay && !signals.length) play.isAnnounced = false;

  for (const signal of signals) {
    if (signal.type === 'start') {
      session.finished = undefined;
      // A game that is about to be covered by an offer has not started yet.
      if (play.isAnnounced || (!isInspected && (needsLookup(session) || session.offer))) continue;
      play.isAnnounced = true;
      session.startedAt = now;
      reports.push({ type: 'game-start', detail: { player: player || ANONYMOUS } });
    } else if (signal.type === 'move') {
      session.saveNotice = undefined;
      reports.push({ type: 'game-move', detail: signal.move });
    } else {
      if (signal.type === 'end') {
        const result = {
          id: play.id,
          game: session.game.tag,
          player: player || ANONYMOUS,
          duration: Math.round(now - (session.startedAt ?? now)),
          list: session.list?.id ?? null,
          ...signal.ending,
        };
        session.finished = { result, bestBefore: bestBefore(), hasCounted: session.account?.counts() };
        session.results = [...session.results, result];
        reports.push({ type: 'game-end', detail: result });
      } else reports.push({ type: 'game-quit', detail: {} });
      Object.assign(play, { isAnnounced: false, before: { id: play.id }, id: randomSeed() });
    }
  }
  return { session, reports };
}
