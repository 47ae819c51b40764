// The host machine's actions. Each changes the context, or sends a message to one of the host's actors.
import { enqueueActions } from 'xstate';
import { ANONYMOUS, foldName, tidyName } from '../scores/rows';
import type { SavedGameEvent } from './actors/saved-game';
import type { ScoresEvent } from './actors/scores';
import type { EventOf, HostContext, HostEmitted, HostMachineEvent, Session } from './context';
import { lookupFor, savedText } from './saving';
import {
  deviceOf,
  dueOffer,
  isGraded,
  isNameless,
  mustOpenSlot,
  newSession,
  offerFor,
  platformOf,
  restartedSession,
  resumedSession,
  slotOwnerOf,
  tableOf,
} from './session';
import { failureIn } from './setup';
import { afterStep, dueTally, rowsToRecord } from './steps';

/** What an action may do. Each call takes effect in order, once the action has returned. */
interface Effects {
  assign: (change: Partial<HostContext>) => void;
  change: (session: Partial<Session>) => void;
  emit: (event: HostEmitted) => void;
  send: {
    (to: 'scores', event: ScoresEvent): void;
    (to: 'savedGame', event: SavedGameEvent): void;
    (to: 'game' | 'platform', event: { type: string; [field: string]: unknown }): void;
  };
  run: (effect: () => void) => void;
}

type HostAction = ReturnType<typeof enqueueHostActions>;
const enqueueHostActions = enqueueActions<
  HostContext,
  HostMachineEvent,
  undefined,
  HostMachineEvent,
  never,
  never,
  never,
  never,
  HostEmitted
>;

function action<Type extends HostMachineEvent['type']>(
  decide: (context: HostContext, effects: Effects, event: EventOf<Type>) => void,
): HostAction {
  return enqueueHostActions(({ context, event, enqueue }) =>
    decide(
      context,
      {
        assign: (change) => enqueue.assign(change),
        change: (change) =>
          enqueue.assign(({ context }) => ({ session: { ...context.session!, ...change } })),
        emit: (emitted) => enqueue.emit(emitted),
        send: (to: string, message: { type: string }) => enqueue.sendTo(to, message),
        run: (effect) => enqueue(effect),
      },
      event as EventOf<Type>,
    ),
  );
}

/** Makes the host start a new session, and look for its saved game. */
const EXPIRED = { configKey: '' };

const choose = ({ config }: HostContext, name: string): Partial<HostContext> => ({
  chosenName: { name, attribute: config.player },
});

function closePanel(context: HostContext, { assign, change, run }: Effects, player: string): void {
  const { pickedAvatar } = context;
  assign({ panel: undefined, pickedAvatar: undefined });
  if (!pickedAvatar) return;
  run(() => deviceOf(context).preferences.set('avatar', pickedAvatar, foldName(player)));
  change({ avatar: pickedAvatar });
}

export const actions = {
  configure: action<'CONFIGURE'>((context, { assign, change, send }, { config }) => {
    assign({ config });
    // A page may swap one store of its own for another, even on every render. The game goes on.
    const next = { ...context, config };
    const { session } = context;
    if (config.store === context.config.store || session?.configKey !== config.key || config.failure) return;
    // An offer came from the old store, and no game of the player's own is behind it.
    if ((dueOffer(context)?.reason ?? 'late') !== 'late') return change(EXPIRED);
    send('scores', { type: 'OPEN', table: tableOf(next) });
    if (session.slotOwner) send('savedGame', { type: 'OPEN', ...lookupFor(next, session.slotOwner) });
  }),

  reportFailure: action((context, { assign, emit }) => {
    const failure = failureIn(context)!;
    assign({ failure });
    if (JSON.stringify(failure) !== JSON.stringify(context.failure))
      emit({ type: 'game-error', detail: failure });
  }),

  startSession: action((context, { assign, send }) => {
    const session = newSession(context);
    const isMuted = !!deviceOf(context).preferences.get('muted');
    assign({ session, isMuted, panel: undefined, pickedAvatar: undefined });
    send('scores', { type: 'OPEN', table: tableOf({ ...context, session }) });
  }),

  openSlot: action((context, { change, send }) => {
    const slotOwner = slotOwnerOf(context)!;
    const movesGame = !!context.session!.slotOwner;
    change({ slotOwner, isLooking: true, offer: undefined });
    send('savedGame', { type: 'OPEN', movesGame, ...lookupFor(context, slotOwner) });
  }),

  takeFound: action<'SAVE_FOUND'>((context, { change, run }, found) => {
    const { isOutdated, isUnreadable, byOtherTab } = found;
    if (!context.session?.slotOwner) return;
    change({
      offer: offerFor(context, found),
      isLooking: false,
      hadOutdatedSave: isOutdated && !byOtherTab,
      hasUnreadableSave: isUnreadable,
    });
    if (isGraded(context) && (isOutdated || isUnreadable)) run(() => platformOf(context)!.startAfresh());
  }),

  resume: action((context, { assign }) => assign({ session: resumedSession(context) })),

  decline: action((context, { assign, change }) => {
    const { offer, isAnnounced } = context.session!;
    // The game behind the offer is new already, unless it has been on screen.
    if (isAnnounced && offer!.reason !== 'late') assign({ session: restartedSession(context) });
    else change({ offer: undefined });
  }),

  restart: action((context, { change, send }) => {
    const { isInspected, slotOwner } = context.session!;
    if (slotOwner && !isInspected) send('savedGame', { type: 'SAVE', text: null, isUntouched: false });
    change(EXPIRED);
  }),

  press: action<'PRESS'>((_, { change, send }, { event }) => {
    change({ hasPlayed: true });
    send('game', event);
  }),

  takeStep: action<'GAME_STEPPED'>((context, { assign, change, emit, send }, step) => {
    const before = context.session!;
    const { session, emitted } = afterStep(context, step);
    assign({ session, isMuted: !!deviceOf(context).preferences.get('muted') });
    emitted.forEach(emit);
    if (session.isInspected) return;
    if (session.player !== before.player) {
      assign(choose(context, session.player));
      if (before.result) send('scores', { type: 'REASSIGN', result: before.result, player: session.player });
    }
    for (const { type, detail } of emitted) {
      if (type === 'game-end') send('scores', { type: 'RECORD', results: rowsToRecord(detail) });
      // A graded game cannot be thrown away, so it is offered again.
      if (type === 'game-quit' && isGraded(context)) change(EXPIRED);
    }
  }),

  save: action((context, { send }) => {
    const { isInspected, slotOwner, offer, result, hasUnreadableSave, snapshot } = context.session!;
    if (isInspected || !slotOwner || offer || mustOpenSlot(context)) return;
    const { text, isUntouched } = savedText(context);
    send('savedGame', { type: 'SAVE', text, isUntouched });
    if (!isGraded(context) || !(text || result)) return;
    const grade = context.game.grade?.(snapshot);
    send('platform', { type: 'REPORT', game: hasUnreadableSave ? undefined : text, grade, done: !!result });
  }),

  sendTally: action((context, { change, send }) => {
    const { tally, tallyKey } = dueTally(context)!;
    change({ tallyKey });
    send('game', context.game.tallyEvent!(tally));
  }),

  /** A nameless player keeps their game. Anyone else is another child, who gets their own. */
  setName: action<'SET_NAME'>((context, effects, event) => {
    const { game, session } = context;
    const name = tidyName(event.name) || (game.asksForName ? ANONYMOUS : '');
    closePanel(context, effects, name);
    if (foldName(name) === foldName(session!.player)) return;
    effects.assign(choose(context, name));
    if (!game.asksForName)
      effects.run(() => deviceOf(context).preferences.set('player', name, session!.tableKey));
    if (isNameless(session!.player) && !dueOffer(context)) effects.send('game', { type: 'NAME', name });
    else effects.change(EXPIRED);
  }),

  show: action<'SHOW'>((context, effects, { panel, shareStatus }) => {
    closePanel(context, effects, context.session!.player);
    effects.assign({ panel, shareStatus });
    effects.send('scores', { type: 'CANCEL' });
    if (panel === 'scores') effects.send('scores', { type: 'REFRESH' });
  }),

  toggleMute: action((context, { assign, run }) => {
    assign({ isMuted: !context.isMuted });
    run(() => deviceOf(context).preferences.set('muted', context.isMuted ? '' : 'yes'));
  }),

  removeUnreadable: action((_, { change, send }) => {
    change({ hasUnreadableSave: false });
    send('savedGame', { type: 'REMOVE_UNREADABLE' });
  }),

  takeOver: action<'INSPECT'>((_, { assign, change }, { history }) => {
    assign({ panel: undefined });
    change({ ...history, isInspected: true, isAnnounced: true });
  }),
};
