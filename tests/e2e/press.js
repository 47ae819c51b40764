/** A real click on each named button or label, in a page or in the game inside it, once it can be pressed. */
export async function press(frame, ...names) {
  for (const name of names) {
    const handle = await frame.waitForFunction(
      (name) =>
        [document, ...[...document.querySelectorAll('*')].flatMap(({ shadowRoot }) => shadowRoot ?? [])]
          .flatMap((root) => [
            ...root.querySelectorAll('button:not([aria-disabled=true]), label b, label.tick, summary'),
          ])
          .find(({ textContent }) => textContent.trim() === name),
      { timeout: 15_000 },
      name,
    );
    // Puppeteer takes what is under the builder's toolbar to be in view.
    await handle.evaluate((element) => {
      const toolbar = document.querySelector('game-builder .toolbar');
      const isUnder = element.getBoundingClientRect().top < toolbar?.getBoundingClientRect().bottom;
      if (isUnder && !toolbar.contains(element)) element.scrollIntoView({ block: 'center' });
    });
    await handle.click();
    await frame.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }
}
