import { h, type VNode } from '@stencil/core';
import type { AnyStateMachine, SnapshotFrom } from 'xstate';
import type { Notice } from '../shell/keeper';
import type { AnyShell, Shell } from '../shell/shell';
import type { CommonTexts } from '../shell/texts';
import { Bar } from './bar';
import { Button } from './button';
import { Confetti } from './confetti';
import { Offer, Panel, Waiting } from './panels';
import type { Screen } from './screen';

/** The second click of a double click would land on whatever the first one brought up. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail && event.detail % 2 === 0 && !(event.target as Element).closest('input,[data-repeats]')) {
    event.stopPropagation();
  }
}

function onKeyDown(event: KeyboardEvent, shell: AnyShell, screen?: Screen): void {
  const isInField = (event.target as Element).matches('.entry input');
  if (event.repeat && /^(Enter|.)$/u.test(event.key) && !isInField) event.preventDefault();
  else if (shell.panel && event.key === 'Escape') shell.show();
  else if (!shell.panel && !shell.offer && !isInField) screen?.onKeyDown?.(event);
}

function noticesOf({ session, keeper, game }: AnyShell): Notice[] {
  if (!session) return [];
  return session.isInspected ? [{ text: 'inspected' }] : keeper.notices(() => !!game.grade(session.snapshot));
}

/** Draws a game inside what all three share: the bar, the panels, the notices and the live region. */
export function frame<Machine extends AnyStateMachine, Texts>(
  owner: Shell<Machine, Texts>,
  screenOf: (snapshot: SnapshotFrom<Machine>) => Screen,
): VNode {
  const shell = owner as unknown as AnyShell;
  const {
    panel,
    offer,
    announcer,
    failure,
    ui: { t, lang, dir },
  } = shell;
  const screen = owner.session && screenOf(owner.session.snapshot);
  if (!screen) announcer.follow(failure ? shell.failureText() : t('loading'));
  else if (offer) announcer.follow(t('unfinished'));
  else announcer.follow(...screen.announcement);
  shell.focus.step = `${panel ?? (offer ? 'offer' : screen?.step)} ${shell.panelState === 'confirmClear'}`;

  let body: VNode;
  if (!screen) body = <Waiting shell={shell} />;
  else if (panel) body = <Panel shell={shell} screen={screen} />;
  else body = offer ? <Offer shell={shell} /> : screen.body();

  return (
    <div
      class={`frame ${shell.options.colorScheme ?? ''}`}
      role="group"
      aria-label={t(shell.game.title as keyof CommonTexts)}
      lang={lang}
      dir={dir}
      tabindex="-1"
      onClickCapture={dropSecondClick}
      onKeyDown={(event) => onKeyDown(event, shell, screen)}
    >
      <div class="game">
        {screen && <Bar shell={shell} screen={screen} />}
        {body}
        <div key="notices" class="notices" role="status">
          {noticesOf(shell).map(({ text, action }) => (
            <p key={text}>
              {t(text)}{' '}
              {action && (
                <Button
                  label={t(action[0])}
                  onPress={() => {
                    action[1]();
                    shell.redraw();
                  }}
                />
              )}
            </p>
          ))}
        </div>
        {screen?.celebrates && !panel && !offer && <Confetti />}
      </div>
      <div class="unseen" aria-live="polite">
        <p key={announcer.count}>{announcer.text}</p>
      </div>
    </div>
  );
}
