import { Component, Element, h, State } from '@stencil/core';
import { createActor, createMachine } from 'xstate';

const machine = createMachine({
  initial: 'off',
  states: { off: { on: { PRESS: 'on' } }, on: { on: { PRESS: 'off' } } },
});

/** The floor: the least that a Stencil element around an XState machine can be. */
@Component({ tag: 'empty-game', shadow: true })
export class EmptyGame {
  @Element() element!: HTMLElement;

  @State() phase = 'off';

  private readonly actor = createActor(machine);

  connectedCallback() {
    this.actor.subscribe(({ value }) => (this.phase = String(value)));
    this.actor.start();
  }

  private readonly press = () => {
    this.actor.send({ type: 'PRESS' });
    this.element.dispatchEvent(new Event('game-move'));
  };

  render() {
    return h('button', { onClick: this.press }, this.phase);
  }
}
