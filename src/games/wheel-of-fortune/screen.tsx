import { h, type VNode } from '@stencil/core';
import { buttons } from '../../ui/button';
import type { Screen } from '../../ui/screen';
import { Message, Stats } from '../../ui/status';
import { Board } from '../../words/ui/board';
import { Keyboard } from '../../words/ui/keyboard';
import { Percent } from '../../words/ui/percent';
import { Summary } from '../../words/ui/summary';
import { Teams } from './teams';
import type { WheelView } from './view';
import { Wheel } from './wheel';

const body = ({
  percent,
  board,
  wheel,
  teams,
  stats,
  message,
  actions,
  keyboard,
  summary,
}: WheelView): VNode => (
  <div key="play" class={{ play: true, finished: !!summary, match: !!teams }}>
    {percent && <Percent {...percent} />}
    <Board {...board} />
    {wheel && <Wheel {...wheel} />}
    {teams && <Teams {...teams} />}
    <div key="side" class="side">
      {stats && <Stats stats={stats} />}
      <Message {...message} />
      <div class="actions">{buttons(actions)}</div>
    </div>
    {summary && <Summary {...summary} />}
    {keyboard && <Keyboard {...keyboard} />}
  </div>
);

export function screen(view: WheelView): Screen {
  const { teacher } = view;
  return {
    ...view,
    body: () => body(view),
    players:
      teacher &&
      (() => (
        <div key="teacher" class="player">
          <b>{teacher.round}</b>
          {buttons(teacher.buttons)}
        </div>
      )),
  };
}
