import { h, type VNode } from '@stencil/core';
import type { Translate } from '../../locales/translate';
import type { WordTexts } from '../texts';
import { onFieldInput, type TypingHandlers } from './key-events';

export interface KeyboardProps {
  t: Translate<WordTexts>;
  /** The language and direction of the words. */
  lang: string;
  dir: string;
  keys: { letter: string; mark?: 'hit' | 'miss'; isVowel: boolean; disabled: boolean }[];
  /** The keys are the word's own letters. */
  isScramble?: boolean;
  typing: TypingHandlers;
  onReadOut: () => void;
  autofocus?: boolean;
}

/** The keys, after a button for screen readers that shows only while it has the focus. */
export function Keyboard({
  t,
  lang,
  dir,
  keys,
  isScramble,
  typing,
  onReadOut,
  autofocus,
}: KeyboardProps): VNode[] {
  const { onLetter, draft } = typing;
  const take = (event: Event): void => onFieldInput(event, onLetter);
  // The field takes the room of two keys.
  const columns = Math.max(8, Math.ceil((keys.length + 2) / (keys.length > 36 ? 3 : 2)));
  const sample = keys.slice(0, 2).map(({ letter }) => letter.toLowerCase());
  return [
    <button key="read-out" type="button" part="button" class="button read-out" onClick={onReadOut}>
      {t('readOut')}
    </button>,
    <div
      key="keyboard"
      part="keyboard"
      class={{ keyboard: true, scramble: !!isScramble, few: keys.length <= 12 }}
      role="group"
      aria-label={t('letters')}
      lang={lang}
      dir={dir}
      tabindex="-1"
      data-focus={autofocus}
      style={{ '--columns': String(columns) }}
    >
      {keys.map(({ letter, mark, isVowel, disabled }, at) => (
        <button
          type="button"
          part="key"
          class={`key ${mark ?? ''} ${isVowel ? 'vowel' : ''}`}
          aria-label={
            letter === ' '
              ? t('space')
              : mark && !draft
                ? t(mark === 'hit' ? 'keyHit' : 'keyMissed', { letter })
                : undefined
          }
          aria-disabled={disabled ? 'true' : undefined}
          data-repeats={!!draft}
          onClick={() => disabled || onLetter(letter, at)}
        >
          {letter === ' ' ? <i class="space" /> : letter}
        </button>
      ))}
      <input
        class="typing"
        aria-label={t('typeLetter')}
        title={t('typeLetter')}
        placeholder={`${isScramble ? '' : sample.join('')}…`}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={take}
        onCompositionend={take}
      />
    </div>,
  ];
}
