import { Component, Element, Prop, type VNode } from '@stencil/core';
import ownCss from 'sheet:games/rock-paper-scissors/rock-paper-scissors';
import sharedCss from 'sheet:ui/shared';
import { GameElement } from '../../shell/game-element';
import { Shell } from '../../shell/shell';
import { frame } from '../../ui/frame';
import { adoptStyles } from '../../ui/styles';
import { rockPaperScissors, type ThrowsShell } from './game';
import { throwsScreen } from './screen';

/** Rock, paper, scissors against the computer. */
@Component({ tag: 'rock-paper-scissors', shadow: true })
export class RockPaperScissors extends GameElement {
  @Element() element!: HTMLElement;

  /** `classic` (the default), or `energy` for Coal, Water and Sun. */
  @Prop() variant?: string;
  /** An odd number of throws that makes the game a match. Ties do not count. */
  @Prop() bestOf?: string | number;

  protected shell: ThrowsShell = new Shell(this.element, rockPaperScissors);

  constructor() {
    super();
    adoptStyles(this.element, sharedCss, ownCss);
  }

  render(): VNode {
    return frame(this.shell, (snapshot) => throwsScreen(this.shell, snapshot));
  }
}
