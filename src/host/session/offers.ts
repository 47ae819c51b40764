// Decides what to do about a saved game that has been found.
import type { SavedGame } from '../saving/format';
import { haveWordsChanged } from '../saving/lookup';
import type { SaveFound } from '../saving/machine';
import type { Offer, SessionContext } from './context';
import { hasMoves, newPlay } from './play';

type Change = Partial<SessionContext>;

/** An offer never covers a result. It waits until the next game starts. */
export const visibleOffer = ({ finished, offer }: SessionContext): Offer | undefined =>
  finished ? undefined : offer;

/** Where nobody has moved, nobody is asked. */
export const needsNoQuestion = (session: SessionContext): boolean => {
  const offer = visibleOffer(session);
  return (
    offer?.reason === 'found' && (!offer.saved || !!offer.saved.untouched || !!session.account?.goesOnUnasked)
  );
};

function offerAfterOtherTab(session: SessionContext, { saved, isBehind }: SaveFound): Offer | undefined {
  const { game, play } = session;
  const offer = visibleOffer(session);
  const shownId = offer?.saved?.id ?? (hasMoves(session) ? play.id : undefined);
  const hasGame = offer ? offer.reason !== 'found' : play.isAnnounced && !!game.save(play.snapshot);
  if (shownId && saved?.before?.dropped && saved.before.id === shownId && saved.id !== shownId)
    return { reason: 'replaced', saved };
  if (saved && !saved.untouched) return { reason: hasGame ? 'moved' : 'found', saved };
  // A tab that has only been opened stops no game.
  if (shownId && !offer && isBehind && saved && !saved.before) return undefined;
  if (hasGame && (shownId || offer)) return { reason: 'ended', saved };
  return offer || saved?.game ? { reason: 'found', saved } : undefined;
}

function offerOnOpening(
  session: SessionContext,
  saved: SavedGame | undefined,
  isLate: boolean,
): Offer | undefined {
  const { play, results } = session;
  // A replaced store may hold this very game, or one that has just ended here.
  if (!saved?.game || (saved.untouched && play.isAnnounced)) return undefined;
  if (saved.id && [play, play.before, ...results].some((game) => game?.id === saved.id)) return undefined;
  return { reason: isLate && hasMoves(session) ? 'late' : 'found', saved };
}

export function withFound(session: SessionContext, found: SaveFound, isLate: boolean): Change {
  const { saved, byOtherTab } = found;
  if (byOtherTab) return { offer: offerAfterOtherTab(session, found) };
  if (!saved || saved.fits === session.fingerprint) {
    const isChanged = !saved && haveWordsChanged(session);
    return {
      offer: offerOnOpening(session, saved, isLate),
      saveNotice: isChanged ? 'savedChanged' : undefined,
    };
  }
  // A graded game goes on after its package was replaced, with the words that are still in the list.
  const { grading } = session.game;
  return saved.game && grading?.isPortable(saved.game) && grading.grade(session.play.snapshot)
    ? {
        offer: offerOnOpening(session, saved, isLate),
        saveNotice: session.account?.goesOnUnasked ? undefined : 'savedCarried',
      }
    : { offer: undefined, saveNotice: 'savedChanged' };
}

/** A game that has been played needs replacing. One that only waited behind the offer is new already. */
const unplayed = (session: SessionContext): SessionContext['play'] =>
  session.play.isAnnounced ? newPlay(session, session.player) : session.play;

export function withOfferTaken(session: SessionContext): Change {
  const { play, offer, hasPlayed } = session;
  const { id = '', game, untouched, before } = offer?.saved ?? {};
  if (!game) return { offer: undefined, play: unplayed(session), toldTally: undefined };
  return {
    offer: undefined,
    toldTally: undefined,
    hasPlayed: hasPlayed || !untouched,
    play: {
      ...newPlay(session, session.player),
      ...(!untouched && { id }),
      before,
      next: { type: 'RESUME', saved: game },
      // The page has already heard of a game that comes back from another tab.
      isAnnounced: play.isAnnounced && (offer?.reason === 'found' ? untouched : id === play.id),
    },
  };
}

/** The offered game goes. `keepsOwn`: the one on screen goes on in its place, and not a new one. */
export function withOfferDropped(session: SessionContext, keepsOwn: boolean): Change {
  const { id, game } = session.offer?.saved ?? {};
  const next = game && !session.hasCrashed ? { type: 'FOLLOW', saved: game } : undefined;
  const play = keepsOwn ? session.play : { ...unplayed(session), next };
  return {
    offer: undefined,
    toldTally: undefined,
    hasCrashed: false,
    play: { ...play, before: { id, dropped: true } },
  };
}
