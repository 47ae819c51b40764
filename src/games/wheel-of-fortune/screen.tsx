import { h } from '@stencil/core';
import type { Screen } from '../../ui/screen';
import { Stats } from '../../ui/status';
import { PlayArea } from '../../words/ui/play-area';
import type { WheelView } from './view';
import { Wheel } from './wheel';

export function screen(view: WheelView): Screen {
  const { wheel, stats, lineUp } = view;
  const own = lineUp.draw?.(view as never);
  return {
    ...view,
    ...own,
    body: () => (
      <PlayArea {...view}>
        {wheel && <Wheel {...wheel} />}
        {stats ? <Stats stats={stats} /> : own?.standings()}
      </PlayArea>
    ),
  };
}
