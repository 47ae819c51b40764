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

/** The other likely readings, and the hidden parts, each one press away. */
function Doubts({ intake }: { intake: Intake }): VNode[] {
  const { offers = [], problems = [], options } = intake.source ?? {};
  const questions = [...new Set(offers.map(({ taken }) => taken))].map((taken) => (
    <p key={taken} class="note">
      {`Read as: ${taken}. Or: `}
      {offers
        .filter((offer) => offer.taken === taken)
        .map(({ label, prefer }) => (
          <button type="button" onClick={() => void intake.reread({ prefer, columns: undefined })}>
            {label[0].toUpperCase() + label.slice(1)}
          </button>
        ))}
    </p>
  ));
  if (!options?.hidden && !problems.some(({ code }) => code === 'hidden')) return questions;
  return [
    ...questions,
    <p key="hidden" class="note">
      {options?.hidden
        ? 'The hidden parts of the file were read too, so pupils may see them. '
        : 'The file has hidden parts, which were not read. '}
      <button type="button" onClick={() => void intake.reread({ hidden: !options?.hidden })}>
        {options?.hidden ? 'Leave the hidden parts out' : 'Read the hidden parts too'}
      </button>
    </p>,
  ];
}

function Reading({ intake }: { intake: Intake }): VNode | null {
  const { assumed, options } = intake.source ?? {};
  if (!assumed || !intake.source!.after!.length) return null;
  const { columns, separator, encoding } = assumed;
  const isTable = columns.includes('answer') && (separator !== undefined || (!encoding && !!options?.name));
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
          Or drop them on this page: Word, Excel, LibreOffice, CSV, text, Anki, Quizlet, a quiz, H5P, a Moodle
          glossary, pictures, or a game made here.
        </small>
      </p>
      <div class="doubts">
        <Doubts intake={intake} />
      </div>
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
