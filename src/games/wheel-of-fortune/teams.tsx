import { h, type VNode } from '@stencil/core';
import type { Translate } from '../../locales/translate';
import { Counter, type CounterProps } from '../../ui/status';
import type { WheelTexts } from './game';

export interface TeamsProps {
  t: Translate<WheelTexts>;
  teams: { name: string; isPlaying: boolean; score: CounterProps; turns: string; total: string }[];
}

export const Teams = ({ t, teams }: TeamsProps): VNode => (
  <ol
    key="teams"
    part="standings"
    class="teams"
    aria-label={t('standings')}
    style={{ '--teams': String(teams.length) }}
  >
    {teams.map(({ name, isPlaying, score, turns, total }) => (
      <li class={{ team: true, up: isPlaying }} aria-current={String(isPlaying)}>
        <bdi>{name}</bdi>
        <p class="purse" part={isPlaying ? 'score' : undefined}>
          <span class="unseen">{t('score')}</span> <Counter {...score} />
        </p>
        <p part={isPlaying ? 'turns' : undefined}>
          {t('turns')} <b>{turns}</b>
        </p>
        <p>
          {t('total')} <b>{total}</b>
        </p>
      </li>
    ))}
  </ol>
);

export interface PodiumProps {
  t: Translate<WheelTexts>;
  /** Best first. Teams that are level share a place. */
  teams: { name: string; place: number; score: string; isPlaying: boolean }[];
}

export const Podium = ({ t, teams }: PodiumProps): VNode => (
  <ol key="podium" part="standings" class="podium" aria-label={t('standings')}>
    {teams.map(({ name, place, score, isPlaying }) => (
      <li class={`place-${place}`} aria-current={String(place === 1)}>
        <bdi>{name}</bdi>
        <p part={isPlaying ? 'score' : undefined}>
          <span class="unseen">{t('score')}</span> <b>{score}</b>
        </p>
        <i data-place={place} />
      </li>
    ))}
  </ol>
);
