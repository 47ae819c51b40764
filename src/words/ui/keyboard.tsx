import { h, type VNode } from '@stencil/core';
import type { Translate } from '../../locales/translate';
import { Icon } from '../../ui/button';

import { SHIFT } from '../marking';
import type { WordTexts } from '../texts';
import { noteClick, onFieldInput, type TypingHandlers } from './key-events';
import { UNTRANSLATED } from './untranslated';

export interface KeyboardProps {
  t: Translate<WordTexts>;
  /** The language and direction of the words. */
  lang: string;
  dir: string;
  keys: { letter: string; mark?: 'hit' | 'miss'; isVowel: boolean; disabled: boolean }[];
  /** The keys are the word's own letters. */
  isScramble?: boolean;
  isShifted?: boolean;
  typing: TypingHandlers;
  onReadOut: () => void;
  autofocus?: boolean;
}

const KEYBOARD_ICON = 'M3 6h18v12H3zM7 10h.1M10.3 10h.1M13.7 10h.1M17 10h.1M8 14.5h8';

/** For each layout, shares the keys out evenly over as few rows as will hold them. */
function gridsFor(count: number): Record<string, string> {
  const mostColumns = { narrow: count > 14 ? 10 : 7, short: 12, wide: 17 };
  return Object.fromEntries(
    Object.entries(mostColumns).flatMap(([layout, most]) => {
      const rows = Math.ceil(count / most);
      return [
        [`--${layout}-rows`, String(rows)],
        [`--${layout}-columns`, String(Math.ceil(count / rows))],
      ];
    }),
  );
}

/** The keys, after a button for screen readers that shows only while it has the focus. */
export function Keyboard({
  t,
  lang,
  dir,
  keys,
  isScramble,
  isShifted,
  typing,
  onReadOut,
  autofocus,
}: KeyboardProps): VNode[] {
  const { onLetter, draft } = typing;
  // In the field, a screen reader lets letters through. On a touch screen it would bring up a second keyboard.
  const prefersField = matchMedia('(hover: hover)').matches;
  const take = (event: Event): void => onFieldInput(event, onLetter);
  // One listener for all keys, since each render replaces it.
  function onClick(event: MouseEvent): void {
    const { target, currentTarget } = event;
    noteClick(event);
    const at = [...(currentTarget as Element).children].indexOf((target as Element).closest('.key')!);
    if (at >= 0 && !(keys[at].disabled && draft)) onLetter(keys[at].letter, at);
  }
  return [
    <button key="read-out" type="button" part="button" class="button read-out" onClick={onReadOut}>
      {t('readOut')}
    </button>,
    <div
      key="keyboard"
      part="keyboard"
      class={{ keyboard: true, scramble: !!isScramble }}
      role="toolbar"
      aria-label={t('letters')}
      lang={lang}
      dir={dir}
      tabindex="-1"
      data-focus={autofocus && !prefersField}
      style={gridsFor(keys.length + 1)}
    >
      <div class="keys" {...UNTRANSLATED} onClick={onClick}>
        {keys.map(({ letter, mark, isVowel, disabled }) => (
          <button
            type="button"
            part="key"
            class={`key ${mark ?? ''} ${isVowel ? 'vowel' : ''}`}
            aria-label={
              letter === ' ' || letter === SHIFT
                ? t(letter === SHIFT ? 'shift' : 'space')
                : mark && !draft
                  ? t(mark === 'hit' ? 'keyHit' : 'keyMissed', { letter })
                  : undefined
            }
            aria-pressed={letter === SHIFT ? String(!!isShifted) : undefined}
            aria-disabled={disabled ? 'true' : undefined}
            data-repeats={!!draft}
          >
            {letter === ' ' ? <i class="space" /> : letter}
          </button>
        ))}
      </div>
      <label key="typing" class="typing" title={t('typeLetter')}>
        <Icon path={KEYBOARD_ICON} />
        <input
          aria-label={t('typeLetter')}
          data-focus={autofocus && prefersField}
          placeholder=" "
          autocomplete="off"
          // eslint-disable-next-line compat/apis -- Only on-screen keyboards capitalise, and iOS has it.
          autocapitalize="off"
          spellcheck={false}
          // In small letters, Stencil would set the property: a boolean, which any text turns on.
          // eslint-disable-next-line compat/apis -- Only on-screen keyboards correct, and iOS has it.
          autoCorrect="off"
          onInput={take}
          onCompositionend={take}
        />
      </label>
    </div>,
  ];
}
