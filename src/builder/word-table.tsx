import { h, type VNode } from '@stencil/core';
import type { Entry } from '../lists/entry';
import { FileButton, valueOf } from './controls';
import type { Intake } from './intake';
import { isPacked, MEDIUM_NAMES, type Medium } from './review';
import type { Workspace } from './workspace';

/** Only one page is drawn, which is what keeps a list of thousands quick. */
const PAGE = 20;
const CELLS = [
  ['answer', 'Word'],
  ['clue', 'Clue'],
  ['category', 'Category'],
] as const;

interface TableProps {
  workspace: Workspace;
  intake: Intake;
}

type RowProps = TableProps & { index: number };

const hasMore = ({ also, note, audio }: Entry): boolean => !!(also?.length || note || audio);

/** Adds a picture or a recording to a row, or removes it. */
function MediumButton({ workspace, intake, index, medium }: RowProps & { medium: Medium }): VNode {
  const address = workspace.draft.rows[index][medium];
  const name = MEDIUM_NAMES[medium];
  const add = ([file]: File[]): void => {
    if (file)
      intake.takeMedium(medium, file, index).catch(({ message }: Error) => workspace.tell(message, true));
  };
  if (!address) {
    return (
      <FileButton
        label={`Add a ${name}`}
        name={`Add a ${name} to row ${index + 1}`}
        accept={`${medium}/*`}
        onFiles={add}
      />
    );
  }
  return (
    <button
      type="button"
      class="thumb"
      title={`Remove the ${name}`}
      aria-label={`Remove the ${name} of row ${index + 1}`}
      onClick={() => intake.editRow(index, { [medium]: undefined }, `The ${name} was removed.`)}
    >
      {medium === 'audio' ? (
        'Remove the recording'
      ) : isPacked(address) ? (
        <img src={address} alt="" />
      ) : (
        'Linked'
      )}
    </button>
  );
}

function MoreFields(props: RowProps): VNode {
  const { workspace, intake, index } = props;
  const { also, note } = workspace.draft.rows[index];
  // Spaces are kept while the teacher types, and tidied with the rest of the row.
  const field = (label: string, value: string, change: (text: string) => Partial<Entry>): VNode => (
    <label>
      <small>{label}</small>
      <input
        dir="auto"
        aria-label={`${label}, row ${index + 1}`}
        value={value}
        onInput={(event) => {
          workspace.showsMore = true;
          intake.editRow(index, change(valueOf(event)));
        }}
      />
    </label>
  );
  return (
    <tr key={`more ${index}`} class="more">
      <td />
      <td colSpan={5}>
        <div>
          {field('Also right', also?.join(';') ?? '', (text) => ({ also: text.split(';') }))}
          {field('Note beside it', note ?? '', (text) => ({ note: text }))}
          <MediumButton {...props} medium="audio" />
        </div>
      </td>
    </tr>
  );
}

function Row(props: RowProps): VNode[] {
  const { workspace, intake, index } = props;
  const { rows } = workspace.draft;
  const row = rows[index];
  const note = workspace.reviewOf().notes.get(index);
  const number = index + 1;
  const remove = (): void =>
    intake.editRows(
      rows.filter((_, at) => at !== index),
      `Row ${number} was removed.`,
    );
  return [
    <tr key={index} class={{ noted: !!note }}>
      <th scope="row">{number}</th>
      {CELLS.map(([cell, label]) => (
        <td>
          <input
            dir="auto"
            aria-label={`${label}, row ${number}`}
            aria-describedby={note && `note-${index}`}
            placeholder={label}
            value={row[cell] ?? ''}
            onInput={(event) => intake.editRow(index, { [cell]: valueOf(event) })}
          />
        </td>
      ))}
      <td>
        <MediumButton {...props} medium="image" />
      </td>
      <td>
        <button
          type="button"
          class="remove"
          title="Remove"
          aria-label={`Remove row ${number}`}
          onClick={remove}
        >
          ×
        </button>
      </td>
    </tr>,
    (workspace.showsMore || hasMore(row)) && <MoreFields {...props} />,
    note && (
      <tr key={`note ${index}`} class="noted">
        <td />
        <td colSpan={5} id={`note-${index}`}>
          {note}
        </td>
      </tr>
    ),
  ] as VNode[];
}

const swapped = ({ answer, clue = '', ...rest }: Entry): Entry => ({ ...rest, answer: clue, clue: answer });

export function WordTable({ workspace, intake }: TableProps): VNode {
  const { rows } = workspace.draft;
  const { entries, notes } = workspace.reviewOf();
  const shown = workspace.onlyRows ?? [...rows.keys()];
  const pages = Math.max(1, Math.ceil(shown.length / PAGE));
  const page = Math.min(workspace.page, pages - 1);
  const turnTo = (wanted: number): void => {
    workspace.page = Math.max(0, Math.min(wanted, pages - 1));
    workspace.redraw();
  };
  const addRow = (): void => {
    intake.editRows([...rows, { answer: '' }]);
    workspace.page = Math.floor(rows.length / PAGE);
    workspace.focusNext = `[aria-label="Word, row ${rows.length + 1}"]`;
  };
  const toggleMore = (): void => {
    workspace.showsMore = !workspace.showsMore;
    workspace.redraw();
  };
  const toggleNotes = (): void => {
    workspace.onlyRows = workspace.onlyRows ? undefined : [...notes.keys()].sort((a, b) => a - b);
    turnTo(0);
  };
  return (
    <div>
      <p class="row">
        <b>{`${entries.length.toLocaleString('en')} ${entries.length === 1 ? 'word' : 'words'} ready to play`}</b>
        {(notes.size > 0 || workspace.onlyRows) && (
          <button type="button" class="link error" onClick={toggleNotes}>
            {workspace.onlyRows
              ? 'Show all rows'
              : notes.size === 1
                ? 'Show the row that needs a look'
                : `Show the ${notes.size} rows that need a look`}
          </button>
        )}
      </p>
      <table class="words" hidden={!rows.length} aria-label="Your words">
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">Row</span>
            </th>
            {[...CELLS.map(([, label]) => label), 'Picture'].map((label) => (
              <th scope="col">{label}</th>
            ))}
            <th scope="col">
              <span class="unseen">Remove</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {shown.slice(page * PAGE, (page + 1) * PAGE).map((index) => (
            <Row workspace={workspace} intake={intake} index={index} />
          ))}
        </tbody>
      </table>
      <p class="row" hidden={pages < 2}>
        <button type="button" aria-disabled={String(!page)} onClick={() => turnTo(page - 1)}>
          Previous
        </button>
        <label>
          Page{' '}
          <input
            type="number"
            min={1}
            max={pages}
            value={page + 1}
            onChange={(event) => turnTo(Math.floor(+valueOf(event)) - 1)}
          />{' '}
          of {pages}
        </label>
        <button type="button" aria-disabled={String(page === pages - 1)} onClick={() => turnTo(page + 1)}>
          Next
        </button>
      </p>
      <p class="row">
        <button type="button" id="add-row" onClick={addRow}>
          Add a word
        </button>
        {rows.length > 0 && (
          <button
            key="more"
            type="button"
            class="link"
            aria-expanded={String(workspace.showsMore)}
            onClick={toggleMore}
          >
            Other answers, notes and recordings
          </button>
        )}
        {rows.some(({ clue }) => clue) && (
          <button
            type="button"
            class="link"
            onClick={() => intake.editRows(rows.map(swapped), 'Words and clues were swapped.')}
          >
            Swap words and clues
          </button>
        )}
        {rows.length > 0 && (
          <button
            key="clear"
            type="button"
            class="link"
            onClick={() => intake.editRows([], 'The list was cleared.')}
          >
            Clear the list
          </button>
        )}
      </p>
    </div>
  );
}
