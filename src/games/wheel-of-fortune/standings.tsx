import { h, type VNode } from '@stencil/core';
import { formatNumber } from '../../locales/translate';
import { Stat } from '../../ui/status';
import type { WheelContext } from './context';
import type { WheelShell } from './game';
import { currentTeam } from './rules';
import { money, type Phase } from './view';

interface StandingsProps {
  shell: WheelShell;
  context: WheelContext;
  phase: Phase;
}

export function Teams({ shell: { ui }, context: { teams, team, settings }, phase }: StandingsProps): VNode {
  const { t, lang } = ui;
  const isFinal = phase === 'finished';
  const order = [...teams.keys()];
  if (isFinal) order.sort((a, b) => teams[b].total - teams[a].total);
  return (
    <ol
      key="teams"
      part="standings"
      class="teams"
      aria-label={t('standings')}
      style={{ '--teams': String(teams.length) }}
    >
      {order.map((at) => {
        const { money: won, turns, total } = teams[at];
        const isUp = isFinal ? total === teams[order[0]].total : at === team;
        return (
          <li class={{ team: true, up: isUp }} aria-current={String(isUp)}>
            <bdi>{settings.teams![at]}</bdi>
            <p class="purse" part={at === team ? 'score' : undefined}>
              <span class="unseen">{t('score')}</span> <b>{money(isFinal ? total : won, t)}</b>
            </p>
            {!isFinal && [
              <p part={at === team ? 'turns' : undefined}>
                {t('turns')} <b>{formatNumber(turns, lang)}</b>
              </p>,
              <p>
                {t('total')} <b>{money(total, t)}</b>
              </p>,
            ]}
          </li>
        );
      })}
    </ol>
  );
}

export const roundOf = (
  { played, rounds }: WheelContext,
  phase: Phase,
): { position: number; total: number } => ({
  position: played.length + Number(phase !== 'roundOver' && phase !== 'finished'),
  total: rounds,
});

/** A lone player's money and turns. */
export function Purse({ shell, context, phase }: StandingsProps): VNode {
  const { t, lang } = shell.ui;
  const { money: won, total, turns } = currentTeam(context);
  const showsRounds = context.rounds > 1 && phase !== 'finished';
  return (
    <div class="stats">
      <Stat part="score" label={t('score')} value={money(phase === 'finished' ? total : won, t)} />
      <Stat part="turns" label={t('turns')} value={formatNumber(turns, lang)} />
      {showsRounds && <Stat label={t('total')} value={money(total, t)} />}
      {showsRounds && <Stat label={t('puzzle')} value={t('outOf', roundOf(context, phase))} />}
    </div>
  );
}
