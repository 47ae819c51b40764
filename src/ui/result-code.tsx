import { h, type VNode } from '@stencil/core';
import { Button, type ButtonProps } from './button';

export interface HandInProps {
  href: string;
  host: string;
  label: string;
  isDue: boolean;
  onOpen: () => void;
}

export interface CodeProps {
  code: string;
  label: string;
  handIn?: HandInProps;
}

export type ListedCode = CodeProps & { heading: string[]; copy: ButtonProps };

export const ResultCode = ({ code, label }: CodeProps): VNode => (
  <code part="result-code" dir="ltr" translate="no" title={label}>
    {code}
  </code>
);

export const HandIn = ({ href, host, label, isDue, onOpen }: HandInProps): VNode => (
  <a
    part="hand-in"
    class={{ 'hand-in': true, due: isDue }}
    data-focus={isDue}
    href={href}
    target="_blank"
    rel="noreferrer"
    onClick={onOpen}
  >
    {label} <small dir="ltr">{host}</small>
  </a>
);

export const CodeList = ({ codes }: { codes: ListedCode[] }): VNode => (
  <ul class="sheet codes" tabindex="0">
    {codes.map((one) => (
      <li key={one.code}>
        <b>{one.heading.map((text, at) => [at ? ' · ' : '', <bdi>{text}</bdi>])}</b>
        <ResultCode {...one} />
        <div class="actions">
          {one.handIn && <HandIn {...one.handIn} />}
          <Button {...one.copy} variant="quiet" />
        </div>
      </li>
    ))}
  </ul>
);
