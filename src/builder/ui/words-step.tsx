import { h, type VNode } from '@stencil/core';
import type { ViewProps } from '../view';
import { FileButton, valueOf } from './controls';
import { SourceNotes } from './source-notes';
import { Tray } from './tray';
import { WordTable } from './word-table';

export function WordsStep({ view }: ViewProps): VNode {
  const { t, activity, pasteSource, edit, send } = view;
  const onFiles = (files: File[]): void => send({ type: 'DROP', files });
  const hasOthers = activity.rows.some(({ source }) => source !== pasteSource);
  const text = activity.sources.find(({ id }) => id === pasteSource)?.text ?? '';
  return (
    <div>
      <label class="field">
        <span>{hasOthers ? t('pasteMoreWords') : t('pasteWords')}</span>
        <textarea
          id="paste"
          rows={hasOthers && !text ? 2 : 5}
          dir={text ? 'auto' : undefined}
          spellcheck={false}
          placeholder={`${t('pasteExampleFirst')}\n${t('pasteExampleSecond')}`}
          value={text}
          onInput={(event) => edit({ type: 'paste', source: pasteSource, text: valueOf(event) })}
        />
      </label>
      <p class="row">
        <FileButton label={t('chooseFiles')} multiple onFiles={onFiles} />
        <FileButton label={t('chooseFolder')} isFolder onFiles={onFiles} />
        <small>{t('dropListsHelp')}</small>
      </p>
      <p hidden={activity.rows.length > 0}>
        <small>{t('planInvite')}</small>
      </p>
      <div>
        {activity.sources.map((source) => (
          <SourceNotes view={view} source={source} />
        ))}
      </div>
      <WordTable view={view} />
      <Tray view={view} />
    </div>
  );
}
