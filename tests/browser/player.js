import { emulateMedia, sendKeys, sendMouse, setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import './shuffle.js';

export const pause = (ms) => new Promise((done) => setTimeout(done, ms));
/** A key that comes sooner after a result is taken for the second half of a double press. */
export const outlastDoublePress = () => pause(450);
export const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

export async function until(check, what = String(check)) {
  for (let tries = 0; tries < 600 && !check(); tries++) await pause(20);
  if (!check()) throw new Error(`It never happened: ${what}`);
  await painted();
}

export const loadScript = (src) =>
  new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror })),
  );

const stage = document.body.appendChild(document.createElement('main'));

const { fetch: realFetch } = window;

beforeEach(async () => {
  window.fetch = realFetch;
  stage.replaceChildren();
  await painted();
  localStorage.clear();
  await setViewport({ width: 650, height: 666 });
  await emulateMedia({ reducedMotion: 'reduce', colorScheme: 'light' });
});

/** A real click in the middle of an element. */
export async function click(element) {
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  await sendMouse({ type: 'click', position: [Math.round(x + width / 2), Math.round(y + height / 2)] });
  await painted();
}

/** An element as a player meets it: by its parts and the names of its buttons. */
export function meet(element) {
  const root = () => element.shadowRoot;
  const game = {
    element,
    events: [],
    all: (selector) => [...root().querySelectorAll(selector)],
    parts: (name) => game.all(`[part~="${name}"]`),
    text: (part) =>
      (part ? game.parts(part)[0] : root()).textContent
        .replace(/[\u2068\u2069]/g, '')
        .replace(/\s+/g, ' ')
        .trim(),
    wall: () =>
      game
        .parts('tile')
        .map((tile) => tile.textContent || '_')
        .join(''),
    button: (name) => game.all('button').find((button) => button.textContent.trim() === name),
    focused: () => root().activeElement,
    heard: () => root().querySelector('[aria-live]').textContent,
    details: (kind) => game.events.filter(({ type }) => type === `game-${kind}`).map(({ detail }) => detail),
    async press(...names) {
      for (const name of names) {
        await until(() => game.button(name), `a button named ${name} in: ${game.text()}`);
        await click(game.button(name));
      }
    },
    async type(text) {
      await sendKeys({ type: text });
      await painted();
    },
    async key(press) {
      await sendKeys({ press });
      await painted();
    },
    async spin() {
      const before = game.details('move').length;
      await game.press('Spin');
      await until(() => game.details('move').length > before);
    },
    async hurl(name) {
      const before = game.details('move').length;
      await game.press(name);
      await until(() => game.details('move').length > before);
    },
    async set(attributes) {
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      await painted();
    },
  };
  for (const kind of ['start', 'move', 'end', 'quit', 'error'])
    element.addEventListener(`game-${kind}`, (event) => game.events.push(event));
  return game;
}

export async function mount(tag, attributes = {}, properties = {}) {
  const game = meet(Object.assign(document.createElement(tag), properties));
  for (const [name, value] of Object.entries(attributes)) game.element.setAttribute(name, value);
  stage.append(game.element);
  await until(() => game.all('.frame').length);
  return game;
}

/** Takes the element away and mounts its like, as a reload would. */
export function reload({ element }, changes = {}) {
  element.remove();
  const attributes = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  return mount(element.localName, { ...attributes, ...changes });
}

export const wheel = (attributes, properties) =>
  mount(
    'wheel-of-fortune',
    { phrases: 'banana split | A dessert', wedges: '500', ...attributes },
    properties,
  );
export const blanks = (attributes, properties) =>
  mount(
    'fill-blanks',
    {
      phrases: 'tiger | Has stripes\nowl | Hoots',
      player: 'Ada',
      autostart: '',
      'in-order': '',
      ...attributes,
    },
    properties,
  );

/** Spins another wheel until it lands. By then, any spin or throw that began earlier would have ended. */
export async function outlastSpin() {
  const other = await wheel({ storage: 'memory', 'storage-key': crypto.randomUUID() });
  other.button('Spin').click();
  await until(() => other.details('move').length);
  other.element.remove();
}

/** Keeps back every request, and gives the function that lets them go. */
export function holdRequests() {
  let release;
  const released = new Promise((done) => (release = done));
  window.fetch = (...args) => released.then(() => realFetch(...args));
  return release;
}

export async function expectAccessible(element) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  const { violations } = await window.axe.run(element, { runOnly: tags });
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    ),
  ).to.eql([]);
}

/** Gives a file input a file, as the file dialog would. */
export async function chooseFile(input, content) {
  const transfer = new DataTransfer();
  const file = new File([content], 'file.txt');
  const read = new Promise((done) => {
    for (const way of ['text', 'arrayBuffer']) file[way] = () => File.prototype[way].call(file).finally(done);
  });
  transfer.items.add(file);
  input.files = transfer.files;
  input.dispatchEvent(new Event('change'));
  await read;
  await painted();
}

/** The text of the file that an action downloads. */
export async function downloaded(action) {
  const { click: realClick } = HTMLAnchorElement.prototype;
  const download = new Promise((done) => {
    HTMLAnchorElement.prototype.click = function () {
      done(fetch(this.href).then((response) => response.text()));
    };
  });
  await action();
  return download.finally(() => (HTMLAnchorElement.prototype.click = realClick));
}
