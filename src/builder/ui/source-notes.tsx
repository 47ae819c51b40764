// How a source was read, and the ways to correct that.
import { h, type VNode } from '@stencil/core';
import type { Column } from '../../lists/entry';
import { phrase, type Phrase } from '../../locales/phrase';
import { phraseOfProblem } from '../failures';
import type { Choices, Source } from '../library/draft';
import type { Translate } from '../translate';
import type { ViewProps } from '../view';
import { hasHiddenParts, openOffers } from '../words/read-source';
import { Button, Select, TextField, type Choice } from './controls';
import { moreNotes } from './more-notes';

const ROLES: Record<Column, Phrase> = {
  answer: phrase('The word'),
  clue: phrase('Its clue'),
  category: phrase('Its category'),
  image: phrase('A picture'),
  also: phrase('Other right answers'),
  note: phrase('A note beside the word'),
  audio: phrase('A recording'),
  '-': phrase('Nothing to use'),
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
      {`${t('Read as: {taken}. Or:', { taken })} `}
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
    {choices.hidden
      ? t('The hidden parts of the file were read too, so pupils may see them.')
      : t('The file has hidden parts, which were not read.')}{' '}
    <Button
      label={choices.hidden ? t('Leave the hidden parts out') : t('Read the hidden parts too')}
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
            label={t('Column {number} holds', { number: at + 1 })}
            value={column}
            choices={roles}
            onChange={(role) => reread({ columns: withRole(columns, at, role as Column) })}
          />
        ))}
        {separator !== undefined && (
          <TextField
            label={t('Separator')}
            value={choices.separator?.replace('\t', '')}
            placeholder={separator === '\t' ? t('a tab') : separator ? `“${separator}”` : t('nothing')}
            onInput={(typed) => reread({ separator: typed, columns: undefined })}
          />
        )}
      </div>
      {(isForced || (separator && separator !== '\t')) && (
        <Button
          class="link"
          label={isForced ? t('Look for columns again') : t('No columns: each line is one whole phrase')}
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
        const place = [file, t('Line {line}', { line: String(line) }), excerpt && `“${excerpt}”`];
        return <li>{`${place.filter(Boolean).join(', ')}: ${t(phraseOfProblem(problem))}`}</li>;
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
          <b dir="auto">{name ?? t('Pasted words')}</b> <small>{`${roles.join(' · ')} `}</small>
          <span class="link">{t('Change')}</span>
        </summary>
        {isTable && <Columns {...props} />}
        <p>
          <Button
            class="link"
            label={t('Remove these words')}
            onPress={() => edit({ type: 'removeSource', source: id })}
          />
        </p>
      </details>
      <div>
        {notes.refusal && <p class="note warning">{t(notes.refusal)}</p>}
        <Doubts {...props} />
        {hasHiddenParts(source) && <HiddenParts {...props} />}
        {encoding && !encoding.startsWith('utf') && (
          <p class="note">
            {t(
              'The file was read as {encoding}. If letters look wrong, choose the language of the words in step 2.',
              { encoding },
            )}
          </p>
        )}
      </div>
      <Problems {...props} />
    </div>
  );
}
