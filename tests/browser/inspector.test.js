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
  outlastSpin,
  painted,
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
  inspector.alert = () => inspector.all('[role=alert]')[0].textContent;
  const choose = (selector, value, type) => {
    Object.assign(inspector.all(selector)[0], { value }).dispatchEvent(new Event(type));
    return painted();
  };
  inspector.choose = (event) => choose('[aria-label=Event]', event, 'change');
  inspector.restore = (at) => choose('.others', at, 'change');
  inspector.fold = (id) => choose('.fold', id, 'change');
  inspector.send = async (event, payload) => {
    await inspector.choose(event);
    if (payload) await choose('[aria-label^=Payload]', payload, 'input');
    await inspector.press('Send');
  };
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
      .to.contain(guard?.type ? `${guard.type}(${guard.params})` : (guard ?? ''))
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
    await outlastSpin();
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
    expect(inspector.alert()).to.contain('“letter” must be a text');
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

  it('draws the host machine beside the game’s, says why a game cannot start, and masks the list there too', async () => {
    const game = await wheel({ id: 'game' });
    const inspector = await inspect({ for: 'game' });
    expect(inspector.all('.machine').map(({ textContent }) => textContent)).to.include.members([
      'game playing.awaitingSpin',
      'session active.playing',
      'savedGame idle',
      'platform unused',
    ]);
    await inspector.press('host attached.running');
    await until(() => inspector.active() === 'playing.awaitingSpin.attached.running');
    await game.set({ phrases: 'banana bread', turns: 'many' });
    expect(inspector.active()).to.equal('attached.failed');
    expect(inspector.text()).to.match(/cannot start \(bad-attribute\).*“turns”/);
    expect(inspector.element.shadowRoot.innerHTML).not.to.contain('banana');
  });

  it('opens with labels that can be read, keeps the active state in view, and folds a state', async () => {
    await setViewport({ width: 1000, height: 650 });
    const game = await wheel({ id: 'game', phrases: 'n' });
    const inspector = await inspect({ for: 'game' });
    const [chart] = inspector.parts('chart');
    const isInView = () => {
      const [view, state] = [chart, inspector.parts('active').at(-1)].map((one) =>
        one.getBoundingClientRect(),
      );
      return (
        state.top >= view.top &&
        state.bottom <= view.bottom &&
        state.left >= view.left &&
        state.right <= view.right
      );
    };
    await until(isInView);
    expect(15 * chart.getScreenCTM().a).to.be.at.least(11);
    expect(inspector.element.offsetHeight).to.be.at.most(650);
    await game.spin();
    await game.type('n');
    expect([inspector.active(), isInView()]).to.eql(['finished', true]);
    const count = inspector.parts('state').length;
    await game.press('Play again');
    await inspector.fold('wheel.playing');
    await until(() => inspector.active() === 'playing …');
    expect([inspector.parts('state').length < count - 5, isInView()]).to.eql([true, true]);
    await inspector.fold('wheel.playing');
    expect(inspector.parts('state')).to.have.length(count);
  });

  it('loses no history to an ignored key, an export or another move, while rewound', async () => {
    const game = await blanks({ id: 'game', misses: '9' });
    const inspector = await inspect({ for: 'game' });
    await game.press('T', 'X', 'Y', 'Z');
    await inspector.press('2');
    game.parts('keyboard')[0].focus();
    await game.type('t7');
    expect([inspector.text().match(/\d \/ \d/)[0], inspector.alert()]).to.eql([
      '2 / 4',
      'GUESS changes nothing here, so the game stays at this step.',
    ]);
    const file = await downloaded(() => inspector.press('Export game'));
    await game.press('I');
    expect([inspector.text().includes('3 / 3'), inspector.alert()]).to.eql([true, '']);
    await inspector.press('Step back');
    await game.press('G');
    await inspector.press('Back to the page’s game');
    await inspector.set({ for: 'missing' });
    await inspector.set({ for: 'game' });
    await game.press('Continue');
    const others = inspector.all('.others option').map(({ textContent }) => textContent);
    expect(others.slice(1)).to.eql(['3 steps, to GUESS G', '3 steps, to GUESS I', '4 steps, to GUESS Z']);
    await inspector.restore('2');
    expect([inspector.text().includes('4 / 4'), game.wall()]).to.eql([true, 'T____']);
    await chooseFile(inspector.all('[type=file]')[0], file);
    expect(inspector.text()).to.contain('2 / 4');
  });

  it('plays an imported game on with the page’s list, or says where its record ends, and marks its events', async () => {
    const options = { phrases: 'ab\ncd\nef', 'in-order': '' };
    const game = await blanks({ id: 'game', ...options });
    const inspector = await inspect({ for: 'game' });
    await game.press('A');
    const file = await downloaded(() => inspector.press('Export game'));
    await chooseFile(inspector.all('[type=file]')[0], file);
    await game.press('B', 'Next', 'C', 'D', 'Next', 'E', 'F');
    expect([
      game.details('move')[0].inspected,
      game.details('move')[1].inspected,
      game.details('end')[0].inspected,
    ]).to.eql([undefined, true, true]);

    const other = await blanks({ id: 'other' });
    await inspector.set({ for: 'missing other' });
    for (const damage of [{ alphabet: {} }, { entries: [] }]) {
      const whole = JSON.parse(file);
      await chooseFile(
        inspector.all('[type=file]')[0],
        JSON.stringify({ ...whole, list: { ...whole.list, ...damage } }),
      );
      expect([other.wall(), inspector.alert().endsWith('Export the game again.')]).to.eql(['_____', true]);
    }
    await chooseFile(inspector.all('[type=file]')[0], file);
    await other.press('B', 'Next');
    expect([other.wall(), inspector.alert().slice(0, 21)]).to.eql(['AB', 'The record ends here.']);
    await inspector.press('Back to the page’s game');
    await until(() => other.wall() === '_____');
    await inspector.set({ for: 'missing' });
    expect(inspector.text()).to.contain('has the id “missing”.');
  });

  for (const [tag, attributes] of [
    ['wheel-of-fortune', { teams: 'A, B', lang: 'ru', phrases: 'сова' }],
    ['fill-blanks', { learn: '' }],
    [
      'fill-blanks',
      { autostart: '', player: 'Ada', phrases: 'cat,Pets\nowl,Birds', columns: 'answer,category' },
    ],
    ['rock-paper-scissors', {}],
  ]) {
    it(`offers a valid payload for each event of ${tag} ${Object.keys(attributes)}`, async () => {
      const game = await mount(tag, { id: 'game', ...attributes });
      const inspector = await inspect({ for: 'game' });
      for (const { value } of inspector.all('[aria-label=Event] option')) {
        await inspector.send(value);
        // With nothing to undo or explain, these two are refused whatever their payload.
        expect(inspector.alert(), value).to.match(/UNDO|WHY/.test(value) ? /guard|^$/ : /^$/);
        await game.element.restart();
        await until(() => !/changed by the inspector/.test(game.text()));
      }
    });
  }

  it('changes nothing for a bad payload or a damaged import', async () => {
    const game = await mount('rock-paper-scissors', { id: 'game' });
    const inspector = await inspect({ for: 'game' });
    const file = JSON.parse(await downloaded(() => inspector.press('Export game')));
    const before = [game.text(), inspector.log()];
    for (const [event, payload, said] of [
      ['TALLY', '{"tally":null}', '“tally” must be an object'],
      ['TALLY', '{"tally":{"wins":"1"}}', '“tally.wins” must be a number'],
      ['RESUME', '{}', '“saved” must be an object'],
      ['RESUME', '{"saved":{}}', '“saved” must be a saved game'],
      ['THROW', '{"choice":"banana"}', 'the guard isThrow refused'],
    ]) {
      await inspector.send(event, payload);
      expect(inspector.alert()).to.contain(said);
    }
    await chooseFile(
      inspector.all('[type=file]')[0],
      JSON.stringify({ ...file, events: [{ type: 'TALLY' }] }),
    );
    expect(inspector.alert()).to.contain('Step 1 of the file is damaged');
    expect([game.text(), inspector.log()]).to.eql(before);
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
    const [frame, whole] = [chart, inspector.all('.state rect')[0]].map((one) => one.getBoundingClientRect());
    expect([new Set(views).size, whole.top >= frame.top && whole.bottom <= frame.bottom]).to.eql([4, true]);
    await inspector.press('Step back');
    for (const colorScheme of ['light', 'dark'])
      await emulateMedia({ colorScheme }).then(() => expectAccessible(inspector.element));
  });

  it('pans by a finger that does not say how far it has moved, as on iOS', async () => {
    await blanks({ id: 'game' });
    const inspector = await inspect({ for: 'game' });
    await inspector.press('Zoom in', 'Zoom in', 'Zoom in');
    const [chart] = inspector.parts('chart');
    const moveTo = async (clientY, buttons) => {
      chart.dispatchEvent(new PointerEvent('pointermove', { isPrimary: true, clientY, buttons }));
      await painted();
      return chart.viewBox.baseVal.y;
    };
    const before = await moveTo(100, 0);
    expect(await moveTo(80, 1)).to.be.above(before);
  });
});
