// Says where a session's game is saved.
import { foldName } from '../../scores/rows';
import { storageAreaOf } from '../environment';
import type { SessionContext } from '../session/context';
import { tableOf } from '../session/play';
import { hashOf, optionsHashOf, slotKeyOf } from './keys';
import { migrated, withOlderKeys } from './migration';
import { storeSlot, type SaveSlot } from './slot';

export function slotOf(session: SessionContext, player: string): SaveSlot {
  const { account, environment, seat } = session;
  const own = account?.slot();
  if (own) return { ...own, load: async () => migrated(session, await own.load()) };
  const slotAt = (key: string): SaveSlot => storeSlot(environment, tableOf(session).store, key, player);
  return seat
    ? slotAt(`${slotKeyOf(session)}:${seat}`)
    : withOlderKeys(session, slotAt(slotKeyOf(session)), slotAt);
}

/** Identifies the player's game on this page, whatever its words are. */
const placeOf = (session: SessionContext): string =>
  hashOf(
    session.tableKey,
    optionsHashOf(session),
    session.list?.lastingName,
    foldName(session.savedUnder ?? ''),
  );

/** Remembers whether the player has a game under way, and with which words. */
export function noteUnfinished(session: SessionContext, isUnfinished: boolean): void {
  const { preferences } = storageAreaOf(session);
  const [place, slotKey] = [placeOf(session), isUnfinished ? slotKeyOf(session) : ''];
  const noted = preferences.get('unfinished', place);
  if (isUnfinished ? noted !== slotKey : noted === slotKeyOf(session))
    preferences.set('unfinished', slotKey, place);
}

/** The player left a game here, and no game on the page has its words any more. */
export function haveWordsChanged(session: SessionContext): boolean {
  const noted = storageAreaOf(session).preferences.get('unfinished', placeOf(session));
  return !!noted && ![...session.environment.seats.values()].some(({ slotKey }) => slotKey === noted);
}
