// Keeps a finished game in its tab's `sessionStorage`, so that a reload shows it again. This is a stored format.
import { createActor, fromTransition, type AnyMachineSnapshot } from 'xstate';
import { readVersioned, SafeStorage, storageItemKey } from '../../../browser/safe-storage';
import type { SessionNews } from '../../../host/module';
import { slotKeyOf } from '../../../host/saving/keys';
import type { SessionContext } from '../../../host/session/context';
import { firstContext } from '../../../host/session/play';
import type { FillBlanksContext } from '../context';
import { save } from '../saved';
import { wayOf } from '../way';

const VERSION = 1;
/** On a shared computer, the next lesson's pupil should not meet it. */
const MAX_AGE_MS = 30 * 60_000;

interface Kept {
  /** When the page that wrote it was loaded. A new element on that same page starts a new game. */
  page: number;
  time: number;
  /** The name that the page or the platform gave, if any. */
  givenName?: string;
  player: string;
  input?: object;
  saved: object;
  finished: SessionContext['finished'];
}

/** A page that has chosen memory or a store of its own leaves nothing in the browser. */
function itemOf(session: SessionContext): { read(): string | null; write(text: string | null): void } {
  const { config, environment, seat } = session;
  const isAllowed = config.storage !== 'memory' && !config.store;
  const storage = new SafeStorage(isAllowed ? () => environment.window.sessionStorage : undefined);
  const key = storageItemKey('finished', `${slotKeyOf(session)}:${seat}`);
  return { read: () => storage.get(key), write: (text) => storage.set(key, text) };
}

const pageOf = ({ environment }: SessionContext): number => environment.window.performance?.timeOrigin;

const givenNameOf = ({ account, config }: SessionContext): string | undefined =>
  account?.player ?? config.player;

/** A new session, as it was when its game had ended. One that a platform grades must start afresh. */
export function reopened(first: SessionContext): SessionContext {
  const kept = readVersioned<Kept>(itemOf(first).read(), VERSION);
  const isOwn = kept && kept.page !== pageOf(first) && kept.givenName === givenNameOf(first);
  if (!isOwn || Date.now() - kept.time > MAX_AGE_MS || first.account?.counts()) return first;
  const session = firstContext({ ...first, chosenName: kept.player });
  const input = { ...session.play.input, ...kept.input };
  const resume = { type: 'RESUME', saved: kept.saved };
  const game = createActor(session.game.machine(), { input }).start();
  game.send(resume);
  const snapshot = game.getSnapshot() as AnyMachineSnapshot;
  game.stop();
  return {
    ...session,
    finished: kept.finished,
    play: { ...session.play, input, events: [resume], snapshot },
  };
}

function keep(session: SessionContext): void {
  const { game, play, player, finished } = session;
  const context = play.snapshot.context as FillBlanksContext;
  // Guessing has no tries to show again.
  if (!finished || context.practice || !wayOf(context).rank) return itemOf(session).write(null);
  const kept: Kept = {
    page: pageOf(session),
    time: Date.now(),
    givenName: givenNameOf(session),
    player,
    input: game.inputOf?.(play.snapshot),
    saved: save(context, 'wordOver'),
    finished,
  };
  itemOf(session).write(JSON.stringify({ version: VERSION, ...kept }));
}

/** Its state is the session as it was last kept. The storage answers at once, so there is nothing to wait for. */
export const keptResult = fromTransition(
  (last: SessionContext | undefined, event: SessionNews | { type: 'CLEARED' }) => {
    if (event.type === 'CLEARED' && last) itemOf(last).write(null);
    if (event.type !== 'SESSION' || event.session.finished === last?.finished) return last;
    keep(event.session);
    return event.session;
  },
  undefined,
);
