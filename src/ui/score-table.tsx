import { h, type VNode } from '@stencil/core';
import { formatNumber } from '../locales/translate';
import { ANONYMOUS, rowOf, type COUNTS } from '../scores/rows';
import type { AnyShell } from '../shell/shell';
import { Button } from './button';
import { LoadButton } from './file-button';

export type ScoreColumn = (typeof COUNTS)[number];

/** A table longer than this shows its top, and the player's own row. */
const MOST_ROWS = 200;

function Actions({ shell }: { shell: AnyShell }): VNode {
  const { t } = shell.ui;
  const { scorebook } = shell.keeper;
  if (shell.panelState === 'confirmClear') {
    const clear = (): void => {
      shell.setPanelState();
      void shell.session!.readTally(scorebook.clear());
    };
    return (
      <div key="confirm" class="actions" role="group" aria-labelledby="confirm">
        <b id="confirm">{t('confirmClear')}</b>
        <Button label={t('yesClear')} onPress={clear} />
        <Button label={t('cancel')} look="primary" isNext onPress={() => shell.setPanelState()} />
      </div>
    );
  }
  const load = (file: File): void => void shell.session!.readTally(scorebook.loadFile(file));
  return (
    <div key="tools" class="actions links">
      <Button label={t('saveScores')} look="quiet" onPress={() => void scorebook.saveFile()} />
      {scorebook.store().merge && (
        <LoadButton label={t('loadScores')} look="quiet" accept=".txt,.csv" onFile={load} />
      )}
      <Button label={t('clearScores')} look="quiet" onPress={() => shell.setPanelState('confirmClear')} />
    </div>
  );
}

export function ScoreTable({ shell, columns }: { shell: AnyShell; columns: ScoreColumn[] }): VNode {
  const { t, lang } = shell.ui;
  const { rows, status } = shell.keeper.scorebook;
  const own = rowOf(rows, shell.session!.player || ANONYMOUS);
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
              .filter((row, at) => at < MOST_ROWS || row === own)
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
        {!rows.length && <p>{t('noScores')}</p>}
      </div>
      <p role="status">{status && t(status.key, status.values)}</p>
      <Actions shell={shell} />
    </div>
  );
}
