import { h, type VNode } from '@stencil/core';
import { Button } from './button';

export interface TextEntryProps {
  label: string;
  action: string;
  onEnter: (text: string) => void;
  maxLength?: number;
  autofocus?: boolean;
}

/** A field and its button. It is no `<form>`, which a sandboxed frame would never submit. */
export function TextEntry({ label, action, onEnter, maxLength, autofocus }: TextEntryProps): VNode {
  const enter = ({ target }: Event): void =>
    onEnter((target as Element).closest('.entry')!.querySelector('input')!.value);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing || event.repeat) return;
    // The next screen is there by the time that this key would reach it.
    event.stopPropagation();
    event.preventDefault();
    enter(event);
  };
  return (
    <div class="entry">
      <label>
        {label}
        <input
          dir="auto"
          autocomplete="off"
          spellcheck={false}
          // eslint-disable-next-line compat/apis -- Only on-screen keyboards correct, and iOS has it.
          autoCorrect="off"
          maxLength={maxLength}
          data-focus={autofocus}
          onKeyDown={onKeyDown}
        />
      </label>
      <Button label={action} variant="primary" onPress={enter} />
    </div>
  );
}
