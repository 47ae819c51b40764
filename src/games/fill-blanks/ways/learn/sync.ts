// Reads and writes each player's learned words, and hands over those that were won without a name.
import type { SaveSlot } from '../../../../host/saving/slot';
import {
  packLevels,
  readLevels,
  withChanges,
  writeLevels,
  type LevelChange,
  type Levels,
} from '../../../../scores/levels';
import { starsOf } from './standing';

/** Stars that were won without a name, and may be this player's. */
export interface Claim {
  /** Where they are, and the nameless player's unfinished game, which holds some of them. */
  slots: [levels: SaveSlot, game: SaveSlot];
  /** She has just played with them. Otherwise, she is asked only on her first visit. */
  wasNameless: boolean;
  /** Undefined until she has been asked. */
  areHers?: boolean;
}

/** Changes to store for one player. With none, the levels are only read. */
export interface Job {
  /** Identifies the list and the player. */
  owner: string;
  slot: SaveSlot;
  changes: LevelChange[];
  claim?: Claim;
  /** The player has agreed to lose a text that cannot be read. */
  replacesUnreadable?: boolean;
}

/** There are no `levels` where the stored text cannot be read, or the player must be asked. */
export interface Synced {
  jobs: Job[];
  owner: string;
  levels?: Levels;
  /** Nothing had been learned before these jobs. */
  wasEmpty?: boolean;
  /** How many stars to ask about. */
  unclaimed?: number;
}

/** Reads before it writes, so that what another tab has learned is kept. The newest job names the store. */
async function sync(owner: string, jobs: Job[]): Promise<Synced> {
  const { slot, claim, replacesUnreadable } = jobs.at(-1)!;
  const text = await slot.load();
  const stored = readLevels(text);
  if (!stored && !replacesUnreadable) return { owner, jobs };

  const nameless = (claim && (claim.wasNameless || !text) && readLevels(await claim.slots[0].load())) || {};
  const offered = Object.entries(nameless).map(([word, known]) => ({
    word,
    from: 0,
    isMiss: false,
    ...known!,
  }));
  const unclaimed = offered.reduce((sum, { level }) => sum + starsOf(level), 0);
  if (unclaimed && claim!.areHers === undefined) return { owner, jobs, unclaimed };

  const isTaken = unclaimed && claim!.areHers;
  const changes = [...(isTaken ? offered : []), ...jobs.flatMap((job) => job.changes)];
  const levels = withChanges(stored ?? {}, changes);
  // A record with no stars says that she has been asked.
  if (!stored || unclaimed || packLevels(levels) !== packLevels(stored)) await slot.save(writeLevels(levels));
  // They leave their old place only once they are safe in the new one.
  if (isTaken) await Promise.all(claim!.slots.map((old) => old.save(null)));
  return { owner, jobs, levels, wasEmpty: !packLevels(stored ?? {}) };
}

/** One player after another, so that stars are handed over only after the last was stored. */
export async function syncAll(waiting: Job[]): Promise<Synced[]> {
  const synced: Synced[] = [];
  for (const owner of new Set(waiting.map((job) => job.owner)))
    synced.push(
      await sync(
        owner,
        waiting.filter((job) => job.owner === owner),
      ),
    );
  return synced;
}
