import { h } from '@stencil/core';
import { buttons } from '../../../ui/button';
import type { LineUp } from '../line-up';
import { MoneyTable } from './money-table';
import { Podium, Teams } from './standings';
import type { MatchView } from './view';

export const draw = ({ teams, podium, teacher }: MatchView): ReturnType<NonNullable<LineUp['draw']>> => ({
  standings: () => (teams ? <Teams {...teams} /> : <Podium {...podium!} />),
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
    return { ...dialog, autofocus: true, content: () => <MoneyTable {...table} /> };
  },
});
