import { h, type VNode } from '@stencil/core';
import { formatNumber } from '../../locales/translate';
import { Button } from '../../ui/button';
import { Drawing, type Shape } from '../../ui/drawing';
import type { Screen } from '../../ui/screen';
import { ReportButtons } from '../../ui/self-report';
import { Message, spoken, Stat } from '../../ui/status';
import type { Throw } from '../shared/signals';
import type { ThrowsShell, ThrowsSnapshot } from './game';
import { AVATARS, FIGURES, ROBOT } from './pictures';
import { avatarOf, Avatars } from './profile';
import { isMatch, outcomeOf, THROWS, winsNeeded } from './rules';
import { figureOf, instructionsOf, messageOf, tallyOf } from './view';

const COUNTS = ['wins', 'losses', 'ties'] as const;

export function throwsScreen(shell: ThrowsShell, snapshot: ThrowsSnapshot): Screen {
  const {
    send,
    ui: { t, lang },
  } = shell;
  const { context, value: phase } = snapshot;
  const message = messageOf(snapshot, t);
  const avatar = AVATARS[avatarOf(shell)];
  const shown = phase === 'revealing' ? null : context.throws;
  const outcome = shown && outcomeOf(shown);
  const nameOf = (choice: Throw): string => t(figureOf(context, choice));

  const corner = (
    name: string,
    portrait: Shape[],
    choice: Throw | undefined,
    wins: number,
    hasWon: boolean,
  ): VNode => (
    <div class={{ corner: true, winner: hasWon }}>
      <bdi>{name}</bdi>
      <div key={choice ?? 'portrait'} class={{ hand: true, thrown: !!choice }}>
        <Drawing shapes={choice ? FIGURES[figureOf(context, choice)] : portrait} />
      </div>
      <p>{choice && nameOf(choice)}</p>
      {isMatch(context) && (
        <b class="points">{`${formatNumber(wins, lang)} / ${formatNumber(winsNeeded(context), lang)}`}</b>
      )}
    </div>
  );

  const body = (): VNode => (
    <div key="play" class={`play ${phase}`}>
      <div part="tally" class="stats">
        {COUNTS.map((count) => [
          <Stat label={t(count)} value={formatNumber(tallyOf(snapshot)[count], lang)} />,
          ' ',
        ])}
      </div>
      <div class="arena" onClick={() => phase === 'revealing' && send({ type: 'SKIP' })}>
        {corner(context.player || t('you'), avatar, shown?.choice, context.match.wins, outcome === 'won')}
        {corner(t('computer'), ROBOT, shown?.computer, context.match.losses, outcome === 'lost')}
      </div>
      <Message {...message} />
      <div class="choices">
        {THROWS.map((choice, at) => (
          <button
            type="button"
            part="choice"
            class="choice"
            aria-pressed={String(choice === context.throws?.choice)}
            aria-disabled={phase === 'choosing' ? undefined : 'true'}
            data-focus={!at && phase === 'choosing'}
            onClick={() => send({ type: 'THROW', choice })}
          >
            <Drawing shapes={FIGURES[figureOf(context, choice)]} />
            {nameOf(choice)}
          </button>
        ))}
      </div>
      <div class="actions">
        {phase === 'finished' && [
          <Button
            label={t('playAgain')}
            look="primary"
            isNext
            onPress={() => send({ type: 'PLAY_AGAIN' })}
          />,
          <ReportButtons shell={shell} />,
        ]}
      </div>
    </div>
  );

  const both = shown
    ? `${t('bothThrew', { choice: nameOf(shown.choice), computer: nameOf(shown.computer) })} `
    : '';
  return {
    body,
    step: phase === 'finished' ? phase : 'throwing',
    announcement: [both + spoken(message)],
    instructions: () => instructionsOf(context, t),
    scoreColumns: [...COUNTS],
    celebrates: phase === 'finished' && outcome === 'won',
    avatar: <Drawing shapes={avatar} />,
    profile: () => <Avatars shell={shell} />,
  };
}
