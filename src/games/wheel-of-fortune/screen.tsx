import { h } from '@stencil/core';
import { HAS_TEAMS } from '../../core/features';
import { buttons } from '../../ui/button';
import type { Screen } from '../../ui/screen';
import { Stats } from '../../ui/status';
import { PlayArea } from '../../words/ui/play-area';
import { MoneyTable } from './money-table';
import { Podium, Teams } from './teams';
import type { WheelView } from './view';
import { Wheel } from './wheel';

export function screen(view: WheelView): Screen {
  const { wheel, stats, teams, podium, teacher } = view;
  return {
    ...view,
    body: () => (
      <PlayArea {...view}>
        {wheel && <Wheel {...wheel} />}
        {HAS_TEAMS && teams && <Teams {...teams} />}
        {HAS_TEAMS && podium && <Podium {...podium} />}
        {stats && <Stats stats={stats} />}
      </PlayArea>
    ),
    ...(HAS_TEAMS &&
      teacher && {
        players: () => [
          <b key="round" class="player">
            {teacher.round}
          </b>,
          <div key="teacher" class="teacher">
            {buttons(teacher.buttons)}
          </div>,
        ],
        panel() {
          const { table, ...dialog } = teacher.moneyPanel();
          return { ...dialog, autofocus: true, picture: () => <MoneyTable {...table} /> };
        },
      }),
  };
}
