import { h, type VNode } from '@stencil/core';
import { foldName } from '../../scores/rows';
import { Drawing } from '../../ui/drawing';
import type { ThrowsShell } from './game';
import { AVATARS, type Avatar } from './pictures';

const NAMES = Object.keys(AVATARS) as Avatar[];

/** The picture picked during this look at the profile. It goes to whoever is the player when that ends. */
const picked = new WeakMap<ThrowsShell, Avatar>();

export function avatarOf(shell: ThrowsShell): Avatar {
  const { preferences } = shell.keeper;
  const owner = foldName(shell.session!.player);
  const choice = picked.get(shell);
  if (choice && shell.panel !== 'profile') {
    preferences.set('avatar', choice, owner);
    picked.delete(shell);
  }
  return choice ?? NAMES.find((name) => name === preferences.get('avatar', owner)) ?? NAMES[0];
}

export function Avatars({ shell }: { shell: ThrowsShell }): VNode {
  const { t } = shell.ui;
  const pick = (name: Avatar): void => {
    picked.set(shell, name);
    shell.redraw();
  };
  return (
    <div class="avatars" role="group" aria-label={t('avatar')}>
      {NAMES.map((name) => (
        <button
          type="button"
          part="button"
          class="choice"
          aria-pressed={String(name === avatarOf(shell))}
          onClick={() => pick(name)}
        >
          <Drawing shapes={AVATARS[name]} />
          <span class="unseen">{t(name)}</span>
        </button>
      ))}
    </div>
  );
}
