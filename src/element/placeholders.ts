const EVENTS = ['game-start', 'game-move', 'game-end', 'game-quit', 'game-error'];

/** Puts a game in place of each `<div data-classroom-game="tag">`, for editors that delete tags they do not know. */
export function fillPlaceholders(tags: string[]): void {
  const selector = tags.map((tag) => `[data-classroom-game="${tag}"]`).join();

  function fill(placeholder: Element): void {
    // Another copy of the script may have come first.
    if (!placeholder.isConnected) return;
    const game = document.createElement(placeholder.getAttribute('data-classroom-game')!);
    const known = (game.constructor as { observedAttributes?: string[] }).observedAttributes ?? [];
    for (const { name, value } of Array.from(placeholder.attributes)) {
      // Only the game's own attributes lose their prefix: `data-onclick` must not become a handler.
      const bare = name.replace(/^data-/, '');
      if (known.includes(bare) || /^(id|class|lang|dir|hidden)$/.test(bare)) game.setAttribute(bare, value);
    }
    // A script that ran before this one may have set properties on the div, and may be listening to it.
    for (const [name, value] of Object.entries<unknown>(placeholder as never))
      if (name in game) Object.assign(game, { [name]: value });
    for (const type of EVENTS)
      game.addEventListener(type, (event) => placeholder.dispatchEvent(new CustomEvent(type, event)));
    game.style.cssText = (placeholder as HTMLElement).style.cssText;
    const takeChildren = (): void => game.append(...Array.from(placeholder.childNodes));
    takeChildren();
    // The parser may not have reached the div's children yet.
    if (document.readyState === 'loading')
      new MutationObserver(takeChildren).observe(placeholder, { childList: true });
    placeholder.replaceWith(game);
  }

  const fillWithin = (root: ParentNode): void => root.querySelectorAll(selector).forEach(fill);
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => Array.from(addedNodes))) {
      if (!(node instanceof Element)) continue;
      if (node.matches(selector)) fill(node);
      else fillWithin(node);
    }
  }).observe(document, { childList: true, subtree: true });
  fillWithin(document);
}
