import { Component, Element, Prop, type VNode } from '@stencil/core';
import ownCss from 'sheet:games/wheel-of-fortune/wheel-of-fortune';
import sharedCss from 'sheet:ui/shared';
import wordsCss from 'sheet:words/ui/words';
import { GameController } from '../../element/controller';
import { WordGameElement } from '../../words/word-game-element';
import { wheelOfFortune } from './game';
import { screen } from './screen';
import { connect } from './view';

/** Spin the wheel, guess letters and solve the phrase, alone, against the computer or in teams. */
@Component({ tag: 'wheel-of-fortune', shadow: true })
export class WheelOfFortune extends WordGameElement {
  @Element() element!: HTMLElement;

  /** The turns that each puzzle starts with, 1 to 99. The default is 5. */
  @Prop() turns?: string | number;
  /** The money that a vowel costs, right or wrong. The default is 0. */
  @Prop() vowelCost?: string | number;
  /** What a solution earns for each tile that is still shut. The default is 0. */
  @Prop() solveBonus?: string | number;
  /** A wrong solution loses the puzzle. */
  @Prop() suddenDeath?: boolean;
  /** The wheel, as in `500, 300, free, miss, bankrupt`: up to 36 wedges, with at least one amount. */
  @Prop() wedges?: string;
  /** 2 to 6 team names, separated by commas. */
  @Prop() teams?: string | string[];
  /** A lone player plays against the computer: `easy`, `medium` (also with no value) or `hard`. Ignored with `teams`. */
  @Prop() rival?: string | boolean;
  /** Sends the percent of puzzles solved to a learning platform, and not completion alone. */
  @Prop() graded?: boolean;

  protected controller = new GameController(this.element, {
    game: wheelOfFortune,
    connect,
    screen,
    styles: [sharedCss, wordsCss, ownCss],
  });

  render(): VNode | undefined {
    return this.controller.render();
  }
}
