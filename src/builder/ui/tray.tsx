// The pictures and recordings that match no word yet.
import { h, type VNode } from '@stencil/core';
import type { MediaFile } from '../library/activity';
import type { ViewProps } from '../view';
import { waitingFiles, wordOf } from '../words/placing';
import { Button, Select, type Choice } from './controls';

const MAX_SHOWN = 24;
const MAX_ROWS_OFFERED = 300;
const NEW_ROW = 'new row';

function WaitingFile({
  view: { t, activity, edit, addressOf },
  file,
}: ViewProps & { file: MediaFile }): VNode {
  const { id, name, medium, ref } = file;
  const address = addressOf(ref);
  const free = activity.rows
    .filter((row) => row.answer.trim() && !addressOf(row[medium] ?? ''))
    .slice(0, MAX_ROWS_OFFERED);
  const choices: Choice[] = [
    ['', t('chooseWord')],
    ...free.map((row): Choice => [row.id, row.answer.slice(0, 40)]),
    [NEW_ROW, t('newRow')],
  ];
  return (
    <li key={id}>
      {medium === 'image' ? (
        <img src={address} alt="" />
      ) : (
        <Button
          label="▶︎"
          name={t('playFile', { name })}
          onPress={() => void new Audio(address).play().catch(() => {})}
        />
      )}
      <Select
        label={name}
        value=""
        choices={choices}
        onChange={(row) =>
          edit(row === NEW_ROW ? { type: 'rowsForFiles', files: [id] } : { type: 'placeFile', file: id, row })
        }
      />
      <Button
        label="×"
        name={t('removeFile', { name })}
        onPress={() => edit({ type: 'removeFiles', files: [id] })}
      />
    </li>
  );
}

export function Tray({ view }: ViewProps): VNode | null {
  const { t, activity, edit } = view;
  const waiting = waitingFiles(activity);
  if (!waiting.length) return null;
  const named = waiting.filter(wordOf).map(({ id }) => id);
  return (
    <section class="tray">
      <h3>{t('filesWaitForWords', { count: waiting.length })}</h3>
      <p class="row">
        <small>{t('trayHelp')}</small>
        {named.length > 0 && (
          <Button
            key="rows"
            label={t('useNamesAsWords')}
            onPress={() => edit({ type: 'rowsForFiles', files: named })}
          />
        )}
        <Button
          key="remove"
          class="link"
          label={t('removeAllFiles')}
          onPress={() => edit({ type: 'removeFiles', files: waiting.map(({ id }) => id) })}
        />
      </p>
      <ul>
        {waiting.slice(0, MAX_SHOWN).map((file) => (
          <WaitingFile view={view} file={file} />
        ))}
      </ul>
    </section>
  );
}
