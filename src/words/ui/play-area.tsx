import { h, type VNode } from '@stencil/core';
import { buttons, type ButtonList } from '../../ui/button';
import { Message, type StatusMessage } from '../../ui/status';
import { Board, type BoardProps } from './board';
import { Keyboard, type KeyboardProps } from './keyboard';
import { Result, type ResultProps } from './result';
import { Summary, type SummaryProps } from './summary';

export interface PlayAreaProps {
  board: BoardProps;
  message: StatusMessage;
  actions: ButtonList;
  keyboard?: KeyboardProps;
  /** A class for a way to play that has a layout of its own. */
  look?: string;
  /** The last screen has these in place of the keyboard. */
  result?: ResultProps;
  summary?: SummaryProps;
}

/** The grid of a word game. The children are the game's own picture and numbers. */
export const PlayArea = (
  { board, message, actions, keyboard, look = '', result, summary }: PlayAreaProps,
  children: VNode[],
): VNode => (
  <div
    key="play"
    class={{ [`play ${look}`]: true, finished: !!summary, pictured: !!board.image }}
    style={{ '--clue-length': String(board.clue.length) }}
  >
    {result && <Result {...result} />}
    <Board {...board} />
    {children}
    <Message {...message} />
    {/* In a toolbar, a screen reader lets typed letters through. */}
    <div key="actions" class="actions" role={summary ? undefined : 'toolbar'}>
      {buttons(actions)}
    </div>
    {summary && <Summary {...summary} />}
    {keyboard && <Keyboard {...keyboard} />}
  </div>
);
