import { emulateMedia, setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { createActor, createMachine } from '/node_modules/xstate/dist/xstate.esm.js';
import {
  blanks,
  chooseFile,
  downloaded,
  expectAccessible,
  loadScript,
  mount,
  painted,
  pause,
  until,
  wheel,
} from './player.js';

async function inspect(attributes, properties) {
  const inspector = await mount('game-inspector', attributes, properties);
  await until(() => inspector.parts('state').length);
  inspector.active = () =>
    inspector
      .parts('active')
      .map((state) => state.querySelector('text').textContent)
      .join('.');
  inspector.log = () => inspector.parts('entry').map(({ textContent }) => textContent);
  return inspector;
}

const overlap = (a, b) =>
  a.left < b.right - 0.5 && b.left < a.right - 0.5 && a.top < b.bottom - 0.5 && b.top < a.bottom - 0.5;

function expectWholeChart(inspector, machine) {
  const nodesOf = (node) => Object.values(node.states).flatMap((child) => [child, ...nodesOf(child)]);
  const nodes = nodesOf(machine.root);
  expect(inspector.parts('state').map(({ dataset }) => dataset.id)).to.have.members(
    nodes.map(({ id }) => id),
  );
  const transitions = [machine.root, ...nodes].flatMap((node) =>
    [...node.transitions.values(), node.always ?? []].flat(),
  );
  const drawn = inspector.parts('transition');
  expect(drawn).to.have.length(transitions.length);
  for (const { source, guard, eventType } of transitions) {
    const labels = drawn
      .filter(({ dataset }) => dataset.id.startsWith(`${source.id}#`))
      .map(({ textContent }) => textContent);
    expect(labels.join())
      .to.contain(guard ?? '')
      .and.to.contain(eventType.startsWith('xstate') ? 'after' : eventType);
  }

  const boxes = (selector) =>
    inspector.all(selector).map((shape) => ({ shape, box: shape.getBoundingClientRect() }));
  const texts = boxes('.chart text');
  const labels = boxes('.label ~ text');
  const clashes = (these, those) =>
    these.flatMap((a) =>
      those
        .filter((b) => a.shape.parentNode !== b.shape.parentNode && overlap(a.box, b.box))
        .map((b) => `${a.shape.textContent} × ${b.shape.parentNode.textContent}`),
    );
  expect([...clashes(labels, texts), ...clashes(labels, boxes('.state.atomic rect, .any rect'))]).to.eql([]);
}

describe('<game-inspector>', () => {
  before(() => loadScript('/dist/browser/game-inspector.js'));
  beforeEach(() => setViewport({ width: 1280, height: 900 }));

  for (const tag of ['wheel-of-fortune', 'fill-blanks', 'rock-paper-scissors']) {
    it(`draws every state and transition of ${tag}, with no label overlapping`, async () => {
      let machine;
      await mount(tag, { id: 'game' }, { inspect: ({ actorRef }) => (machine = actorRef.logic) });
      expectWholeChart(await inspect({ for: 'game' }), machine);
    });
  }

  it('attaches in mid-game, follows play without moving, says why an event was ignored, and follows restart()', async () => {
    const game = await wheel({ id: 'game' });
    await game.spin();
    const inspector = await inspect({ for: 'game' });
    const places = () => inspector.all('.state rect').map(({ outerHTML }) => outerHTML);
    const before = places();
    expect([inspector.active(), inspector.log().length]).to.eql(['playing.choosingLetter', 2]);
    game.parts('wheel')[0].click();
    game.all('.typing input')[0].focus();
    await game.type('яn');
    expect(
      inspector
        .parts('taken')
        .map(({ textContent }) => textContent)
        .join(),
    ).to.match(/GUESS.*isHit/);
    expect(inspector.log()[2]).to.contain('Ignored: no transition here');
    expect(inspector.log()[0]).to.contain('GUESS {"letter":"n"}').and.to.contain('teams.0.money: 0 → 1000');
    expect(inspector.log()[1]).to.contain('the guard isChoosable, isNewLetter refused');
    expect([inspector.active(), places()]).to.eql(['playing.awaitingSpin', before]);
    inspector.all('[type=search]')[0].focus();
    await inspector.type('ignored');
    expect(inspector.log()).to.have.length(2);
    await game.element.restart();
    await until(() => /0 \/ 0/.test(inspector.text()));
  });

  it('rewinds the wall, holds a spin still, plays on, and records nothing', async () => {
    const game = await wheel({ id: 'game', phrases: 'nab' });
    const inspector = await inspect({ for: 'game' });
    await game.spin();
    await game.type('n');
    const stored = JSON.stringify(localStorage);
    await inspector.press('Step back');
    expect(game.wall()).to.equal('___');
    await inspector.press('Step forward');
    expect(game.wall()).to.equal('N__');
    await inspector.press('1');
    await pause(600);
    expect(inspector.active()).to.equal('playing.spinning');
    await inspector.press('Play on');
    await until(() => inspector.active() === 'playing.choosingLetter');
    await game.press('B', 'Solve', 'N', 'A', 'Check');
    expect([game.details('end').length, JSON.stringify(localStorage)]).to.eql([1, stored]);
  });

  it('drives the game with a payload, and refuses one that is broken', async () => {
    const game = await blanks({ id: 'game' });
    const inspector = await inspect({ for: 'game' });
    const stored = JSON.stringify(localStorage);
    await inspector.press('Send');
    expect([game.wall(), JSON.stringify(localStorage)]).to.eql(['___E_', stored]);
    Object.assign(inspector.all('[aria-label^=Payload]')[0], { value: '{"letter": 5}' }).dispatchEvent(
      new Event('input'),
    );
    await inspector.press('Send');
    expect(inspector.all('[role=alert]')[0].textContent).to.contain('would crash the machine');
  });

  it('exports only the entries played, and an import replays them to the same end', async () => {
    const game = await mount('fill-blanks', {
      id: 'game',
      player: 'Ada',
      autostart: '',
      category: 'Fruits',
      rounds: '2',
      misses: '26',
    });
    const inspector = await inspect({ for: 'game' });
    for (const next of ['Next', 'Instructions']) {
      game.parts('keyboard')[0].focus();
      await game.type('abcdefghijklmnopqrstuvwxyz');
      await game.press(next);
    }
    await game.press('Back');
    const file = await downloaded(() => inspector.press('Export game'));
    expect(JSON.parse(file).list.entries.map(({ answer }) => answer)).to.eql(
      game.details('end')[0].items.map(({ answer }) => answer),
    );

    const other = await blanks({ id: 'other' });
    await inspector.set({ for: 'other' });
    await chooseFile(inspector.all('[type=file]')[0], file.slice(0, 99));
    expect([other.wall(), inspector.all('[role=alert]')[0].textContent]).to.satisfy(
      ([wall, error]) => wall === '_____' && /not an exported game/.test(error),
    );
    await chooseFile(inspector.all('[type=file]')[0], file);
    expect(['review', 'message', 'wall'].map(other.text)).to.eql(
      ['review', 'message', 'wall'].map(game.text),
    );
  });

  it('draws the host machine, follows it, and masks the list there too', async () => {
    const game = await wheel({ id: 'game' });
    const inspector = await inspect({ for: 'game' });
    await inspector.press('Show the host machine');
    await until(() => inspector.active() === 'attached.ready.playing');
    await game.set({ phrases: 'banana bread', turns: 'many' });
    expect(inspector.active()).to.equal('attached.failed');
    expect(inspector.element.shadowRoot.innerHTML).not.to.contain('banana');
  });

  it('masks the answer until it is asked for', async () => {
    await wheel({ id: 'game' });
    const inspector = await inspect({ for: 'game' });
    expect(inspector.element.shadowRoot.innerHTML).not.to.contain('banana');
    await inspector.press('Show answers');
    expect(inspector.text()).to.contain('banana split');
  });

  it('shows any other actor, keeps its log bounded, and exports its chart', async () => {
    const machine = createMachine({
      id: 'lamp',
      initial: 'on',
      states: {
        on: {
          type: 'parallel',
          on: { BREAK: 'broken', RESET: { target: 'on', reenter: true } },
          states: {
            hue: {
              initial: 'red',
              states: { red: { on: { '<TAP>': 'red', UP: '#lamp.on' }, after: { 90000: 'blue' } }, blue: {} },
            },
            fan: {},
          },
        },
        broken: { type: 'final' },
      },
    });
    const actor = createActor(machine).start();
    const inspector = await inspect({}, { actor });
    expectWholeChart(inspector, machine);
    for (let tap = 0; tap < 300; tap++) actor.send({ type: '<TAP>' });
    actor.send({ type: 'BREAK' });
    await painted();
    expect([inspector.active(), inspector.log().length, inspector.all('.final rect').length]).to.eql([
      'broken',
      200,
      2,
    ]);
    const svg = new DOMParser().parseFromString(
      await downloaded(() => inspector.press('Export SVG')),
      'image/svg+xml',
    );
    expect([svg.querySelector('parsererror'), svg.documentElement.textContent.includes('<TAP>')]).to.eql([
      null,
      true,
    ]);
    expect(await downloaded(() => inspector.press('Export Mermaid'))).to.match(
      /^stateDiagram-v2[^]*state "red" as (s\d)[^]*\1 --> \1: #60;TAP#62;/,
    );
  });

  it('pans, zooms and fits by keyboard, and passes axe in both schemes', async () => {
    const game = await blanks({ id: 'game' });
    await game.press('T', 'T');
    const inspector = await inspect({ for: 'game', 'color-scheme': 'auto' });
    const [chart] = inspector.parts('chart');
    const views = [chart.getAttribute('viewBox')];
    chart.focus();
    for (const key of ['+', 'ArrowRight', '0'])
      views.push(await inspector.key(key).then(() => chart.getAttribute('viewBox')));
    expect([new Set(views).size, views[3]]).to.eql([3, views[0]]);
    await inspector.press('Step back');
    for (const colorScheme of ['light', 'dark'])
      await emulateMedia({ colorScheme }).then(() => expectAccessible(inspector.element));
  });
});
