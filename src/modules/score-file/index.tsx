// Save Score.txt and Load Score.txt, in the scores panel.
import { h } from '@stencil/core';
import type { SnapshotFrom } from 'xstate';
import { register } from '../../element/register';
import { say, type ViewSource } from '../../element/view/source';
import { Button } from '../../ui/button';
import { LoadButton } from '../../ui/file-button';
import type { CommonTexts } from '../../ui/texts';
import { scoreFileMachine } from './machine';
import { scoreFileTexts } from './texts';

register<SnapshotFrom<typeof scoreFileMachine>>({
  texts: scoreFileTexts,
  actor: { name: 'scoreFile', logic: scoreFileMachine },
  shows: ({ context }) => context.status ?? '',
  props({ scoreTable }, { session, t }, { context: { status } }) {
    // Outside its panel, only trouble with the linked file is news.
    const isNews = session.panel || /^file/.test(status?.key ?? '');
    if (scoreTable && isNews && status?.table === session.tableKey) scoreTable.status = say(t, status);
  },
  frame({ dialog }, { scores, sending, t }: ViewSource<CommonTexts & typeof scoreFileTexts>) {
    const load = (file: File): void => sending('scoreFile', { type: 'LOAD_FILE', file })();
    dialog?.table?.tools?.more.push(() => [
      <Button
        label={t('saveScores')}
        variant="quiet"
        onPress={sending('scoreFile', { type: 'SAVE_FILE' })}
      />,
      scores.context.table.store.merge && (
        <LoadButton label={t('loadScores')} variant="quiet" accept=".txt,.csv" onFile={load} />
      ),
    ]);
  },
});
