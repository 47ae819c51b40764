import { Prop } from '@stencil/core';
import { flagDefault } from './flag-default';
import { GameElement } from './game-element';

/** The further attributes of the two word games. */
export abstract class WordGameElement extends GameElement {
  /** The list itself, as text. As a property, also an array or an object. */
  @Prop() phrases?: string | object;
  /** The address of a list or a `Master.txt`. `phrases` wins where both are given. */
  @Prop() src?: string;
  /** What the list's columns hold, as in `category,answer,clue`. `-` skips one. */
  @Prop() columns?: string;
  /** Plays only this category. */
  @Prop() category?: string;
  /** How many words a game has. By default one for each team on the wheel, and all in fill-blanks. */
  @Prop() rounds?: string | number;
  /** Keeps the list's order. */
  @Prop() inOrder: boolean = flagDefault(this, 'inOrder');
  /** Gives accented letters their own keys. */
  @Prop() strictAccents: boolean = flagDefault(this, 'strictAccents');

  // Without this, Stencil sets the defaults above before it calls `super`.
  constructor() {
    super();
  }
}
