import { Prop } from '@stencil/core';
import { GameElement } from '../element/game-element';

/** The further attributes of a game that is played with a word list. */
export abstract class WordGameElement extends GameElement {
  /** The list itself, as text. As a property, also an array or an object. */
  @Prop() phrases?: string | object;
  /** The address of a list or a `Master.txt`. `phrases` wins where both are given. */
  @Prop() src?: string;
  /** What the list's columns hold, as in `category,answer,clue`. `-` skips one. */
  @Prop() columns?: string;
  /** Plays only this category. */
  @Prop() category?: string;
  /** How many words a game has. By default one for each team on the wheel, and otherwise all. */
  @Prop() rounds?: string | number;
  /** Keeps the list's order. */
  @Prop() inOrder?: boolean;
  /** `upper`, `lower`, or `as-written` in the list. */
  @Prop() letterCase?: string;
  /** Capitals count in a typed answer, or with `false` never. By default they count only in a `test` whose list mixes them. */
  @Prop() matchCase?: boolean | string;
  /** Gives accented letters their own keys in guessing too. */
  @Prop() strictAccents?: boolean;
  /** An https address with `{code}`, `{player}` and `{percent}` in it. The last screen links to it, filled in. */
  @Prop() handIn?: string;
}
