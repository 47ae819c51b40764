import { h, type VNode } from '@stencil/core';
import type { AnyShell, Panel } from '../shell/shell';
import { Button, Tool } from './button';
import type { Screen } from './screen';

const SPEAKER = 'M4 10v4h3l5 4V6l-5 4z';
const ICONS = {
  instructions: 'M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.3-1.8 2.7M12 18.5v.1',
  scores: 'M8 5h8v5a4 4 0 0 1-8 0zM8 7H5c0 3 1 4 3 4m8-4h3c0 3-1 4-3 4m-4 3v5m-3 0h6',
  sound: `${SPEAKER}M16 9q2 3 0 6m3-8q3 5 0 10`,
  muted: `${SPEAKER}M16 10l4 4m0-4l-4 4`,
  fullScreen: 'M5 9V5h4m6 0h4v4m0 6v4h-4m-6 0H5v-4',
};

function toggleFullScreen({ target }: Event): void {
  const frame = (target as Element).closest('.frame')!;
  // A refusal leaves the game as it is, which is all that there is to do about one.
  (frame.matches(':fullscreen') ? document.exitFullscreen() : frame.requestFullscreen()).catch(() => {});
}

export function Bar({ shell, screen }: { shell: AnyShell; screen: Screen }): VNode {
  const { t } = shell.ui;
  const { player } = shell.session!;
  const toggle = (panel: Panel) => (): void => shell.show(shell.panel === panel ? undefined : panel);
  return (
    <div key="bar" class="bar">
      <slot name="title" />
      {screen.players ?? (
        <div key="player" class="player">
          {screen.avatar}
          {player && <bdi>{player}</bdi>}
          {(player || !shell.game.asksForName) && (
            <Button
              label={t(player ? 'notYou' : screen.profile ? 'profile' : 'addName')}
              look="quiet"
              onPress={toggle('profile')}
            />
          )}
        </div>
      )}
      <div key="tools" class="tools">
        <span>
          {!screen.isMenu && (
            <Tool label={t('instructions')} icon={ICONS.instructions} onPress={toggle('instructions')} />
          )}
        </span>
        {!shell.keeper.platform && (
          <Tool label={t('scores')} icon={ICONS.scores} onPress={toggle('scores')} />
        )}
        {shell.options.sound && (
          <Tool
            label={t('mute')}
            icon={shell.isMuted ? ICONS.muted : ICONS.sound}
            isOn={shell.isMuted}
            onPress={() => shell.toggleMute()}
          />
        )}
        {document.fullscreenEnabled && (
          <Tool label={t('fullScreen')} icon={ICONS.fullScreen} onPress={toggleFullScreen} />
        )}
        <span>{!shell.offer && !shell.panel && screen.tools}</span>
      </div>
    </div>
  );
}
