import { h, type VNode } from '@stencil/core';
import type { Translate } from '../locales/translate';
import { Button, IconButton, type ButtonProps, type IconButtonProps } from './button';
import type { Screen } from './screen';
import type { CommonTexts } from './texts';

const ICONS = {
  instructions: 'M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.3-1.8 2.7M12 18.5v.1',
  scores: 'M8 5h8v5a4 4 0 0 1-8 0zM8 7H5c0 3 1 4 3 4m8-4h3c0 3-1 4-3 4m-4 3v5m-3 0h6',
  quit: 'M11 5H6v14h5m4-11l4 4-4 4m4-4h-9',
  fullScreen: 'M5 9V5h4m6 0h4v4m0 6v4h-4m-6 0H5v-4',
};

export interface BarProps {
  t: Translate<CommonTexts>;
  screen: Screen;
  /** Empty for a nameless player. */
  player: string;
  profileButton?: ButtonProps;
  quit?: { label: string; onPress: () => void };
  onInstructions?: () => void;
  onScores?: () => void;
  /** The buttons of modules. */
  tools: IconButtonProps[];
}

function toggleFullScreen({ target }: Event): void {
  const frame = (target as Element).closest('.frame')!;
  // If the browser refuses, the game simply stays as it is.
  (frame.matches(':fullscreen') ? document.exitFullscreen() : frame.requestFullscreen()).catch(() => {});
}

export function Bar(props: BarProps): VNode {
  const { t, screen, player, profileButton, quit, onInstructions, onScores, tools } = props;
  return (
    <div key="bar" class="bar">
      <slot name="title" />
      {screen.players?.() ?? (
        <div key="player" class="player">
          {screen.avatar?.()}
          {player && <bdi>{player}</bdi>}
          {profileButton && <Button {...profileButton} variant="quiet" />}
        </div>
      )}
      <div key="tools" class="tools">
        <span>
          {onInstructions && (
            <IconButton label={t('instructions')} icon={ICONS.instructions} onPress={onInstructions} />
          )}
        </span>
        {onScores && <IconButton label={t('scores')} icon={ICONS.scores} onPress={onScores} />}
        {tools.map((tool) => (
          <IconButton {...tool} />
        ))}
        {document.fullscreenEnabled && (
          <IconButton
            name="full"
            label={t('fullScreen')}
            icon={ICONS.fullScreen}
            onPress={toggleFullScreen}
          />
        )}
        <span>{quit && <IconButton {...quit} icon={ICONS.quit} />}</span>
      </div>
    </div>
  );
}
