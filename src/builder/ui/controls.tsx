import { h, type VNode } from '@stencil/core';
import { chosenFiles } from '../../ui/file-button';

export type Choice = [value: string, label: string];

export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

interface ButtonProps {
  label: string;
  /** The accessible name, where the label is a symbol or leaves out what it acts on. */
  name?: string;
  key?: string;
  class?: string;
  id?: string;
  hint?: string;
  isOff?: boolean;
  isExpanded?: boolean;
  isCurrent?: boolean;
  /** Each click of a double click counts. By default only the first does, as the second may land on another row. */
  repeats?: boolean;
  onPress: (event: MouseEvent) => void;
}

export const Button = ({
  label,
  name,
  hint,
  isOff,
  isExpanded,
  isCurrent,
  repeats,
  onPress,
  ...rest
}: ButtonProps): VNode => (
  <button
    {...rest}
    type="button"
    aria-label={name}
    title={hint}
    aria-disabled={isOff ? 'true' : undefined}
    aria-expanded={isExpanded?.toString()}
    aria-current={isCurrent ? 'page' : undefined}
    onClick={(event) => isOff || (event.detail > 1 && !repeats) || onPress(event)}
  >
    {label}
  </button>
);

interface SelectProps {
  label: string;
  value: string;
  choices: Choice[];
  /** The label is for screen readers alone. */
  isBare?: boolean;
  onChange: (value: string) => void;
}

export const Select = ({ label, value, choices, isBare, onChange }: SelectProps): VNode => (
  <label class="field">
    <span class={{ unseen: !!isBare }}>{label}</span>
    <select onChange={(event) => onChange(valueOf(event))} ref={(select) => select && (select.value = value)}>
      {choices.map(([choice, text]) => (
        <option key={choice} value={choice} selected={choice === value}>
          {text}
        </option>
      ))}
    </select>
  </label>
);

interface TextFieldProps {
  label: string;
  id?: string;
  value?: string;
  placeholder?: string;
  error?: string;
  maxLength?: number;
  /** The id of a `datalist`. */
  list?: string;
  /** Its text is not part of an activity, so the browser's own undo serves it. */
  hasOwnUndo?: boolean;
  onInput: (value: string) => void;
}

export const TextField = ({
  label,
  value = '',
  error,
  hasOwnUndo,
  onInput,
  ...rest
}: TextFieldProps): VNode => (
  <label class="field">
    <span>{label}</span>
    <input
      {...rest}
      dir={value ? 'auto' : undefined}
      value={value}
      data-own-undo={hasOwnUndo}
      aria-invalid={String(!!error)}
      onInput={(event) => onInput(valueOf(event))}
    />
    {error && <small class="error">{error}</small>}
  </label>
);

interface DayFieldProps {
  label: string;
  id?: string;
  /** As in `2027-01-07`, or empty. */
  value: string;
  onChange: (day: string) => void;
}

/** A year that is half typed is not passed on, and gives way to the last whole day when the field is left. */
export const DayField = ({ label, id, value, onChange }: DayFieldProps): VNode => (
  <label class="field">
    <span>{label}</span>
    <input
      id={id}
      type="date"
      min="2000-01-01"
      max="2099-12-31"
      value={value}
      onChange={({ target }) => {
        const field = target as HTMLInputElement;
        if (field.validity.valid) onChange(field.value);
      }}
      onBlur={({ target }) => ((target as HTMLInputElement).value = value)}
    />
  </label>
);

interface TickProps {
  label: string;
  isOn: boolean;
  /** The label is for screen readers alone. */
  isBare?: boolean;
  onChange: (isOn: boolean) => void;
}

export const Tick = ({ label, isOn, isBare, onChange }: TickProps): VNode => (
  <label class="tick">
    <input
      type="checkbox"
      checked={isOn}
      onChange={({ target }) => onChange((target as HTMLInputElement).checked)}
    />
    <bdi class={{ unseen: !!isBare }}>{label}</bdi>
  </label>
);

export interface CardsProps {
  name: string;
  legend: string;
  value: string;
  cards: { id: string; name: string; gives: string }[];
  onChange: (id: string) => void;
}

export const Cards = ({ name, legend, value, cards, onChange }: CardsProps): VNode => (
  <div class="cards" role="radiogroup" aria-label={legend}>
    {cards.map((card) => (
      <label>
        <input
          type="radio"
          name={name}
          value={card.id}
          checked={card.id === value}
          onChange={() => onChange(card.id)}
        />
        <span>
          <b>{card.name}</b> <small>{card.gives}</small>
        </span>
      </label>
    ))}
  </div>
);

interface FileButtonProps {
  label: string | VNode;
  name?: string;
  accept?: string;
  multiple?: boolean;
  isFolder?: boolean;
  onFiles: (files: File[]) => void;
}

export const FileButton = ({ label, name, isFolder, onFiles, ...rest }: FileButtonProps): VNode => (
  <label class="button file" title={name}>
    {label}
    <input
      {...rest}
      type="file"
      class="unseen"
      aria-label={name}
      // eslint-disable-next-line compat/apis -- On iOS she chooses files instead.
      webkitdirectory={isFolder}
      onChange={(event) => {
        const files = chosenFiles(event);
        if (files.length) onFiles(files);
      }}
    />
  </label>
);

export const Step = ({ title }: { title: string }, children: VNode[]): VNode => (
  <section class="step">
    <h2>{title}</h2>
    {children}
  </section>
);

const ICONS = {
  picture: 'M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.1',
  microphone: 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v3',
};

export const Icon = ({ name }: { name: keyof typeof ICONS }): VNode => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);
