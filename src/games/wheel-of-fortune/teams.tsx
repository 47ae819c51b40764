import { h, type VNode } from '@stencil/core';
import type { Translate } from '../../locales/translate';
import type { WheelTexts } from './game';

export interface TeamsProps {
  t: Translate<WheelTexts>;
  teams: {
    name: string;
    isPlaying: boolean;
    /** It is playing or, on the last screen, has won. */
    isHighlighted: boolean;
    score: string;
    /** Absent on the last screen. */
    round?: { turns: string; total: string };
  }[];
}

export const Teams = ({ t, teams }: TeamsProps): VNode => (
  <ol
    key="teams"
    part="standings"
    class="teams"
    aria-label={t('standings')}
    style={{ '--teams': String(teams.length) }}
  >
    {teams.map(({ name, isPlaying, isHighlighted, score, round }) => (
      <li class={{ team: true, up: isHighlighted }} aria-current={String(isHighlighted)}>
        <bdi>{name}</bdi>
        <p class="purse" part={isPlaying ? 'score' : undefined}>
          <span class="unseen">{t('score')}</span> <b>{score}</b>
        </p>
        {round && [
          <p part={isPlaying ? 'turns' : undefined}>
            {t('turns')} <b>{round.turns}</b>
          </p>,
          <p>
            {t('total')} <b>{round.total}</b>
          </p>,
        ]}
      </li>
    ))}
  </ol>
);
