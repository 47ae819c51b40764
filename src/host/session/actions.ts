// The session's actions. Each changes its context, or sends a message to another of the host's actors.
import { enqueueActions, type AnyActorRef, type AnyEventObject, type SnapshotFrom } from 'xstate';
import { ANONYMOUS, foldName, isNameless, NO_TALLY, rowOf, tidyName } from '../../scores/rows';
import { CRASH } from '../context';
import { storageAreaOf } from '../environment';
import type { SessionNews } from '../module';
import { noteUnfinished, slotOf } from '../saving/lookup';
import type { scoresMachine } from '../scores/machine';
import type { EventOf, SessionContext, SessionEvent } from './context';
import { withFound, withOfferDropped, withOfferTaken } from './offers';
import {
  afterStep,
  firstContext,
  hasMoves,
  isUnderWay,
  needsLookup,
  rowsToRecord,
  savedText,
  saveNameOf,
  tableOf,
} from './play';

/** What an action may do. Changes and messages take effect in order, once it has returned. */
interface Effects {
  assign: (change: Partial<SessionContext>) => void;
  /** To the game's machine, or to another of the host's actors. */
  send: (to: string, event: AnyEventObject) => void;
  scores: SnapshotFrom<typeof scoresMachine>;
}

const enqueueSessionActions = enqueueActions<
  SessionContext,
  SessionEvent,
  undefined,
  SessionEvent,
  never,
  never,
  never,
  never,
  never
>;
type Action = ReturnType<typeof enqueueSessionActions>;

function action<Type extends SessionEvent['type']>(
  decide: (session: SessionContext, effects: Effects, event: EventOf<Type>) => void,
): Action {
  return enqueueSessionActions(({ context, event, enqueue, system }) =>
    decide(
      context,
      {
        assign: (change) => enqueue.assign(() => change),
        send(to, message) {
          const actor = to === 'game' ? to : (system.get(to) as AnyActorRef | undefined);
          if (actor) enqueue.sendTo(actor, message);
        },
        scores: (system.get('scores') as AnyActorRef).getSnapshot() as Effects['scores'],
      },
      event as EventOf<Type>,
    ),
  );
}

export const nameIn = ({ game }: SessionContext, event: SessionEvent): string =>
  tidyName((event as EventOf<'SET_NAME'>).name) || (game.asksForName ? ANONYMOUS : '');

function tellModules(session: SessionContext, { send }: Effects, more?: Partial<SessionNews>): void {
  const news: SessionNews = { signals: [], ...more, type: 'SESSION', session };
  for (const { actor } of session.modules) if (actor) send(actor.name, news);
}

function save(session: SessionContext, effects: Effects, step?: Partial<SessionNews>): void {
  const text = session.savedUnder && !session.offer && !needsLookup(session) ? savedText(session) : undefined;
  if (text !== undefined) effects.send('savedGame', { type: 'SAVE', text });
  tellModules(session, effects, { ...step, text });
}

/** Tells the game the player's stored tally, once the table holds every finished game. */
function sendTally({ game, player, toldTally }: SessionContext, { assign, send, scores }: Effects): void {
  const { rows, unsaved } = scores.context;
  if (!game.showsTally || unsaved.length || !scores.matches({ open: 'fresh' })) return;
  const { wins, losses, ties } = rowOf(rows, player || ANONYMOUS) ?? NO_TALLY;
  const told = [player, wins, losses, ties].join();
  if (told === toldTally) return;
  assign({ toldTally: told });
  send('game', { type: 'TALLY', tally: { wins, losses, ties } });
}

function closePanel(session: SessionContext, { assign }: Effects, player: string): void {
  const avatar = session.panel?.avatar;
  assign({ panel: undefined, ...(avatar && { avatar }) });
  if (avatar) storageAreaOf(session).preferences.set('avatar', avatar, foldName(player));
}

export const actions = {
  configure: action<'CONFIGURE'>((_, { assign }, { config }) => assign({ config })),

  // A new observer must see the game's actor from its creation.
  takeObserver: action<'WAKE'>(({ config }, { assign }, { config: { inspect } }) =>
    assign({ config: { ...config, inspect } }),
  ),

  reset: action((session, { assign }) => assign(firstContext(session))),

  openTable: action((session, effects) => {
    effects.send('scores', { type: 'OPEN', table: tableOf(session) });
    tellModules(session, effects);
  }),

  openSlot: action((session, { assign, send }) => {
    const savedUnder = saveNameOf(session);
    if (!savedUnder) return;
    const movesGame = !!session.savedUnder && savedUnder !== session.savedUnder;
    assign({ savedUnder });
    send('savedGame', { type: 'OPEN', slot: slotOf(session, savedUnder), movesGame });
  }),

  takeFound: action<'SAVE_FOUND'>((session, { assign }, found) => assign(withFound(session, found, false))),

  takeLateFound: action<'SAVE_FOUND'>((session, { assign }, found) => {
    if (session.savedUnder && !found.hasFailed) assign(withFound(session, found, true));
  }),

  takeOffer: action((session, { assign }) => assign(withOfferTaken(session))),

  dropOffer: action((session, { assign }, { type }) => assign(withOfferDropped(session, type === 'KEEP'))),

  // Two tabs in which nobody has moved must not answer each other's writes for ever.
  saveAgain: action<'SAVE_FOUND'>((session, effects, { byOtherTab }) => {
    if (!byOtherTab || hasMoves(session)) save(session, effects);
  }),

  discardSave: action(
    ({ savedUnder }, { send }) => savedUnder && send('savedGame', { type: 'SAVE', text: null }),
  ),

  /** A store of the page's own lists no saved games, so those of the players in its table are named one by one. */
  discardOtherSaves: action((session, { scores }) => {
    for (const { player } of session.config.store ? scores.context.rows : []) {
      const slot = slotOf(session, player);
      // Reading it shows whether an older key holds the game.
      if (foldName(player) !== foldName(session.savedUnder ?? '') || session.finished)
        slot
          .load()
          .then((text) => (text ? slot.save(null) : undefined))
          .catch(() => {});
    }
  }),

  press: action<'PRESS'>(({ hasPlayed }, { assign, send }, { event }) => {
    if (!hasPlayed) assign({ hasPlayed: true });
    send('game', event);
  }),

  tellGame: action<'TELL_GAME'>((_, { send }, { event }) => send('game', event)),

  sendTally: action(sendTally),

  takeStep: action<'GAME_STEPPED'>((before, effects, step) => {
    const { session, reports } = afterStep(before, step, effects.scores.context.rows);
    const { player, game, finished } = session;
    effects.assign(session);
    reports.forEach(session.report);
    if (player !== before.player) {
      // A tally that was on screen stays, so all that it counts takes the name.
      const results = game.showsTally ? before.results : before.finished ? [before.finished.result] : [];
      effects.send('scores', { type: 'REASSIGN', results, player, takesAll: game.showsTally });
    } else if (step.isReplay) sendTally(session, effects);
    if (finished && session.results.length > before.results.length)
      effects.send('scores', { type: 'RECORD', results: rowsToRecord(finished.result) });
    if (session.list && isUnderWay(session) !== isUnderWay(before))
      noteUnfinished(session, isUnderWay(session));
    save(session, effects, { signals: step.signals, isReplay: step.isReplay });
  }),

  takeInspectedStep: action<'GAME_STEPPED'>((before, { assign }, step) => {
    const { session, reports } = afterStep(before, step, [], true);
    assign(session);
    for (const { type, detail } of reports)
      session.report({ type, detail: { ...detail, inspected: true } } as never);
  }),

  takeHistory: action<'INSPECT'>(({ play }, { assign }, { history }) =>
    assign({ panel: undefined, play: { ...play, ...history, run: {}, next: undefined, isAnnounced: true } }),
  ),

  chooseName: action<'SET_NAME'>((session, effects, event) => {
    const name = nameIn(session, event);
    closePanel(session, effects, name);
    if (foldName(name) === foldName(session.player)) return;
    effects.assign({ chosenName: name });
    if (!session.game.asksForName) storageAreaOf(session).preferences.set('player', name, session.tableKey);
  }),

  nameGame: action((session, { send }, event) =>
    send('game', { type: 'NAME', name: nameIn(session, event) }),
  ),

  show: action<'SHOW'>((session, effects, { panel }) => {
    closePanel(session, effects, session.player);
    effects.assign({ panel });
    if (panel?.name === 'scores' && !session.panel) effects.send('scores', { type: 'REFRESH' });
  }),

  pickAvatar: action<'PICK_AVATAR'>(({ panel }, { assign }, { avatar }) =>
    assign({ panel: panel && { ...panel, avatar } }),
  ),

  reportQuit: action(({ report }) => report({ type: 'game-quit', detail: {} })),

  reportCrash: action(({ report }, { assign }) => {
    assign({ hasCrashed: true });
    report({ type: 'game-error', detail: CRASH });
  }),
};

export const changesPlayer = (session: SessionContext, event: SessionEvent): boolean =>
  foldName(nameIn(session, event)) !== foldName(session.player);

export const namesPlayer = (session: SessionContext, event: SessionEvent): boolean =>
  isNameless(session.player) && changesPlayer(session, event);
