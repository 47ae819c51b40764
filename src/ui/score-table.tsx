import { h, type VNode } from '@stencil/core';
import { formatNumber, type Translate } from '../locales/translate';
import { ANONYMOUS, rowOf, type COUNTS } from '../scores/rows';
import type { ScoreRow } from '../scores/store';
import { Button } from './button';
import type { CommonTexts } from './texts';

export type ScoreColumn = (typeof COUNTS)[number];

/** A table longer than this shows its top, and the player's own row. */
const MAX_ROWS = 200;

export interface ScoreTableProps {
  t: Translate<CommonTexts>;
  lang: string;
  columns: ScoreColumn[];
  rows: ScoreRow[];
  player: string;
  /** Shown in place of rows where there are none. */
  emptyText: string;
  status: string;
  onRetry?: () => void;
  /** The last screen has none, as it is the child's. */
  tools?: ScoreTools;
}

export interface ScoreTools {
  /** What modules put before Clear. */
  more: (() => VNode | VNode[])[];
  /** The sentences of the question before Clear, while it is asked. */
  question?: string[];
  onAskToClear: () => void;
  onClear: () => void;
  onCancel: () => void;
}

function Tools({ t, more, question, ...on }: ScoreTools & Pick<ScoreTableProps, 't'>): VNode {
  if (question) {
    return (
      <div key="confirm" class="actions" role="group" aria-labelledby="confirm">
        <b id="confirm">{question.join(' ')}</b>
        <Button label={t('yesClear')} confirms onPress={on.onClear} />
        <Button label={t('cancel')} variant="primary" autofocus onPress={on.onCancel} />
      </div>
    );
  }
  return (
    <div key="tools" class="actions links">
      {more.map((draw) => draw())}
      <Button label={t('clearScores')} variant="quiet" onPress={on.onAskToClear} />
    </div>
  );
}

export function ScoreTable(props: ScoreTableProps): VNode {
  const { t, lang, columns, rows, player, emptyText, status, onRetry, tools } = props;
  const own = rowOf(rows, player || ANONYMOUS);
  return (
    <div class="score-table">
      <div class="sheet" role="group" aria-label={t('scores')} tabindex="0">
        <table part="scores">
          <thead>
            <tr>
              {(['player', ...columns] as const).map((column) => (
                <th scope="col">{t(column)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows
              .filter((row, at) => at < MAX_ROWS || row === own)
              .map((row) => (
                <tr class={{ own: row === own }}>
                  <th scope="row">
                    <bdi>{row.player === ANONYMOUS ? t('player') : row.player}</bdi>
                  </th>
                  {columns.map((column) => (
                    <td>{formatNumber(row[column], lang)}</td>
                  ))}
                </tr>
              ))}
          </tbody>
        </table>
        {!rows.length && <p>{emptyText}</p>}
      </div>
      <p role="status">{status}</p>
      {onRetry && <Button label={t('retry')} variant="quiet" onPress={onRetry} />}
      {tools && <Tools {...tools} t={t} />}
    </div>
  );
}
