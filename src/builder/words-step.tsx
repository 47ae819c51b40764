import { h, type VNode } from '@stencil/core';
import type { Column } from '../lists/entry';
import { FileButton, Select, TextField, valueOf, type Choice } from './controls';
import type { Intake } from './intake';
import { WordTable } from './word-table';
import type { Workspace } from './workspace';

const ROLES: Choice[] = [
  ['answer', 'The word'],
  ['clue', 'Its clue'],
  ['category', 'Its category'],
  ['image', 'A picture'],
  ['also', 'Other right answers'],
  ['note', 'A note beside the word'],
  ['audio', 'A recording'],
  ['-', 'Nothing to use'],
];
const MAX_COLUMNS = 12;
const MAX_PROBLEMS = 10;

/** Gives a column a role. The column that had the role gets this one's, so there is always one answer. */
function withRole(columns: Column[], index: number, role: Column): Column[] {
  const next = columns.map((old, at) =>
    at === index ? role : old === role && role !== '-' ? columns[index] : old,
  );
  const other = next.findIndex((_, at) => at !== index);
  if (!next.includes('answer')) next[other < 0 ? index : other] = 'answer';
  return next;
}

function Reading({ intake }: { intake: Intake }): VNode | null {
  const { assumed, options } = intake.source ?? {};
  if (!assumed || !intake.source!.after!.length) return null;
  const { columns, separator, encoding } = assumed;
  const isTable =
    !options?.name?.match(/\.(json|xml)$|^master\.txt$/i) &&
    (separator !== undefined || (!encoding && !!options?.name));
  return (
    <div class="reading">
      {isTable && (
        <div class="fields">
          {columns.slice(0, MAX_COLUMNS).map((column, at) => (
            <Select
              label={`Column ${at + 1} holds`}
              value={column}
              choices={ROLES}
              onChange={(role) =>
                void intake.reread({ columns: withRole(columns, at, role as Column), separator })
              }
            />
          ))}
          {separator !== undefined && (
            <TextField
              label="Separator"
              value={options?.separator?.replace('\t', '')}
              placeholder={separator === '\t' ? 'a tab' : separator ? `“${separator}”` : 'nothing'}
              onInput={(typed) => void intake.reread({ separator: typed, columns: undefined })}
            />
          )}
        </div>
      )}
      {isTable && separator && separator !== '\t' && (
        <button
          type="button"
          class="link"
          onClick={() => void intake.reread({ columns: ['answer'], separator: undefined })}
        >
          No columns: each line is one whole phrase
        </button>
      )}
      {encoding && !encoding.startsWith('utf') && (
        <p class="note">
          The file was read as {encoding}. If letters look wrong, choose the language of the words in step 3.
        </p>
      )}
    </div>
  );
}

export function WordsStep({ workspace, intake }: { workspace: Workspace; intake: Intake }): VNode {
  const { rows, pasted } = workspace.draft;
  const { problems } = intake;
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
          Or drop them on this page: Excel, CSV, text, Anki, Quizlet, a Moodle glossary, pictures, or a game
          made here.
        </small>
      </p>
      <div>
        <Reading intake={intake} />
      </div>
      <div>
        {problems.slice(0, MAX_PROBLEMS).map(({ file, line, message }) => (
          <p class="note">{`${file ? `${file}, line` : 'Line'} ${line} of your list: ${message}`}</p>
        ))}
        {problems.length > MAX_PROBLEMS && (
          <p class="note">{`There are ${problems.length - MAX_PROBLEMS} more notes like these.`}</p>
        )}
      </div>
      <WordTable workspace={workspace} intake={intake} />
    </div>
  );
}
