// The host machine's actions. Each changes the context, or sends a message to one of the host's actors.
import { enqueueActions } from 'xstate';
import { HAS_CODES, HAS_LEARNING, HAS_PLATFORM } from '../core/features';
import { ANONYMOUS, foldName, tidyName } from '../scores/rows';
import { packLevels } from '../scores/levels';
import type { CodesEvent } from './actors/codes';
import type { SavedGameEvent } from './actors/saved-game';
import type { ScoresEvent } from './actors/scores';
import { codeFor, openCodes } from './codes';
import type { EventOf, HostContext, HostEmitted, HostMachineEvent, Session } from './context';
import { levelsOwnerOf, unsentLevels } from './learning';
import { fitsOf, isPortable, lookupFor, savedText } from './saving';
import {
  storageAreaOf,
  visibleOffer,
  isGraded,
  isNameless,
  needsSaveLookup,
  newSession,
  offerFor,
  restartedSession,
  resumedSession,
  saveNameOf,
  tableOf,
} from './session';
import { failureIn } from './readiness';
import { afterStep, unsentTally, rowsToRecord } from './steps';

/** What an action may do. Each call takes effect in order, once the action has returned. */
interface Effects {
  assign: (change: Partial<HostContext>) => void;
  updateSession: (session: Partial<Session>) => void;
  emit: (event: HostEmitted) => void;
  send: {
    (to: 'scores', event: ScoresEvent): void;
    (to: 'codes', event: CodesEvent): void;
    (to: 'savedGame', event: SavedGameEvent): void;
    (to: 'game' | 'levels' | 'platform', event: { type: string; [field: string]: unknown }): void;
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
        updateSession: (change) =>
          enqueue.assign(({ context }) => ({ session: { ...context.session!, ...change } })),
        emit: (emitted) => enqueue.emit(emitted),
        send: (to: string, message: { type: string }) => enqueue.sendTo(to, message),
        run: (effect) => enqueue(effect),
      },
      event as EventOf<Type>,
    ),
  );
}

const EXPIRED = { isExpired: true };

const choose = ({ config }: HostContext, name: string): Partial<HostContext> => ({
  chosenName: { name, attribute: config.player },
});

function closePanel(context: HostContext, { assign, updateSession, run }: Effects, player: string): void {
  const { pickedAvatar } = context;
  assign({ panel: undefined, pickedAvatar: undefined });
  if (!pickedAvatar) return;
  run(() => storageAreaOf(context).preferences.set('avatar', pickedAvatar, foldName(player)));
  updateSession({ avatar: pickedAvatar });
}

export const actions = {
  /** A page may replace the store, even on every render. The game goes on in the new one. */
  changeStore: action((context, { updateSession, send }) => {
    const session = context.session!;
    // Nothing has been played yet, or an offer from the old store is on screen: ask the new store first.
    const isFirstStore = !session.hasPlayed && !session.store;
    if (isFirstStore || (visibleOffer(context)?.reason ?? 'late') !== 'late') return updateSession(EXPIRED);
    updateSession({ store: context.config.store });
    send('scores', { type: 'OPEN', table: tableOf(context) });
    if (HAS_CODES && context.game.playedWords && !session.result) send('codes', openCodes(context));
    if (session.savedUnder) send('savedGame', { type: 'OPEN', ...lookupFor(context, session.savedUnder) });
  }),

  noteCrash: action((_, { updateSession }) => updateSession({ hasCrashed: true })),

  retry: action(({ session }, { assign, updateSession }) =>
    session?.hasCrashed ? updateSession(EXPIRED) : assign({ list: undefined }),
  ),

  reportFailure: action((context, { assign, emit }) => {
    const failure = failureIn(context)!;
    assign({ failure });
    if (JSON.stringify(failure) !== JSON.stringify(context.failure))
      emit({ type: 'game-error', detail: failure });
  }),

  startSession: action((context, { assign, send }) => {
    const session = newSession(context);
    const isMuted = !!storageAreaOf(context).preferences.get('muted');
    assign({ session, isMuted, panel: undefined, pickedAvatar: undefined });
    send('scores', { type: 'OPEN', table: tableOf({ ...context, session }) });
    if (HAS_CODES && context.game.playedWords) send('codes', openCodes({ ...context, session }));
  }),

  findSave: action((context, { updateSession, send }) => {
    const savedUnder = saveNameOf(context)!;
    const movesGame = !!context.session!.savedUnder;
    updateSession({ savedUnder, isFindingSave: true, offer: undefined });
    send('savedGame', { type: 'OPEN', movesGame, ...lookupFor(context, savedUnder) });
  }),

  handleFound: action<'SAVE_FOUND'>((context, { updateSession }, found) => {
    const { saved, isOutdated, isUnreadable, byOtherTab } = found;
    if (!context.session?.savedUnder) return;
    const isCarried = saved && saved.fits !== fitsOf(context) && isPortable(context, saved.game);
    updateSession({
      offer: offerFor(context, found),
      isFindingSave: false,
      saveNotice: isCarried ? 'savedCarried' : isOutdated && !byOtherTab ? 'savedChanged' : undefined,
      hasUnreadableSave: isUnreadable,
    });
  }),

  resume: action((context, { assign }) => assign({ session: resumedSession(context) })),

  decline: action((context, { assign, updateSession }) => {
    const { offer, hasEmittedStart } = context.session!;
    // A game that has been played needs replacing. One that only waited behind the offer is new already.
    if (hasEmittedStart && offer!.reason !== 'late') assign({ session: restartedSession(context) });
    else updateSession({ offer: undefined });
  }),

  restart: action((context, { updateSession, send }) => {
    const { isInspected, savedUnder } = context.session!;
    if (savedUnder && !isInspected) send('savedGame', { type: 'SAVE', text: null, isUntouched: false });
    updateSession(EXPIRED);
  }),

  press: action<'PRESS'>((_, { updateSession, send }, { event }) => {
    updateSession({ hasPlayed: true });
    send('game', event);
  }),

  handleStep: action<'GAME_STEPPED'>((context, { assign, updateSession, emit, send }, step) => {
    const before = context.session!;
    const { session, emitted } = afterStep(context, step);
    assign({ session, isMuted: !!storageAreaOf(context).preferences.get('muted') });
    emitted.forEach(emit);
    if (session.isInspected) return;
    if (session.player !== before.player) {
      assign(choose(context, session.player));
      if (before.result) send('scores', { type: 'REASSIGN', result: before.result, player: session.player });
    }
    const kept =
      HAS_CODES && session.result && session.result !== before.result && codeFor({ ...context, session });
    if (kept) send('codes', { type: 'KEEP', kept });
    for (const { type, detail } of emitted) {
      if (type === 'game-end') send('scores', { type: 'RECORD', results: rowsToRecord(detail) });
      // A graded game cannot be thrown away, so it is offered again.
      if (type === 'game-quit' && isGraded(context)) updateSession(EXPIRED);
    }
  }),

  save: action<'GAME_STEPPED'>((context, { send }, { signals }) => {
    const { isInspected, savedUnder, offer, result, hasUnreadableSave, snapshot } = context.session!;
    if (isInspected || !savedUnder || offer || needsSaveLookup(context)) return;
    const { text, isUntouched } = savedText(context);
    send('savedGame', { type: 'SAVE', text, isUntouched });
    if (!HAS_PLATFORM || !isGraded(context) || !(text || result)) return;
    const learning = context.game.learning?.(snapshot);
    send('platform', {
      type: 'REPORT',
      levels: learning && packLevels(learning.levels),
      game: hasUnreadableSave ? undefined : text,
      fits: fitsOf(context),
      grade: context.game.grade?.(snapshot),
      done: !!result && (learning?.isComplete ?? true),
      canWait: !signals?.length && context.game.isTyping?.(snapshot),
    });
  }),

  sendTally: action((context, { updateSession, send }) => {
    const { tally, tallyKey } = unsentTally(context)!;
    updateSession({ tallyKey });
    send('game', context.game.tallyEvent!(tally));
  }),

  sendLevels: action((context, { updateSession, send }) => {
    if (!HAS_LEARNING) return;
    const { job, sent } = unsentLevels(context)!;
    updateSession({ sentLevels: sent });
    send('levels', { type: 'SYNC', job });
  }),

  passOnLevels: action<'LEVELS_READ'>((context, { send }, { owner, levels }) => {
    if (HAS_LEARNING && owner === levelsOwnerOf(context) && !context.session!.isInspected)
      send('game', { type: 'LEVELS', levels });
  }),

  /** No game is running to take them. */
  askForLevelsAgain: action((_, { updateSession }) => updateSession({ sentLevels: undefined })),

  /** A nameless player keeps the game. After a named one, a new name means another pupil with another game. */
  setName: action<'SET_NAME'>((context, effects, event) => {
    const { game, session } = context;
    const name = tidyName(event.name) || (game.asksForName ? ANONYMOUS : '');
    closePanel(context, effects, name);
    if (foldName(name) === foldName(session!.player)) return;
    effects.assign(choose(context, name));
    if (!game.asksForName)
      effects.run(() => storageAreaOf(context).preferences.set('player', name, session!.tableKey));
    if (isNameless(session!.player) && !visibleOffer(context)) effects.send('game', { type: 'NAME', name });
    else effects.updateSession(EXPIRED);
  }),

  show: action<'SHOW'>((context, effects, { panel, shareStatus }) => {
    closePanel(context, effects, context.session!.player);
    effects.assign({ panel, shareStatus });
    effects.send('scores', { type: 'CANCEL' });
    effects.send('codes', { type: 'REFRESH' });
    if (panel === 'scores') effects.send('scores', { type: 'REFRESH' });
  }),

  toScores: action<'TO_SCORES'>(({ scores }, { send }, { event }) => {
    // A table's result codes name its players too, so they go with it.
    if (event.type === 'CLEAR' && scores!.can(event)) send('codes', { type: 'CLEAR' });
    send('scores', event);
  }),

  toggleMute: action((context, { assign, run }) => {
    assign({ isMuted: !context.isMuted });
    run(() => storageAreaOf(context).preferences.set('muted', context.isMuted ? '' : 'yes'));
  }),

  removeUnreadable: action((_, { updateSession, send }) => {
    updateSession({ hasUnreadableSave: false });
    send('savedGame', { type: 'REMOVE_UNREADABLE' });
  }),

  handOverToInspector: action<'INSPECT'>((_, { assign, updateSession }, { history }) => {
    assign({ panel: undefined });
    updateSession({ ...history, isInspected: true, hasEmittedStart: true });
  }),
};
