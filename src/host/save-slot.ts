import { withTimeout } from '../browser/with-timeout';
import type { ScoreStore } from '../scores/store';
import { progressKey } from '../scores/stores';
import type { Environment } from './environment';

/** How long a store may take before the player is told. A later answer still counts. */
export const STORE_TIMEOUT_MS = 5000;
/** After a failure a store is asked again by itself, this many times, with ever longer pauses. */
export const MAX_RETRIES = 3;
export const retryDelay = (failures: number): number => 500 * 2 ** failures;

/** The place where one player's game is saved. */
export interface SaveSlot {
  /** Identifies the slot among the tabs of a site. A slot that other tabs cannot reach has none. */
  sharedKey?: string;
  /** Reads the text, once this page's earlier writes have landed. */
  load(): Promise<string | null>;
  /** `null` empties the slot. */
  save(text: string | null): Promise<void>;
  /** Reads the text at once. Only `localStorage` can. */
  peek?(): string | null;
  /** Whether this page wrote the text. Two games on one page do not stop each other. */
  wasWrittenHere?(text: string | null): boolean;
  /** Settles when the writes so far have landed, failed or timed out. */
  writes?(): Promise<unknown>;
  /** Sends a write that is still waiting for its turn, because the page is closing. */
  flush?(): void;
}

interface WriteQueue {
  tail: Promise<unknown>;
  /** The newest write. Older ones that have not started are skipped. */
  latest?: { text: string | null; isSent?: boolean };
  lastSent?: string | null;
}

// The queues belong to the page, so that a game that replaces a removed one waits for its writes.
const queues = new WeakMap<ScoreStore, Map<string, WriteQueue>>();

function queueOf(store: ScoreStore, name: string): WriteQueue {
  const byName = queues.get(store) ?? new Map<string, WriteQueue>();
  queues.set(store, byName);
  if (!byName.has(name)) byName.set(name, { tail: Promise.resolve() });
  return byName.get(name)!;
}

/** A slot in a store. It writes one text at a time, so that a slow store cannot end up with an older game. */
export function storeSlot(
  environment: Environment,
  store: ScoreStore,
  key: string,
  player: string,
): SaveSlot {
  const name = progressKey(key, player);
  const queue = queueOf(store, name);
  const isLocal = store === environment.local.store;
  const isShared = store !== environment.memory.store && !!store.saveProgress && !!store.loadProgress;

  async function send(write: NonNullable<WriteQueue['latest']>): Promise<void> {
    if (write !== queue.latest || write.isSent) return;
    write.isSent = true;
    queue.lastSent = write.text;
    await store.saveProgress?.(key, player, write.text);
    if (isShared && !isLocal) environment.announceWrite(name);
    // This write timed out, and may have landed on top of a newer one.
    if (write !== queue.latest && queue.latest.isSent) save(queue.latest.text).catch(() => {});
  }

  function save(text: string | null): Promise<void> {
    const write = (queue.latest = { text });
    const earlier = queue.tail;
    const sent = earlier.then(() => send(write));
    queue.tail = earlier.then(() => withTimeout(sent, STORE_TIMEOUT_MS)).catch(() => {});
    return sent;
  }

  return {
    sharedKey: isShared ? name : undefined,
    save,
    load: () => queue.tail.then(async () => (await store.loadProgress?.(key, player)) || null),
    peek: isLocal ? () => environment.local.storage.get(name) : undefined,
    wasWrittenHere: (text) => text === queue.lastSent,
    writes: () => queue.tail,
    flush: () => void (queue.latest && send(queue.latest).catch(() => {})),
  };
}
