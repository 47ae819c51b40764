import { h, type VNode } from '@stencil/core';
import { Button } from './button';

/** The files of a file input. It is emptied, so that choosing the same file again is a change too. */
export function chosenFiles({ target }: Event): File[] {
  const input = target as HTMLInputElement;
  const files = Array.from(input.files ?? []);
  input.value = '';
  return files;
}

interface LoadButtonProps {
  label: string;
  accept: string;
  variant?: 'quiet';
  onFile: (file: File) => void;
}

/** A button that asks for one file. */
export const LoadButton = ({ label, accept, variant, onFile }: LoadButtonProps): VNode[] => [
  <Button
    label={label}
    variant={variant}
    onPress={({ target }) => ((target as Element).nextElementSibling as HTMLElement).click()}
  />,
  <input type="file" accept={accept} hidden onChange={(event) => chosenFiles(event).forEach(onFile)} />,
];
