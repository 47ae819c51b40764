import { h, type VNode } from '@stencil/core';
import type { Translate } from '../../../locales/translate';
import { Counter, type CounterProps } from '../../../ui/status';
import type { MatchTexts } from './messages';

export interface TeamsProps {
  t: Translate<MatchTexts>;
  teams: { name: string; isPlaying: boolean; score: CounterProps; turns: string; total: string }[];
}

/** A name may wrap between its words, and needs the room of the longest. The figures need about nine letters. */
const lettersIn = ({ name }: { name: string }): number =>
  Math.max(9, ...name.split(/[\s-]/).map(({ length }) => length));

/** For the teams in one row, and in rows of three: each column's share of the width, and the sum of those. */
function columnsFor(teams: TeamsProps['teams']): Record<string, string> {
  const style: Record<string, string> = {};
  for (const [layout, count] of Object.entries({ wide: teams.length, narrow: Math.min(3, teams.length) })) {
    const shares = Array.from(
      { length: count },
      (_, column) => 1 + Math.max(...teams.filter((__, at) => at % count === column).map(lettersIn)),
    );
    style[`--${layout}-columns`] = shares.map((share) => `minmax(0,${share}fr)`).join(' ');
    style[`--${layout}-letters`] = String(shares.reduce((sum, share) => sum + share));
  }
  return style;
}

export const Teams = ({ t, teams }: TeamsProps): VNode => (
  <ol key="teams" part="standings" class="teams" aria-label={t('standings')} style={columnsFor(teams)}>
    {teams.map(({ name, isPlaying, score, turns, total }) => (
      <li class={{ team: true, up: isPlaying }} aria-current={String(isPlaying)}>
        <bdi>{name}</bdi>
        <p class="purse" part={isPlaying ? 'score' : undefined}>
          {t('score')} <Counter {...score} />
        </p>
        <p part={isPlaying ? 'turns' : undefined}>
          {t('turns')} <b>{turns}</b>
        </p>
        <p class="total">
          <small>{t('total')}</small> <b>{total}</b>
        </p>
      </li>
    ))}
  </ol>
);

export interface PodiumProps {
  t: Translate<MatchTexts>;
  /** Best first. Teams that are level share a place. */
  teams: { name: string; place: number; score: string; isPlaying: boolean }[];
}

export const Podium = ({ t, teams }: PodiumProps): VNode => (
  <ol key="podium" part="standings" class="podium" aria-label={t('standings')}>
    {teams.map(({ name, place, score, isPlaying }) => (
      <li
        class={`place-${place}`}
        aria-current={String(place === 1)}
        style={{ '--letters': String(lettersIn({ name })) }}
      >
        <bdi>{name}</bdi>
        <p part={isPlaying ? 'score' : undefined}>
          <span class="unseen">{t('score')}</span> <b>{score}</b>
        </p>
        <i data-place={place} />
      </li>
    ))}
  </ol>
);
