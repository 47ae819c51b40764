import { h, type VNode } from '@stencil/core';
import { buttons, type ButtonList } from './button';
import { ScoreTable, type ScoreTableProps } from './score-table';
import { TextEntry, type TextEntryProps } from './text-entry';

export function Card({ title, autofocus }: { title: string; autofocus?: boolean }, children: VNode[]): VNode {
  return (
    <div key={`card ${title}`} class="card">
      <h2 tabindex="-1" data-focus={autofocus}>
        {title}
      </h2>
      {children}
    </div>
  );
}

/** A card in place of the game: a panel, an offer or an error. Each part is optional, and they show in this order. */
export interface DialogProps {
  title: string;
  /** The title gets the focus. */
  autofocus?: boolean;
  /** Anything that a game or a module draws itself. */
  content?: () => VNode;
  message?: string;
  rules?: (string | false)[];
  /** A longer text, in a box that scrolls. `lang` is given where it is not the interface's. */
  report?: { text: string; lang?: 'en' };
  status?: string;
  table?: ScoreTableProps;
  entry?: TextEntryProps;
  buttons: ButtonList;
}

export function Dialog(props: DialogProps): VNode {
  const { title, autofocus, content, message, rules, report, status, table, entry } = props;
  return (
    <Card title={title} autofocus={autofocus}>
      {content?.()}
      {message && <p part="message">{message}</p>}
      {rules && (
        <ul class="sheet rules" tabindex="0">
          {rules.map((rule) => rule && <li>{rule}</li>)}
        </ul>
      )}
      {report && (
        <p class="sheet report" lang={report.lang} dir={report.lang && 'ltr'} tabindex="0">
          {report.text}
        </p>
      )}
      {status !== undefined && <p role="status">{status}</p>}
      {table && <ScoreTable {...table} />}
      {entry && <TextEntry {...entry} />}
      <div class="actions">{buttons(props.buttons)}</div>
    </Card>
  );
}

export const Spinner = ({ label }: { label: string }): VNode => (
  <div key="loading" class="card">
    <i class="spinner" />
    <p part="message">{label}</p>
  </div>
);
