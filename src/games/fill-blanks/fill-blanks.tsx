import { Component, Element, Prop, type VNode } from '@stencil/core';
import ownCss from 'sheet:games/fill-blanks/fill-blanks';
import sharedCss from 'sheet:ui/shared';
import wordsCss from 'sheet:words/ui/words';
import { GameController } from '../../element/controller';
import { WordGameElement } from '../../words/word-game-element';
import { fillBlanks } from './game';
import { screen } from './screen';
import { connect } from './view';

/** Find the words of a category, letter by letter or by spelling them. */
@Component({ tag: 'fill-blanks', shadow: true })
export class FillBlanks extends WordGameElement {
  @Element() element!: HTMLElement;

  /** The misses that a word allows, 0 to 99. By default half its blanks, rounded down, or 2 where its length is hidden. */
  @Prop() misses?: string | number;
  /** A lost word does not end the game. */
  @Prop() keepGoing?: boolean;
  /** Skips the menu. */
  @Prop() autostart?: boolean;
  /** How many letters of each word the player may open, 0 to 99. */
  @Prop() hints?: string | number;
  /** Adds a button that says the word, with its sentence. */
  @Prop() speak?: boolean;
  /** The blanks are filled in order, and checked together. */
  @Prop() spell?: boolean;
  /** While a word is spelled, tiles appear only as they are typed. */
  @Prop() hideLength?: boolean;
  /** A spelled word is right without its accents. */
  @Prop() ignoreAccents?: boolean;
  /** The keys are the word's own letters, to be put in order. It overrides `spell`. */
  @Prop() scramble?: boolean;
  /** Each word is unscrambled, guessed and spelled, over many games, until it is learned. It overrides `scramble` and `spell`. */
  @Prop() learn?: boolean;
  /** The answer is picked among four. It overrides `learn`, `scramble` and `spell`. */
  @Prop() choose?: boolean;
  /** A spelling test: one try a word, and no marks until it is handed in. It overrides every other way to play. */
  @Prop() test?: boolean;
  /** `forward` (the default) asks for the answer, `reverse` for the clue, and `both` for each. */
  @Prop() direction?: string;
  /** The language of the clues, where they are translations. The answer is then never spoken beforehand. */
  @Prop() clueLang?: string;
  /** The picture that shows the misses left: `bear` (the default), `rocket`, `garden` or `city`. */
  @Prop() scene?: string;

  protected controller = new GameController(this.element, {
    game: fillBlanks,
    connect,
    screen,
    styles: [sharedCss, wordsCss, ownCss],
  });

  render(): VNode | undefined {
    return this.controller.render();
  }
}
