import { Component, h, State } from '@stencil/core';
import { createActor, createMachine } from 'xstate';

const machine = createMachine({
  initial: 'off',
  states: { off: { on: { PRESS: 'on' } }, on: { on: { PRESS: 'off' } } },
});

/** The floor: the least that a Stencil element around an XState machine can be. */
@Component({ tag: 'empty-game', shadow: true })
export class EmptyGame {
  @State() phase = 'off';

  private readonly actor = createActor(machine);

  connectedCallback() {
    this.actor.subscribe(({ value }) => (this.phase = String(value)));
    this.actor.start();
  }

  render() {
    return h('button', { onClick: () => this.actor.send({ type: 'PRESS' }) }, this.phase);
  }
}
