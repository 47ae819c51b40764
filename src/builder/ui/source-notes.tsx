// How a source was read, and the ways to correct that.
import { h, type VNode } from '@stencil/core';
import type { Column } from '../../lists/entry';
import { msg, type TeacherMessage } from '../../locales/teacher';
import { messageOfProblem } from '../failures';
import type { Choices, Source } from '../library/activity';
import type { Translate } from '../translate';
import type { ViewProps } from '../view';
import { hasHiddenParts, openOffers } from '../words/read-source';
import { Button, Select, TextField, type Choice } from './controls';
import { moreNotes } from './more-notes';

const ROLES: Record<Column, TeacherMessage> = {
  answer: msg('columnAnswer'),
  clue: msg('columnClue'),
  category: msg('columnCategory'),
  image: msg('columnImage'),
  also: msg('columnAlso'),
  note: msg('columnNote'),
  audio: msg('columnAudio'),
  '-': msg('columnUnused'),
};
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

interface NotesProps {
  t: Translate;
  source: Source;
  notes: NonNullable<Source['notes']>;
  reread: (choices: Choices) => void;
}

/** The other likely readings, each one press away. */
function Doubts({ t, source, reread }: NotesProps): VNode[] {
  const offers = openOffers(source);
  return [...new Set(offers.map(({ taken }) => t(taken)))].map((taken) => (
    <p class="note">
      {`${t('readAs', { taken })} `}
      {offers
        .filter((offer) => t(offer.taken) === taken)
        .map(({ other, prefer }) => (
          <Button
            label={t(other).replace(/^./, (first) => first.toUpperCase())}
            onPress={() => reread({ prefer, columns: undefined })}
          />
        ))}
    </p>
  ));
}

const HiddenParts = ({ t, source: { choices }, reread }: NotesProps): VNode => (
  <p class="note">
    {choices.hidden ? t('hiddenPartsRead') : t('hiddenPartsSkipped')}{' '}
    <Button
      label={choices.hidden ? t('skipHiddenParts') : t('readHiddenParts')}
      onPress={() => reread({ hidden: !choices.hidden })}
    />
  </p>
);

function Columns({ t, source: { choices }, notes, reread }: NotesProps): VNode {
  const { columns, separator } = notes.assumed;
  const roles = Object.entries(ROLES).map(([role, label]): Choice => [role, t(label)]);
  const isForced = choices.columns?.join() === 'answer';
  return (
    <div>
      <div class="fields">
        {columns.slice(0, MAX_COLUMNS).map((column, at) => (
          <Select
            label={t('columnHolds', { number: at + 1 })}
            value={column}
            choices={roles}
            onChange={(role) => reread({ columns: withRole(columns, at, role as Column) })}
          />
        ))}
        {separator !== undefined && (
          <TextField
            label={t('separator')}
            value={choices.separator?.replace('\t', '')}
            placeholder={
              separator === '\t' ? t('separatorTab') : separator ? `“${separator}”` : t('separatorNone')
            }
            onInput={(typed) => reread({ separator: typed, columns: undefined })}
          />
        )}
      </div>
      {(isForced || (separator && separator !== '\t')) && (
        <Button
          class="link"
          label={isForced ? t('findColumns') : t('noColumns')}
          onPress={() => reread({ columns: isForced ? undefined : ['answer'], separator: undefined })}
        />
      )}
    </div>
  );
}

function Problems({ t, notes }: NotesProps): VNode {
  const { problems } = notes;
  const more = problems.length - MAX_PROBLEMS;
  return (
    <ul class="note" hidden={!problems.length}>
      {problems.slice(0, MAX_PROBLEMS).map((problem) => {
        const { file, line, excerpt } = problem;
        const place = [file, t('lineNumber', { line: String(line) }), excerpt && `“${excerpt}”`];
        return <li>{`${place.filter(Boolean).join(', ')}: ${t(messageOfProblem(problem))}`}</li>;
      })}
      {more > 0 && <li>{moreNotes(t, more)}</li>}
    </ul>
  );
}

/** A doubt is always in sight. The column menus are folded away, under a line that says how they were read. */
export function SourceNotes({ view: { t, edit }, source }: ViewProps & { source: Source }): VNode | null {
  const { notes, id, name } = source;
  if (!notes) return null;
  const props = {
    t,
    source,
    notes,
    reread: (choices: Choices) => edit({ type: 'reread', source: id, choices }),
  };
  const { columns, separator, encoding } = notes.assumed;
  const isTable = columns.includes('answer') && (separator !== undefined || (!encoding && !!name));
  const roles = columns.flatMap((column) => (column === '-' ? [] : t(ROLES[column] ?? column)));
  return (
    <div key={id} class="reading">
      <details>
        <summary>
          <b dir="auto">{name ?? t('pastedWords')}</b> <small>{`${roles.join(' · ')} `}</small>
          <span class="link">{t('change')}</span>
        </summary>
        {isTable && <Columns {...props} />}
        <p>
          <Button
            class="link"
            label={t('removeWords')}
            onPress={() => edit({ type: 'removeSource', source: id })}
          />
        </p>
      </details>
      <div>
        {notes.refusal && <p class="note warning">{t(notes.refusal)}</p>}
        <Doubts {...props} />
        {hasHiddenParts(source) && <HiddenParts {...props} />}
        {encoding && !encoding.startsWith('utf') && <p class="note">{t('readAsEncoding', { encoding })}</p>}
      </div>
      <Problems {...props} />
    </div>
  );
}
