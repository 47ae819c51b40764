// Starts sessions, and decides whose game is played and which saved game is offered.
import { initialTransition, type AnyMachineSnapshot } from 'xstate';
import { randomSeed } from '../core/chance';
import { HAS_PLATFORM } from '../core/features';
import { unpackLevels } from '../scores/levels';
import { ANONYMOUS, foldName, MAX_NAME_LENGTH, tidyName } from '../scores/rows';
import type { ScormSession } from '../scorm/session';
import { MAX_GRADED_WORDS } from '../scorm/state';
import type { SaveFound } from './actors/saved-game';
import type { ScoreTable } from './actors/score-table';
import type { HostContext, Offer, Session } from './context';
import type { StorageArea } from './environment';
import { loadedList } from './readiness';

/** A learner must never meet what another child left on this computer, so a platform's game uses memory. */
export const storageAreaOf = ({ config, environment }: HostContext): StorageArea =>
  config.storage === 'local' ? environment.local : environment.memory;

export const tableOf = (context: HostContext): ScoreTable => ({
  store: context.config.store ?? storageAreaOf(context).store,
  key: context.session!.tableKey,
  game: context.game.tag,
});

export const platformOf = ({ config, platform }: HostContext): ScormSession | undefined =>
  HAS_PLATFORM && config.storage === 'scorm' ? platform?.context.session : undefined;

export const isGraded = (context: HostContext): boolean =>
  HAS_PLATFORM &&
  platformOf(context)?.owner === context.owner &&
  context.platform!.matches({ connected: 'grading' });

/** The game gives a percent, and not completion alone. */
export const hasGrade = ({ game, session }: HostContext): boolean => !!game.grade?.(session!.snapshot);

export const isNameless = (player: string): boolean => !player || player === ANONYMOUS;

export const avatarOf = (context: HostContext, player: string): string =>
  storageAreaOf(context).preferences.get('avatar', foldName(player));

/** The platform's learner, else a name given on screen, the `player` attribute or the last visit's name. */
function playerOf(context: HostContext, tableKey: string): string {
  const { config, chosenName, game } = context;
  const learner = platformOf(context)?.learner;
  if (learner !== undefined)
    return [...tidyName(learner)].slice(0, MAX_NAME_LENGTH).join('') || (config.player ?? ANONYMOUS);
  if (chosenName && chosenName.attribute === config.player) return chosenName.name;
  return (
    config.player ?? (game.asksForName ? '' : storageAreaOf(context).preferences.get('player', tableKey))
  );
}

export function newSession(context: HostContext): Session {
  const { game, config, environment } = context;
  const list = loadedList(context);
  const tableKey = config.storageKey ?? `${game.tag}:${list?.name ?? 'builtin'}`;
  const player = playerOf(context, tableKey);
  const levels = platformOf(context)?.levels;
  const input = {
    ...list?.input,
    settings: config.settings,
    player,
    seed: config.seed ?? randomSeed(),
    reducedMotion: environment.prefersReducedMotion(),
    ...(HAS_PLATFORM && levels && { levels: unpackLevels(levels) }),
    ...(isGraded(context) && { mostWords: MAX_GRADED_WORDS }),
  };
  return {
    configKey: config.key,
    list,
    tableKey,
    store: config.store,
    player,
    avatar: avatarOf(context, player),
    id: randomSeed(),
    endedIds: [],
    input,
    events: [],
    snapshot: initialTransition(game.machine, input)[0] as AnyMachineSnapshot,
  };
}

/** A new game for the same player. It takes the place of their saved one. */
export const restartedSession = (context: HostContext): Session => ({
  ...newSession(context),
  savedUnder: context.session!.savedUnder,
  hasPlayed: context.session!.hasPlayed,
});

export function resumedSession(context: HostContext): Session {
  const { id, game: saved, untouched } = context.session!.offer!.saved!;
  const { hasEmittedStart, id: currentId, saveNotice } = context.session!;
  return {
    ...restartedSession(context),
    resume: saved,
    saveNotice,
    ...(!untouched && { id, hasPlayed: true }),
    // The page has already heard of a game that comes back from another tab.
    hasEmittedStart: hasEmittedStart && (untouched || id === currentId),
  };
}

/** The name under which the game is saved, or undefined while the game is still asking for one. */
export function saveNameOf({ game, session }: HostContext): string | undefined {
  const { snapshot, player } = session!;
  return game.savedAs?.(snapshot) ?? (player || (game.asksForName ? undefined : ANONYMOUS));
}

export const needsSaveLookup = (context: HostContext): boolean =>
  !context.session!.isInspected && saveNameOf(context) !== context.session!.savedUnder;

/** An offer never covers a result. It waits until the next game starts. */
export const visibleOffer = ({ session }: HostContext): Offer | undefined =>
  session && !session.isInspected && !session.result ? session.offer : undefined;

export function offerFor(context: HostContext, { saved, byOtherTab }: SaveFound): Offer | undefined {
  const { game } = context;
  const { snapshot, id, endedIds, hasEmittedStart, isFindingSave } = context.session!;
  const hasMoves = !!hasEmittedStart && !!game.save(snapshot) && !game.isUntouched(snapshot);
  if (byOtherTab) {
    const hasGameToStop = hasMoves || !!visibleOffer(context);
    if (!saved) return hasGameToStop ? { reason: 'ended' } : undefined;
    if (saved.untouched && !hasGameToStop) return { reason: 'untouched', saved };
    return { reason: hasEmittedStart ? 'moved' : 'found', saved };
  }
  // A replaced store may hold this very game, or one that has just ended here.
  if (!saved || saved.id === id || endedIds.includes(saved.id!)) return undefined;
  if (saved.untouched) return hasEmittedStart ? undefined : { reason: 'untouched', saved };
  return { reason: hasMoves && !isFindingSave ? 'late' : 'found', saved };
}
