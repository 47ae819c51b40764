import { Component, Element, Prop, type VNode } from '@stencil/core';
import ownCss from 'sheet:games/fill-blanks/fill-blanks';
import sharedCss from 'sheet:ui/shared';
import wordsCss from 'sheet:ui/words/words';
import { flagDefault } from '../../shell/flag-default';
import { Shell } from '../../shell/shell';
import { WordGameElement } from '../../shell/word-game-element';
import { frame } from '../../ui/frame';
import { adoptStyles } from '../../ui/styles';
import { fillBlanks, type FillBlanksShell } from './game';
import { fillBlanksScreen } from './screen';

/** Find the words of a category, letter by letter or by spelling them. */
@Component({ tag: 'fill-blanks', shadow: true })
export class FillBlanks extends WordGameElement {
  @Element() element!: HTMLElement;

  /** The misses that a word allows, 0 to 99. By default half its blanks, rounded down. */
  @Prop() misses?: string | number;
  /** A lost word does not end the game. */
  @Prop() keepGoing: boolean = flagDefault(this, 'keepGoing');
  /** Skips the menu. */
  @Prop() autostart: boolean = flagDefault(this, 'autostart');
  /** How many letters of each word the player may open, 0 to 99. */
  @Prop() hints?: string | number;
  /** Adds a button that says the word. */
  @Prop() speak: boolean = flagDefault(this, 'speak');
  /** The blanks are filled in order, and checked together. */
  @Prop() spell: boolean = flagDefault(this, 'spell');

  protected shell: FillBlanksShell = new Shell(this.element, fillBlanks);

  constructor() {
    super();
    adoptStyles(this.element, sharedCss, wordsCss, ownCss);
  }

  render(): VNode {
    return frame(this.shell, (snapshot) => fillBlanksScreen(this.shell, snapshot));
  }
}
