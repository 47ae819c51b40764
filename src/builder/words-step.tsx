import { h, type VNode } from '@stencil/core';
import { FileButton, valueOf } from './controls';
import type { Intake } from './intake';
import { SourceNotes } from './source-notes';
import { WordTable } from './word-table';
import type { Workspace } from './workspace';

export function WordsStep({ workspace, intake }: { workspace: Workspace; intake: Intake }): VNode {
  const { rows, pasted } = workspace.draft;
  const { sources } = intake;
  return (
    <div>
      <label class="field">
        <span>
          {rows.length > pasted.rows
            ? 'Paste more words, one on each line'
            : 'Paste your list, one word or phrase on each line'}
        </span>
        <textarea
          id="paste"
          rows={5}
          dir="auto"
          spellcheck={false}
          placeholder={'delta - where a river meets the sea\nsource - where a river starts'}
          value={pasted.text}
          onInput={(event) => void intake.paste(valueOf(event))}
        />
      </label>
      <p class="row">
        <FileButton label="Choose files" multiple onFiles={(files) => void intake.takeFiles(files)} />
        <small>
          Or drop them on this page: Word, Excel, LibreOffice, CSV, text, Anki, Quizlet, a quiz, H5P, a Moodle
          glossary, pictures, or a game made here.
        </small>
      </p>
      <div>
        {sources.map((source) => (
          <SourceNotes
            source={source}
            isOneOfMany={sources.length > 1}
            reread={(options) => void intake.reread(source, options)}
          />
        ))}
      </div>
      <WordTable workspace={workspace} intake={intake} />
    </div>
  );
}
