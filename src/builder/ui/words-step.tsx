import { h, type VNode } from '@stencil/core';
import type { ViewProps } from '../view';
import { FileButton, valueOf } from './controls';
import { SourceNotes } from './source-notes';
import { Tray } from './tray';
import { WordTable } from './word-table';

export function WordsStep({ view }: ViewProps): VNode {
  const { t, draft, pasting, edit, send } = view;
  const onFiles = (files: File[]): void => send({ type: 'DROP', files });
  const hasOthers = draft.rows.some(({ source }) => source !== pasting);
  const text = draft.sources.find(({ id }) => id === pasting)?.text ?? '';
  return (
    <div>
      <label class="field">
        <span>
          {hasOthers
            ? t('Paste more words, one on each line')
            : t('Paste your list, one word or phrase on each line')}
        </span>
        <textarea
          id="paste"
          rows={hasOthers && !text ? 2 : 5}
          dir={text ? 'auto' : undefined}
          spellcheck={false}
          placeholder={`${t('delta - where a river meets the sea')}\n${t('source - where a river starts')}`}
          value={text}
          onInput={(event) => edit({ type: 'paste', source: pasting, text: valueOf(event) })}
        />
      </label>
      <p class="row">
        <FileButton label={t('Choose files')} multiple onFiles={onFiles} />
        <FileButton label={t('Choose a folder')} isFolder onFiles={onFiles} />
        <small>
          {t(
            'Or drop them on this page: Word, Excel, LibreOffice, CSV, text, Anki, Quizlet, a quiz, H5P, pictures, sounds, or a game made here.',
          )}
        </small>
      </p>
      <div>
        {draft.sources.map((source) => (
          <SourceNotes view={view} source={source} />
        ))}
      </div>
      <WordTable view={view} />
      <Tray view={view} />
    </div>
  );
}
