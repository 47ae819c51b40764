// A source's first rows, in which the teacher shows the reader what each column and row is.
import { h, type VNode } from '@stencil/core';
import { NO_SEPARATOR, type Grid, type Role, type RowKind } from '../../list-readers/shown';
import type { TeacherKey } from '../../locales/teacher';
import { widthOf, withLinesPerRow, withRole, withRowKind, withSeparator } from '../words/showing';
import { Button, Select, TextField, type Choice } from './controls';
import type { NotesProps } from './source-notes';

export const ROLES: Record<Role, TeacherKey> = {
  answer: 'columnAnswer',
  clue: 'columnClue',
  sentence: 'columnSentence',
  category: 'columnCategory',
  week: 'columnWeek',
  note: 'columnNote',
  also: 'columnAlso',
  image: 'columnImage',
  audio: 'columnAudio',
  sentenceAudio: 'columnSentenceAudio',
  wrong: 'columnWrong',
  '-': 'columnUnused',
};
const KINDS: Record<RowKind, TeacherKey> = {
  word: 'rowWord',
  header: 'rowHeader',
  heading: 'rowHeading',
  skip: 'rowSkipped',
};

type GridProps = NotesProps & { grid: Grid };

function Splitting({ t, source: { choices }, notes, grid, reread }: GridProps): VNode {
  const { separator } = notes.assumed;
  const isWhole = choices.separator === NO_SEPARATOR;
  const lines = [1, 2, 3, 4].map((count): Choice => [String(count), String(count)]);
  return (
    <div>
      <div class="fields">
        {separator !== undefined && (
          <TextField
            label={t('separator')}
            value={choices.separator?.replace(/[\t\n]/, '')}
            placeholder={
              separator === '\t' ? t('separatorTab') : separator ? `“${separator}”` : t('separatorNone')
            }
            onInput={(typed) => reread(withSeparator(choices, typed))}
          />
        )}
        <Select
          label={t('linesPerWord')}
          value={String(choices.shown?.linesPerRow ?? '')}
          choices={
            [['', t('asItSeems')], ...lines, ['0', t('untilEmptyLine')]].slice(
              Number(choices.shown?.linesPerRow !== undefined),
            ) as Choice[]
          }
          onChange={(count) => reread(withLinesPerRow(choices, grid, Number(count)))}
        />
      </div>
      <p class="row">
        {separator && !isWhole && (
          <Button
            key="whole"
            class="link"
            label={t('noColumns')}
            onPress={() => reread(withSeparator(choices, NO_SEPARATOR))}
          />
        )}
        {(choices.shown ?? choices.separator ?? choices.columns) && (
          <Button
            key="again"
            class="link"
            label={t('guessAgain')}
            onPress={() => reread({ separator: undefined, columns: undefined, shown: undefined })}
          />
        )}
      </p>
    </div>
  );
}

export function SourceGrid(props: GridProps): VNode {
  const { t, source, grid, reread } = props;
  const named = (keys: Record<string, TeacherKey>): Choice[] =>
    Object.entries(keys).map(([value, key]) => [value, t(key)]);
  const columns = [...Array(widthOf(grid)).keys()];
  const roles: Choice[] = grid.roles.length ? named(ROLES) : [['', t('asItSeems')], ...named(ROLES)];
  return (
    <div class="shown">
      <p>
        <small>{t('gridHelp')}</small>
      </p>
      <div class="scroller" role="group" aria-label={t('gridLabel')} tabindex="0">
        <table>
          <thead>
            <tr>
              <td />
              {columns.map((at) => (
                <th scope="col">
                  <Select
                    label={t('columnHolds', { number: at + 1 })}
                    isBare
                    value={grid.roles.length ? (grid.roles[at] ?? '-') : ''}
                    choices={roles}
                    onChange={(role) => reread(withRole(source.choices, grid, at, role as Role))}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {grid.rows.map((row, place) => [
              row.at > (grid.rows[place - 1]?.at ?? -1) + 1 && (
                <tr aria-hidden="true">
                  <td colSpan={columns.length + 1}>⋮</td>
                </tr>
              ),
              <tr class={`is-${row.kind}`}>
                <th scope="row">
                  <Select
                    label={t('rowIs', { number: row.at + 1 })}
                    isBare
                    value={row.kind}
                    choices={named(KINDS)}
                    onChange={(kind) => reread(withRowKind(source.choices, row, kind as RowKind))}
                  />
                </th>
                {columns.map((at) => (
                  <td dir="auto" class={{ unused: grid.roles[at] === '-' }}>
                    {row.cells[at]}
                  </td>
                ))}
              </tr>,
            ])}
          </tbody>
        </table>
      </div>
      <Splitting {...props} />
    </div>
  );
}
