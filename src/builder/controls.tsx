import { h, type VNode } from '@stencil/core';
import { chosenFiles } from '../ui/file-button';

export type Choice = [value: string, label: string];

export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

interface SelectProps {
  label: string;
  value: string;
  choices: Choice[];
  onChange: (value: string) => void;
}

export const Select = ({ label, value, choices, onChange }: SelectProps): VNode => (
  <label class="field">
    <span>{label}</span>
    <select onChange={(event) => onChange(valueOf(event))}>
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
  value?: string;
  placeholder?: string;
  error?: string;
  maxLength?: number;
  onInput: (value: string) => void;
}

export const TextField = ({
  label,
  value = '',
  placeholder,
  error,
  maxLength,
  onInput,
}: TextFieldProps): VNode => (
  <label class="field">
    <span>{label}</span>
    <input
      dir="auto"
      value={value}
      placeholder={placeholder}
      maxLength={maxLength}
      aria-invalid={String(!!error)}
      onInput={(event) => onInput(valueOf(event))}
    />
    {error && <small class="error">{error}</small>}
  </label>
);

interface CardsProps {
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
  label: string;
  name?: string;
  accept?: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileButton({ label, name, accept, multiple, onFiles }: FileButtonProps): VNode {
  return (
    <label class="button file">
      {label}
      <input
        type="file"
        class="unseen"
        aria-label={name}
        accept={accept}
        multiple={multiple}
        onChange={(event) => onFiles(chosenFiles(event))}
      />
    </label>
  );
}

/** A text to take away, with a Copy button. */
export function CopyBox({
  label,
  text,
  rows,
  tell,
}: {
  label: string;
  text: string;
  rows: number;
  tell: (text: string) => void;
}): VNode {
  async function copy({ target }: Event): Promise<void> {
    (target as Element).parentElement!.querySelector('textarea')!.select();
    try {
      await navigator.clipboard.writeText(text);
      tell('Copied.');
    } catch {
      tell('The text is selected. Press Ctrl+C or ⌘C to copy it.');
    }
  }
  return (
    <div class="copy">
      <label class="field">
        <span>{label}</span>
        <textarea readOnly rows={rows} value={text} dir="ltr" />
      </label>
      <button type="button" aria-label={`Copy: ${label}`} onClick={(event) => void copy(event)}>
        Copy
      </button>
    </div>
  );
}
