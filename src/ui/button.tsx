import { h, type FunctionalComponent, type VNode } from '@stencil/core';

interface ButtonProps {
  label: string;
  onPress: (event: MouseEvent) => void;
  look?: 'primary' | 'quiet';
  /** It stays focusable, so that the focus is not lost while it waits. */
  isOff?: boolean;
  /** The focus comes here when the screen changes. */
  isNext?: boolean;
  /** A second click in quick succession is a press of its own. */
  repeats?: boolean;
}

export const Button: FunctionalComponent<ButtonProps> = ({
  label,
  onPress,
  look = '',
  isOff,
  isNext,
  repeats,
}) => (
  <button
    type="button"
    part="button"
    class={`button ${look}`}
    aria-disabled={isOff ? 'true' : undefined}
    data-focus={isNext}
    data-repeats={repeats}
    onClick={(event) => isOff || onPress(event)}
  >
    {label}
  </button>
);

interface ToolProps {
  label: string;
  /** A path on a 24 × 24 grid, drawn as lines. */
  icon: string;
  onPress: (event: MouseEvent) => void;
  isOn?: boolean;
}

/** A round button with a picture, whose name is for screen readers and the tooltip. */
export const Tool = ({ label, icon, onPress, isOn }: ToolProps): VNode => (
  <button
    type="button"
    part="button"
    class="tool"
    title={label}
    aria-pressed={isOn === undefined ? undefined : String(isOn)}
    onClick={onPress}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={icon} />
    </svg>
    <span class="unseen">{label}</span>
  </button>
);
