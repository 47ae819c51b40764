// Runs first in each page of the contract suite, as a classic script, and plays the games there.
{
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  const nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

  async function until(check) {
    for (let tries = 0; tries < 750; tries++) {
      if (check()) return check();
      await pause(20);
    }
    throw new Error(`It never happened: ${check}`);
  }

  const all = (game, selector) => [...(game.shadowRoot?.querySelectorAll(selector) ?? [])];
  const button = (game, name) =>
    all(game, 'button:not([aria-disabled])').find(({ textContent }) => textContent === name);
  async function press(game, name) {
    (await until(() => button(game, name))).click();
    // A player sees the result of a press before making the next.
    await nextFrame();
  }

  // The site puts each game's `shortGame` from the registry before this script.
  const { SHORT_GAMES } = window;
  const propertiesOf = (tag) => ({ player: 'Ada', storage: 'memory', ...SHORT_GAMES[tag].properties });

  const probe = (window.probe = {
    pause,
    nextFrame,
    until,
    all,
    button,
    faults: [],
    warnings: [],
    events: [],
    press,
    propertiesOf,
    TAGS: Object.keys(SHORT_GAMES),
    games: () => [...document.querySelectorAll(probe.TAGS.join())],
    wall: (game) =>
      all(game, '[part=tile]')
        .map(({ textContent }) => textContent || '_')
        .join(''),
    count: (type, game) =>
      probe.events.filter((event) => event.type === type && (!game || event.target === game)).length,
    firstButton: (game) => until(() => button(game, SHORT_GAMES[game.localName].buttons[0])),

    /** Plays to the end, doing `midway` just after the first press, and gives the tag of the game that ended. */
    async play(game, midway) {
      const ended = new Promise((done) =>
        game.addEventListener('game-end', ({ detail }) => done(detail.game)),
      );
      const [first, ...rest] = SHORT_GAMES[game.localName].buttons;
      await press(game, first);
      await midway?.(game);
      for (const name of rest) await press(game, name);
      return ended;
    },

    async playAll(midway) {
      await until(() => probe.games().length);
      return {
        ended: await Promise.all(probe.games().map((game) => probe.play(game, midway))),
        faults: probe.faults,
      };
    },

    /** Plays other games to their ends and takes them away. By then, any like timer that was set earlier has fired. */
    async playOthers(tags) {
      const others = tags.map((tag) =>
        Object.assign(document.createElement(tag), propertiesOf(tag), { storageKey: 'other' }),
      );
      document.body.append(...others);
      await Promise.all(others.map((game) => probe.play(game)));
      for (const game of others) game.remove();
      probe.events = probe.events.filter(({ target }) => !others.includes(target));
    },

    async middleOf(element) {
      // Firefox scrolls to the caret in the frame after typing, which would undo this scroll.
      await nextFrame();
      element.scrollIntoView({ block: 'center' });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    },
  });

  for (const type of ['game-start', 'game-move', 'game-end', 'game-error'])
    addEventListener(type, ({ target }) => probe.events.push({ type, target }));
  addEventListener('error', ({ message }) => probe.faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => probe.faults.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) =>
    probe.faults.push(violatedDirective),
  );
  addEventListener('submit', (event) => probe.faults.push(event.preventDefault() ?? 'submit'));
  console.error = (...parts) => probe.faults.push(parts.join(' '));
  console.warn = (...parts) => probe.warnings.push(parts.join(' '));
  if (location.hash === '#report') probe.playAll().then((result) => parent.postMessage(result, '*'));
}
