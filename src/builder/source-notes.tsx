// How a source was read, and the ways to correct that.
import { h, type VNode } from '@stencil/core';
import type { Column } from '../lists/entry';
import type { ImportOptions } from '../lists/import/read';
import { Select, TextField, type Choice } from './controls';
import { hasHiddenParts, type Source } from './source';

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

interface SourceProps {
  source: Source;
  reread: (options: ImportOptions) => void;
}

/** The other likely readings, each one press away. */
const Doubts = ({ source: { offers }, reread }: SourceProps): VNode[] =>
  [...new Set(offers.map(({ taken }) => taken))].map((taken) => (
    <p class="note">
      {`Read as: ${taken}. Or: `}
      {offers
        .filter((offer) => offer.taken === taken)
        .map(({ label, prefer }) => (
          <button type="button" onClick={() => reread({ prefer, columns: undefined })}>
            {label[0].toUpperCase() + label.slice(1)}
          </button>
        ))}
    </p>
  ));

const HiddenParts = ({ source: { options }, reread }: SourceProps): VNode => (
  <p class="note">
    {options.hidden
      ? 'The hidden parts of the file were read too, so pupils may see them. '
      : 'The file has hidden parts, which were not read. '}
    <button type="button" onClick={() => reread({ hidden: !options.hidden })}>
      {options.hidden ? 'Leave the hidden parts out' : 'Read the hidden parts too'}
    </button>
  </p>
);

function Columns({ source: { assumed, options }, reread }: SourceProps): VNode {
  const { columns, separator } = assumed;
  return (
    <div>
      <div class="fields">
        {columns.slice(0, MAX_COLUMNS).map((column, at) => (
          <Select
            label={`Column ${at + 1} holds`}
            value={column}
            choices={ROLES}
            onChange={(role) => reread({ columns: withRole(columns, at, role as Column) })}
          />
        ))}
        {separator !== undefined && (
          <TextField
            label="Separator"
            value={options.separator?.replace('\t', '')}
            placeholder={separator === '\t' ? 'a tab' : separator ? `“${separator}”` : 'nothing'}
            onInput={(typed) => reread({ separator: typed, columns: undefined })}
          />
        )}
      </div>
      {separator && separator !== '\t' && (
        <button
          type="button"
          class="link"
          onClick={() => reread({ columns: ['answer'], separator: undefined })}
        >
          No columns: each line is one whole phrase
        </button>
      )}
    </div>
  );
}

/** Of several sources, each has its name, and its column menus are folded away. */
export function SourceNotes(props: SourceProps & { isOneOfMany: boolean }): VNode {
  const { source, isOneOfMany } = props;
  const { columns, separator, encoding } = source.assumed;
  const { name } = source.options;
  const isTable = columns.includes('answer') && (separator !== undefined || (!encoding && !!name));
  const problems = source.problems.filter(({ code }) => code !== 'ambiguous');
  return (
    <div class="reading">
      {isOneOfMany && <h3>{name ?? 'Pasted words'}</h3>}
      <div>
        <Doubts {...props} />
        {hasHiddenParts(source) && <HiddenParts {...props} />}
      </div>
      <div>
        {isTable &&
          source.rows.length > 0 &&
          (isOneOfMany ? (
            <details>
              <summary>Its columns</summary>
              <Columns {...props} />
            </details>
          ) : (
            <Columns {...props} />
          ))}
      </div>
      {encoding && !encoding.startsWith('utf') && (
        <p class="note">
          The file was read as {encoding}. If letters look wrong, choose the language of the words in step 3.
        </p>
      )}
      <ul class="note" hidden={!problems.length}>
        {problems.slice(0, MAX_PROBLEMS).map(({ file, line, excerpt, message }) => (
          <li>{`${file ? `${file}, line` : 'Line'} ${line}${excerpt ? `, “${excerpt}”` : ''}: ${message}`}</li>
        ))}
        {problems.length > MAX_PROBLEMS && (
          <li>{`There are ${problems.length - MAX_PROBLEMS} more notes like these.`}</li>
        )}
      </ul>
    </div>
  );
}
