import { withTimeout } from '../../browser/with-timeout';
import type { ScoreStore } from '../../scores/store';
import { progressKey } from '../../scores/stores';
import type { Environment } from '../environment';
import { STORE_TIMEOUT_MS } from '../retrying';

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
  /** Whether this page wrote the text. */
  wasWrittenHere?(text: string | null): boolean;
  /** Sends a write that is still waiting for its turn, because the page is closing. */
  flush?(): void;
}

interface Write {
  store: ScoreStore;
  text: string | null;
  isSent?: boolean;
}

interface WriteQueue {
  tail: Promise<unknown>;
  /** The newest write. Older ones to the same store that have not started are skipped. */
  latest?: Write;
  /** The texts of this page that the slot may hold: the last that landed, and any sent since. */
  sent: (string | null)[];
}

// The queues belong to the page, so that a game that replaces a removed one waits for its writes.
// Custom stores share theirs, since two store objects may have one server behind them.
const queues = new WeakMap<object, Map<string, WriteQueue>>();

function queueOf(owner: object, name: string): WriteQueue {
  const byName = queues.get(owner) ?? new Map<string, WriteQueue>();
  queues.set(owner, byName);
  if (!byName.has(name)) byName.set(name, { tail: Promise.resolve(), sent: [] });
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
  const isLocal = store === environment.local.store;
  const isCustom = !isLocal && store !== environment.memory.store;
  const queue = queueOf(isCustom ? environment : store, name);

  async function send(write: Write): Promise<void> {
    if (write.isSent || (write !== queue.latest && write.store === queue.latest!.store)) return;
    write.isSent = true;
    queue.sent.push(write.text);
    await write.store.saveProgress?.(key, player, write.text);
    if (write === queue.latest) queue.sent = [write.text];
    if (isCustom) environment.announceWrite(name);
    // This write timed out, and may have landed on top of a newer one.
    if (write.text !== queue.latest!.text && queue.latest!.isSent)
      enqueue({ ...queue.latest!, isSent: false }).catch(() => {});
  }

  function enqueue(write: Write): Promise<void> {
    const earlier = queue.tail;
    const sent = earlier.then(() => send(write));
    queue.latest = write;
    queue.tail = earlier.then(() => withTimeout(sent, STORE_TIMEOUT_MS)).catch(() => {});
    return sent;
  }

  return {
    sharedKey: isLocal || (isCustom && store.saveProgress && store.loadProgress) ? name : undefined,
    save: (text) => enqueue({ store, text }),
    load: () => queue.tail.then(async () => (await store.loadProgress?.(key, player)) || null),
    peek: isLocal ? () => environment.local.storage.get(name) : undefined,
    wasWrittenHere: (text) => queue.sent.includes(text),
    flush: () => void (queue.latest && send(queue.latest).catch(() => {})),
  };
}
