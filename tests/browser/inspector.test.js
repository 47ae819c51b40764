import { emulateMedia, setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { createActor, createMachine } from '/node_modules/xstate/dist/xstate.esm.js';
import {
  blanks,
  chooseFile,
  click,
  downloaded,
  expectAccessible,
  holdRequests,
  loadScript,
  meet,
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
  inspector.machines = () => inspector.all('.machine').map(({ textContent }) => textContent);
  inspector.slideTo = (step) => choose('[type=range]', step, 'input');
  inspector.drawn = () => until(() => inspector.parts('chart')[0]?.ariaBusy === 'false');
  inspector.import = (text) => chooseFile(inspector.all('[type=file]')[0], text);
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

  it('shows the chosen machine alone, says why a game cannot start, and masks the list there too', async () => {
    const game = await wheel({ id: 'game' });
    const inspector = await inspect({ for: 'game' });
    expect(inspector.machines().slice(0, 3)).to.eql(['game awaitingSpin', 'host running', 'session playing']);
    expect(inspector.machines()).to.include.members(['savedGame idle', 'platform unused']);
    await inspector.press('session playing');
    await until(() => inspector.active() === 'active.playing');
    await game.set({ turns: '4' });
    await game.spin();
    expect(inspector.log().join()).to.contain('PRESS {"event":{"type":"SPIN"}}');
    await inspector.press('host running', 'host running');
    await until(() => inspector.active() === 'attached.running');
    expect(inspector.parts('chart')).to.have.length(1);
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

  it('keeps the active branch open and the others folded after Fit, until a fold or Show all', async () => {
    const game = await mount('fill-blanks', { id: 'game', phrases: 'owl', player: 'Ada' });
    const inspector = await inspect({ for: 'game' });
    const names = () => inspector.parts('state').map((state) => state.querySelector('text').textContent);
    const all = names();
    await inspector.press('Fit').then(inspector.drawn);
    expect(names()).to.include.members(['settingUp', 'menu', 'playing …']);
    await game.press('Play', 'O').then(inspector.drawn);
    expect([inspector.active(), names().includes('menu')]).to.eql(['playing.word.guessing', false]);
    const labels = (part) =>
      inspector
        .parts(part)
        .map((one) => one.textContent)
        .join();
    expect(labels('transition')).to.match(/GUESS \[\w+\] → judging/);
    expect(labels('taken')).to.contain('isAskedBy(guess)');
    await click(inspector.all('[data-fold^=rest]')[0]).then(inspector.drawn);
    expect(names()).to.include.members(['settingUp …', 'studying', 'spelling']);
    await inspector.press('Show all').then(inspector.drawn);
    expect(names()).to.eql(all);
  });

  it('scrolls the log to the step shown, however far back, and otherwise leaves it alone', async () => {
    const game = await blanks({ id: 'game' });
    const inspector = await inspect({ for: 'game' });
    const file = JSON.parse(await downloaded(() => inspector.press('Export game')));
    const events = Array(450).fill({ type: 'NAME', name: 'Ada' });
    await inspector.import(JSON.stringify({ ...file, events }));
    const [log] = inspector.parts('log');
    for (const step of [449, 380, 120, 1, 0, 450]) {
      await inspector.slideTo(step);
      const [now] = inspector.all('[aria-current=step]');
      const [view, box] = [log, now].map((one) => one.getBoundingClientRect());
      expect([now.firstChild.textContent, box.top >= view.top - 1, box.bottom <= view.bottom + 1]).to.eql([
        String(step),
        true,
        true,
      ]);
      expect([inspector.log().length, !!inspector.parts('taken').length]).to.eql([200, step > 0]);
    }
    expect(inspector.text()).to.contain('251–450 of 450');
    log.scrollTop = 500;
    await game.press('Not you?');
    expect(log.scrollTop).to.equal(500);
  });

  for (const [fault, attributes, code] of [
    ['a list that is missing', { src: '/status/404' }, 'list-'],
    ['an empty list', { phrases: '', lang: 'ru' }, 'list-'],
    ['a bad attribute', { rounds: 'many' }, 'bad-attribute'],
  ]) {
    for (const start of [wheel, blanks]) {
      it(`imports a ${start.name} game in spite of ${fault}, and goes back to that`, async () => {
        const played = await start({ id: 'played', phrases: 'nab' });
        const inspector = await inspect({ for: 'played' });
        if (start === wheel) await played.spin();
        await played.press('N');
        const file = await downloaded(() => inspector.press('Export game'));
        played.element.remove();
        const game = await mount(played.element.localName, { id: 'game', ...attributes });
        await inspector.set({ for: 'game' });
        const hasFailed = () => inspector.text().includes(`cannot start (${code}`) && !game.wall();
        await until(hasFailed);
        const stored = JSON.stringify(localStorage);
        await inspector.import(JSON.stringify({ ...JSON.parse(file), events: [{ type: 'GUESS' }] }));
        expect([inspector.alert().slice(0, 29), hasFailed()]).to.eql(['Step 1 of the file is damaged', true]);

        await inspector.import(file);
        await until(() => game.wall() === 'N__');
        await inspector.press('Step back');
        expect([game.wall(), inspector.alert()]).to.eql(['___', '']);
        await game.press('B');
        const unmarked = game.events.filter(({ type, detail }) => type !== 'game-error' && !detail.inspected);
        expect([game.wall(), unmarked.map(({ type }) => type), JSON.stringify(localStorage)]).to.eql([
          '__B',
          [],
          stored,
        ]);
        await inspector.press('Back to the page’s game');
        await until(hasFailed);
      });
    }
  }

  it('imports while the list is still on its way, and gives way to a new player or list', async () => {
    const played = await blanks({ id: 'played' });
    const inspector = await inspect({ for: 'played' });
    await played.press('T');
    const file = await downloaded(() => inspector.press('Export game'));
    const release = holdRequests();
    const game = await mount('fill-blanks', { id: 'game', src: '/status/404', player: 'Ada', autostart: '' });
    await inspector.set({ for: 'game' });
    await inspector.import(file);
    await until(() => game.wall() === 'T____');
    release();
    await game.press('Not you?');
    game.all('input')[0].select();
    await game.type('Bo\n');
    await until(() => /cannot start/.test(inspector.text()));
    await inspector.import(file);
    await until(() => game.wall() === 'T____');
    await game.set({ phrases: 'ox' });
    await until(() => game.wall() === '__');
  });

  it('exports and rewinds a game that has crashed', async () => {
    const game = await blanks({ id: 'game' });
    const inspector = await inspect({ for: 'game' });
    await game.press('T', 'G');
    const { session } = game.element[Symbol.for('classroom-games.debug')].host.getSnapshot().children;
    session.send({ type: 'PRESS', event: { type: 'RESUME' } });
    await until(() => /The game has crashed/.test(inspector.text()));
    const { events } = JSON.parse(await downloaded(() => inspector.press('Export game')));
    expect(events.map(({ letter }) => letter)).to.eql(['T', 'G']);
    await inspector.press('Step back');
    await until(() => game.wall() === 'T____');
    await inspector.press('Back to the page’s game');
    await game.press('Continue');
    expect(game.wall()).to.equal('T_G__');
  });

  it('finds the page’s first game with no “for”, and a frame’s after each load', async () => {
    const inspector = await mount('game-inspector');
    expect(inspector.text()).to.contain('This page has no game or class page.');
    await mount('rock-paper-scissors');
    await until(() => inspector.text().includes('game choosing'));

    const frame = Object.assign(document.createElement('iframe'), { id: 'frame' });
    inspector.element.before(frame);
    await inspector.set({ for: 'frame' });
    expect(inspector.text()).to.contain('has no game or class page yet');
    for (const [tag, state] of [
      ['wheel-of-fortune', 'awaitingSpin'],
      ['fill-blanks', 'menu'],
    ]) {
      frame.srcdoc = `<${tag}></${tag}><script src="/dist/browser/${tag}.js"></script>`;
      await until(() => inspector.text().includes(`game ${state}`));
    }
    await inspector.press('Send');
    expect(meet(frame.contentDocument.querySelector('fill-blanks')).text()).to.contain(
      'changed by the inspector',
    );
    Object.assign(frame, { sandbox: '', srcdoc: '' });
    await until(() => inspector.text().includes('is of another origin'));
  });

  it('lists an actor’s child machines as they come and go', async () => {
    const bulb = createMachine({ id: 'bulb', initial: 'warm', states: { warm: {} } });
    const states = {
      off: { on: { FLIP: 'on' } },
      on: { invoke: { id: 'bulb', src: bulb }, on: { FLIP: 'off' } },
    };
    const actor = createActor(createMachine({ id: 'lamp', initial: 'off', states })).start();
    const inspector = await inspect({}, { actor });
    await inspector.press('Send', 'bulb warm');
    await until(() => inspector.active() === 'warm');
    await inspector.press('Send');
    await until(() => inspector.active() === 'off');
    expect(inspector.machines()).to.eql([]);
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
    for (const key of ['+', 'ArrowRight', '0']) {
      await inspector.key(key).then(inspector.drawn);
      views.push(chart.getAttribute('viewBox'));
    }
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
