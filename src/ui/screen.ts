import type { VNode } from '@stencil/core';
import type { Translate } from '../locales/translate';
import type { ButtonList } from './button';
import type { DialogProps } from './card';
import type { ScoreColumn, ScoreTableProps } from './score-table';

/** When each note starts, in seconds, its pitch in hertz, and its length. */
export type Tune = [start: number, pitch: number, length: number][];

/** What a game's view gets besides its machine's snapshot: plain data and handlers. */
export interface ViewProps<Event, Texts> {
  t: Translate<Texts>;
  /** The language of the interface. */
  lang: string;
  send: (event: Event) => void;
  /** A panel or an offer is in place of the game. */
  isCovered: boolean;
  /** Absent where an account keeps the results. */
  scoreTable?: Omit<ScoreTableProps, 'columns' | 'tools'>;
  /** The last screen's percent goes to a teacher, so it leads there in place of the score. `label` is a text's key. */
  percent?: (found: number) => { label: string; percent: number };
  /** What modules add to the last screen: beside its result, and below its words. */
  besideResult?: () => VNode | undefined;
  belowReview?: () => VNode;
  /** Copy and Print, where there is a result for which no grade was sent. */
  shareButtons: ButtonList;
  avatar: string;
  pickAvatar: (avatar: string) => void;
  /** On the last screen: the player's best score before this game, if they had one. */
  bestBefore?: number;
  /** Opens the instructions or the game's own panel. With no panel, it closes the one that is open. */
  show: (panel?: 'instructions' | 'game') => void;
  /** Has a screen reader say a text. */
  announce: (text: string) => void;
  /** Present while the sound is on. */
  playTune?: (tune: Tune) => void;
}

/** What the frame needs to know of a game's view. */
export interface FrameInfo {
  /** Identifies the current step. When it changes, the focus moves to that step's `autofocus` control. */
  step: string;
  /** What a screen reader is told. The same text is said again only when `cause` is a new object. */
  announcement: [text: string, cause?: unknown];
  /** The rules in force. */
  instructions: () => (string | false)[];
  scoreColumns: ScoreColumn[];
  /** Confetti falls, unless this is the result of a game that was not won. */
  celebrates?: boolean;
  /** This is the last screen of a game that was recorded. */
  isResult?: boolean;
  /** The body has an Instructions button of its own. */
  isMenu?: boolean;
  /** A button for the end of the bar. With `confirm`, it asks first. */
  quit?: { label: string; onQuit: () => void; confirm?: { question: string; yes: string } };
  /** The game's own panel. */
  panel?: () => DialogProps;
  onKeyDown?: (event: KeyboardEvent) => void;
}

/** A game's view, and the pieces that it draws inside the frame. */
export interface Screen extends FrameInfo {
  body: () => VNode;
  /** Takes the place of the player's name in the bar. */
  players?: () => VNode[];
  avatar?: () => VNode;
  /** Goes above the name in the profile panel. */
  profile?: () => VNode;
}
