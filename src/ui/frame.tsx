import { h, type VNode } from '@stencil/core';
import { Bar, type BarProps } from './bar';
import { Button, type ButtonProps } from './button';
import { Dialog, Spinner, type DialogProps } from './card';
import { Confetti } from './confetti';
import { dropSecondClick, dropSecondKey, forgetKey } from './double-press';
import type { FrameInfo, Screen } from './screen';

export interface Notice {
  text: string;
  action?: ButtonProps;
  /** Something is not being saved or sent. */
  isWarning?: boolean;
}

/** Everything that an element shows. */
export interface FrameView extends Pick<FrameInfo, 'step' | 'announcement' | 'celebrates'> {
  title: string;
  lang: string;
  dir: string;
  colorScheme?: string;
  /** The child has asked for easier reading. */
  isReading?: boolean;
  bar?: BarProps;
  /** Says that the game does not count. */
  banner?: { title: string; text: string };
  /** The body is the dialog, else the screen, else a spinner with the `waiting` text. */
  dialog?: DialogProps;
  screen?: Screen;
  waiting?: string;
  notices: Notice[];
  onEscape?: () => void;
}

/** A browser would centre a control that Tab reaches below the window, and so push the puzzle out at the top. */
function keepInView({ key, currentTarget }: KeyboardEvent): void {
  const game = currentTarget as HTMLElement;
  if (key === 'Tab' && game.offsetHeight <= innerHeight) game.scrollIntoView({ block: 'nearest' });
}

function onKeyDown(event: KeyboardEvent, { dialog, screen, onEscape }: FrameView): void {
  keepInView(event);
  const isInField = (event.target as Element).matches('.entry input');
  if (event.repeat && /^(Enter|.)$/u.test(event.key) && !isInField) event.preventDefault();
  else if (onEscape && event.key === 'Escape') onEscape();
  else if (!dialog && !isInField) screen?.onKeyDown?.(event);
}

/** Draws a game inside what all games share: the bar, the dialogs, the notices and the live region. */
export function frame(view: FrameView, spoken: { text: string; count: number }): VNode {
  const { bar, banner, dialog, screen } = view;
  return (
    <div
      class={`frame ${view.colorScheme ?? ''} ${view.isReading ? 'reading' : ''}`}
      role="group"
      aria-label={view.title}
      lang={view.lang}
      dir={view.dir}
      tabindex="-1"
      onClickCapture={dropSecondClick}
      onKeyDownCapture={dropSecondKey}
      onKeyUp={keepInView}
      onInput={forgetKey}
      onKeyDown={(event) => onKeyDown(event, view)}
    >
      <div class="viewport">
        <div class="game">
          {bar && <Bar {...bar} />}
          {banner && (
            <p key="banner" part="practice" class="banner" role="status">
              <b>{banner.title}</b> <span>{banner.text}</span>
            </p>
          )}
          <div key="body" class="body">
            {dialog ? <Dialog {...dialog} /> : (screen?.body() ?? <Spinner label={view.waiting!} />)}
          </div>
          <div key="notices" class="notices" role="status">
            {view.notices.map(({ text, action, isWarning }) => (
              <p key={text} class={{ warning: !!isWarning }}>
                {text} {action && <Button {...action} />}
              </p>
            ))}
          </div>
          {view.celebrates && !dialog && <Confetti />}
        </div>
      </div>
      <div class="unseen" aria-live="polite">
        <p key={spoken.count}>{spoken.text}</p>
      </div>
    </div>
  );
}
