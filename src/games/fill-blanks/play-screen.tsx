import { h, type VNode } from '@stencil/core';
import { Stars, type StarsProps } from '../../ui/stars';
import { Stats, type StatProps } from '../../ui/status';
import type { BoardProps } from '../../words/ui/board';
import { PlayArea, type PlayAreaProps } from '../../words/ui/play-area';
import { UNTRANSLATED } from '../../words/ui/untranslated';
import { Scene, type SceneProps } from './scene';

export interface MarkedLetter {
  letter: string;
  /** `gap` stands for a letter that was left out. */
  mark: 'good' | 'bad' | 'gap';
  label?: string;
}

export interface PlayProps extends PlayAreaProps {
  stats: (StatProps | false)[];
  /** The letters that missed, or the last wrong spelling. */
  missed?: { label: string; letters: MarkedLetter[] };
  /** With `learn`, how far this word has climbed. */
  steps?: StarsProps;
  scene?: SceneProps;
  /** What a way to play adds to the grid. */
  more?: () => VNode;
}

const Missed = ({
  label,
  letters,
  wall,
}: NonNullable<PlayProps['missed']> & Pick<BoardProps, 'wall'>): VNode => (
  <div class="missed">
    <span>{label}</span>{' '}
    <span part="missed" lang={wall.lang} dir={wall.dir} {...UNTRANSLATED}>
      {letters.map(({ letter, mark, label }) => [
        <b class={mark} role={label && 'img'} aria-label={label}>
          {letter}
        </b>,
        ' ',
      ])}
    </span>
  </div>
);

/** A word on the wall, and the last screen. */
export const PlayScreen = ({ scene, stats, missed, steps, more, ...area }: PlayProps): VNode => (
  <PlayArea {...area}>
    {scene && <Scene {...scene} />}
    <Stats stats={stats} />
    {missed && (
      <div key="missed" class="missed-row">
        <Missed {...missed} wall={area.board.wall} />
        {steps && <Stars {...steps} />}
      </div>
    )}
    {more?.()}
  </PlayArea>
);
