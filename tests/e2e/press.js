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
    await handle.click();
    await frame.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }
}
