import { h, type FunctionalComponent, type VNode } from '@stencil/core';

export interface ButtonProps {
  label: string;
  onPress: (event: MouseEvent) => void;
  variant?: 'primary' | 'quiet';
  /** Uses `aria-disabled`, so that the button keeps the focus while it waits. */
  disabled?: boolean;
  /** Gets the focus when the screen changes, if the focus is in the game. */
  autofocus?: boolean;
  /** The second click of a double click is a press too. */
  repeats?: boolean;
  /** A click leaves the focus where it is in the game, so that Enter still checks what is being typed. */
  keepsFocus?: boolean;
  /** Once it has the focus, a new step does not take that away, so that it can be pressed again. */
  holdsFocus?: boolean;
  /** It says yes to something that cannot be undone. */
  confirms?: boolean;
}

function keepFocus(event: MouseEvent): void {
  if (((event.target as Node).getRootNode() as ShadowRoot).activeElement) event.preventDefault();
}

export const Button: FunctionalComponent<ButtonProps> = ({
  label,
  onPress,
  variant = '',
  disabled,
  autofocus,
  repeats,
  keepsFocus,
  holdsFocus,
  confirms,
}) => (
  <button
    type="button"
    part="button"
    class={`button ${variant}`}
    aria-disabled={disabled ? 'true' : undefined}
    data-focus={autofocus}
    data-repeats={repeats}
    data-holds-focus={holdsFocus}
    data-confirms={confirms}
    onMouseDown={keepsFocus ? keepFocus : undefined}
    onClick={(event) => disabled || onPress(event)}
  >
    {label}
  </button>
);

/** Leaves out the entries that are false, so that a view can list its buttons with conditions. */
export type ButtonList = (ButtonProps | false | undefined)[];

export const buttons = (list: ButtonList): VNode[] => list.map((props) => props && <Button {...props} />);

/** A path on a 24 × 24 grid, drawn as lines. */
export const Icon = ({ path }: { path: string }): VNode => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={path} />
  </svg>
);

export interface IconButtonProps {
  /** Its class, and its key: a button that appears beside it must not take over its element, and the focus. */
  name?: string;
  label: string;
  icon: string;
  onPress: (event: MouseEvent) => void;
  pressed?: boolean;
  disabled?: boolean;
  repeats?: boolean;
}

/** A round button with a picture. Its label is for screen readers and the tooltip. */
export const IconButton = ({
  name = '',
  label,
  icon,
  onPress,
  pressed,
  disabled,
  repeats,
}: IconButtonProps): VNode => (
  <button
    key={name}
    type="button"
    part="button"
    class={`tool ${name}`}
    title={label}
    aria-pressed={pressed === undefined ? undefined : String(pressed)}
    aria-disabled={disabled ? 'true' : undefined}
    data-repeats={repeats}
    onClick={(event) => disabled || onPress(event)}
  >
    <Icon path={icon} />
    <span class="unseen">{label}</span>
  </button>
);
