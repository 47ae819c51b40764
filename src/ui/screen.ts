import type { VNode } from '@stencil/core';
import type { ScoreColumn } from './score-table';

/** What a game gives the frame to show. */
export interface Screen {
  body(): VNode;
  /** Changes when the next thing to do does. */
  step: string;
  /** What a screen reader is told, and the thing that it tells of. */
  announcement: [text: string, cause?: unknown];
  /** The rules in force. */
  instructions(): (string | false)[];
  scoreColumns: ScoreColumn[];
  celebrates?: boolean;
  /** The body has an Instructions button of its own. */
  isMenu?: boolean;
  /** Takes the place of the player's name in the bar. */
  players?: VNode;
  avatar?: VNode;
  tools?: VNode | false;
  profile?(): VNode;
  onKeyDown?(event: KeyboardEvent): void;
}
