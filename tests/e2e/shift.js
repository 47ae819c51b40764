/** The sum of a page's layout shifts so far, as Chromium scores them. One inside a game has no node, and is left out. */
export const layoutShift = (page) =>
  page.evaluate(async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer
      .takeRecords()
      .filter(({ sources }) => sources.some(({ node }) => node))
      .reduce((sum, { value }) => sum + value, 0);
  });

/** Waits until the page has been painted, since only what was painted can shift. */
export const firstPaint = (page) =>
  page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length);
