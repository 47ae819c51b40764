import { h, type VNode } from '@stencil/core';
import { hitsOf, missedKeys, puzzleOf, type OnTheWall } from '../../games/shared/puzzle';
import { isVowel } from '../../letters/alphabet';
import { directionOf } from '../../letters/graphemes';
import type { WordShell } from './shell';
import { onFieldInput, type Typist } from './typing';
import { clueOf, patternOf, type WallView } from './view';

interface KeyboardProps {
  shell: WordShell;
  wall: OnTheWall;
  typist: Typist;
  canPress: (key: string) => boolean;
  /** The focus comes here when the screen changes. */
  isNext?: boolean;
}

export function Keyboard({
  shell,
  wall,
  typist: { onLetter, draft },
  canPress,
  isNext,
}: KeyboardProps): VNode {
  const { t } = shell.ui;
  const { alphabet } = wall.list;
  const { keys } = puzzleOf(wall);
  const take = (event: Event): void => onFieldInput(event, onLetter);
  // The field takes the room of two keys.
  const columns = Math.max(8, Math.ceil((keys.length + 2) / (keys.length > 36 ? 3 : 2)));
  return (
    <div
      key="keyboard"
      part="keyboard"
      class="keyboard"
      role="group"
      aria-label={t('letters')}
      lang={alphabet.lang}
      dir={directionOf(keys[0])}
      tabindex="-1"
      data-focus={isNext}
      style={{ '--columns': String(columns) }}
    >
      {keys.map((key) => {
        const mark = wall.guessed.includes(key) && (hitsOf(wall, key) ? 'hit' : 'miss');
        return (
          <button
            type="button"
            part="key"
            class={`key ${mark || ''} ${isVowel(alphabet, key) ? 'vowel' : ''}`}
            aria-label={
              mark && !draft ? t(mark === 'hit' ? 'keyHit' : 'keyMissed', { letter: key }) : undefined
            }
            aria-disabled={canPress(key) ? undefined : 'true'}
            data-repeats={!!draft}
            onClick={() => onLetter(key, false)}
          >
            {key}
          </button>
        );
      })}
      <input
        class="typing"
        aria-label={t('typeLetter')}
        title={t('typeLetter')}
        placeholder={`${keys.slice(0, 2).join('').toLowerCase()}…`}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={take}
        onCompositionend={take}
      />
    </div>
  );
}

/** For a screen reader: the pattern, the clue and the misses, again. It shows only while it has the focus. */
export function ReadOut({
  shell,
  wall,
  view,
  status,
}: {
  shell: WordShell;
  wall: OnTheWall;
  view: WallView;
  status: string;
}): VNode {
  const { t } = shell.ui;
  const readOut = (): void => {
    const clue = clueOf(puzzleOf(wall));
    const missed = missedKeys(wall).join(', ') || t('nothingMissed');
    shell.announcer.say(
      `${patternOf(view, t)} ${clue && `${t('clue')}: ${clue}.`} ${t('missed')}: ${missed}. ${status}`,
    );
    shell.redraw();
  };
  return (
    <button key="read-out" type="button" part="button" class="button read-out" onClick={readOut}>
      {t('readOut')}
    </button>
  );
}
