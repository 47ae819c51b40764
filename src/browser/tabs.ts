/** What happened around the page. */
export type TabNews =
  /** Another tab wrote the item with this key. */
  | { type: 'WRITTEN_ELSEWHERE'; key: string }
  /** The page is visible again, and may have missed such news. */
  | { type: 'PAGE_SHOWN' }
  | { type: 'PAGE_LEAVING' }
  | { type: 'BACK_ONLINE' };

let channel: BroadcastChannel | undefined;

/** One channel serves the whole page, so that a page never hears itself. */
function tabChannel(): BroadcastChannel | undefined {
  try {
    return (channel ??= new BroadcastChannel('classroom-games'));
  } catch {
    return undefined;
  }
}

/** Tells this site's other tabs of a write to a custom store. `localStorage` tells them by itself. */
export const announceWrite = (key: string): void => tabChannel()?.postMessage(key);

/** Reports the news until the returned function is called. */
export function watchTabs(report: (news: TabNews) => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const written = (key: unknown): void => report({ type: 'WRITTEN_ELSEWHERE', key: String(key) });
  addEventListener('storage', ({ key }) => written(key), { signal });
  tabChannel()?.addEventListener('message', ({ data }) => written(data), { signal });
  document.addEventListener('visibilitychange', () => document.hidden || report({ type: 'PAGE_SHOWN' }), {
    signal,
  });
  addEventListener('pagehide', () => report({ type: 'PAGE_LEAVING' }), { signal });
  addEventListener('online', () => report({ type: 'BACK_ONLINE' }), { signal });
  return () => listening.abort();
}
