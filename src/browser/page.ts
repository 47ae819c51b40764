/** The `lang` of an element or of the nearest one around it, through shadow roots too. */
export function inheritedLang(element: Element | undefined): string {
  if (!element) return '';
  return (
    element.closest('[lang]')?.getAttribute('lang') ??
    inheritedLang((element.getRootNode() as ShadowRoot).host)
  );
}

/** Whether the page's inline, deferred and module scripts have all run. */
export function haveScriptsRun(): boolean {
  if (document.readyState !== 'interactive') return document.readyState === 'complete';
  // The state is "interactive" both before and after the deferred scripts.
  const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return !!timing?.domContentLoadedEventEnd;
}

/** Calls back once those scripts, and their `DOMContentLoaded` listeners, have run. */
export function afterScripts(callback: () => void): void {
  const listening = new AbortController();
  // Some frames have no timing entry, so `DOMContentLoaded` may be over already.
  for (const type of ['DOMContentLoaded', 'load']) {
    addEventListener(type, () => listening.abort(setTimeout(callback)), { signal: listening.signal });
  }
}
