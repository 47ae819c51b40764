import { h, type VNode } from '@stencil/core';
import { buttons, type ButtonList } from '../../ui/button';
import { Message, Stats, type StatProps, type StatusMessage } from '../../ui/status';
import { Board, type BoardProps } from '../../words/ui/board';
import { Keyboard, type KeyboardProps } from '../../words/ui/keyboard';
import { Percent, type PercentProps } from '../../words/ui/percent';
import { Summary, type SummaryProps } from '../../words/ui/summary';
import { Bear, type BearProps } from './bear';

export interface PlayProps {
  percent?: PercentProps;
  board: BoardProps;
  stats: (StatProps | false)[];
  /** The letters that missed, or the last wrong spelling. */
  missed?: { label: string; letters: { letter: string; isRight: boolean; label?: string }[] };
  /** With `learn`, how far this word has climbed. */
  steps?: { level: number; of: number; label: string };
  message: StatusMessage;
  actions: ButtonList;
  /** The last screen has the summary in place of the bear and the keyboard. */
  bear?: BearProps;
  keyboard?: KeyboardProps;
  summary?: SummaryProps;
}

const Missed = ({
  label,
  letters,
  wall,
}: NonNullable<PlayProps['missed']> & Pick<BoardProps, 'wall'>): VNode => (
  <div class="missed" tabindex={letters.length > 6 ? '0' : undefined}>
    <span>{label}</span>{' '}
    <span part="missed" lang={wall.lang} dir={wall.dir}>
      {letters.map(({ letter, isRight, label }) => [
        <b class={isRight ? 'good' : 'bad'} role={label && 'img'} aria-label={label}>
          {letter}
        </b>,
        ' ',
      ])}
    </span>
  </div>
);

const Steps = ({ level, of, label }: NonNullable<PlayProps['steps']>): VNode => (
  <p class="steps" role="img" aria-label={label}>
    {Array.from({ length: of }, (_, at) => (
      <i class={{ climbed: at < level }} />
    ))}
  </p>
);

/** A word on the wall, and the last screen below it. */
export function PlayScreen(props: PlayProps): VNode {
  const { percent, board, bear, stats, missed, steps, message, actions, keyboard, summary } = props;
  return (
    <div key="play" class={{ play: true, finished: !!summary }}>
      {percent && <Percent {...percent} />}
      <Board {...board} />
      {bear && <Bear {...bear} />}
      <div key="side" class="side">
        <Stats stats={stats} />
        {missed && (
          <div key="missed" class="missed-row">
            <Missed {...missed} wall={board.wall} />
            {steps && <Steps {...steps} />}
          </div>
        )}
        <Message {...message} />
        <div class="actions">{buttons(actions)}</div>
      </div>
      {summary && <Summary {...summary} />}
      {keyboard && <Keyboard {...keyboard} />}
    </div>
  );
}
