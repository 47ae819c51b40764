import { Component, Element, Prop, type VNode } from '@stencil/core';
import ownCss from 'sheet:games/rock-paper-scissors/rock-paper-scissors';
import sharedCss from 'sheet:ui/shared';
import { GameController } from '../../element/controller';
import { GameElement } from '../../element/game-element';
import { rockPaperScissors } from './game';
import { screen } from './screen';
import { connect } from './view';

/** Rock, paper, scissors against the computer. */
@Component({ tag: 'rock-paper-scissors', shadow: true })
export class RockPaperScissors extends GameElement {
  @Element() element!: HTMLElement;

  /** `classic` (the default), or `energy` for Coal, Water and Sun. */
  @Prop() variant?: string;
  /** An odd number of throws that makes the game a match. Ties do not count. */
  @Prop() bestOf?: string | number;
  /** `random` (the default), or `learning` for a computer that predicts the player's throws and says why. */
  @Prop() opponent?: string;

  protected controller = new GameController(this.element, {
    game: rockPaperScissors,
    connect,
    screen,
    styles: [sharedCss, ownCss],
  });

  render(): VNode | undefined {
    return this.controller.render();
  }
}
