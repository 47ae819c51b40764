/** What happened around the page. */
export type TabNews =
  /** Another tab, or another game on this page, wrote the items whose keys start with this one. */
  | { type: 'WRITTEN_ELSEWHERE'; key: string }
  /** The page is visible again, and may have missed such news. */
  | { type: 'PAGE_SHOWN' }
  | { type: 'PAGE_HIDDEN' }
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

const watchers = new Set<(key: string) => void>();

/** Tells this site's other tabs of a write, and with `isForPage`, every game on this page too. */
export function announceWrite(key: string, isForPage?: boolean): void {
  tabChannel()?.postMessage(key);
  if (isForPage) queueMicrotask(() => watchers.forEach((written) => written(key)));
}

/** Reports the news until the returned function is called. */
export function watchTabs(report: (news: TabNews) => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const written = (key: unknown): void => report({ type: 'WRITTEN_ELSEWHERE', key: String(key) });
  watchers.add(written);
  addEventListener('storage', ({ key }) => written(key), { signal });
  tabChannel()?.addEventListener('message', ({ data }) => written(data), { signal });
  document.addEventListener(
    'visibilitychange',
    () => report({ type: document.hidden ? 'PAGE_HIDDEN' : 'PAGE_SHOWN' }),
    {
      signal,
    },
  );
  addEventListener('pagehide', () => report({ type: 'PAGE_LEAVING' }), { signal });
  addEventListener('online', () => report({ type: 'BACK_ONLINE' }), { signal });
  return () => listening.abort(watchers.delete(written));
}
