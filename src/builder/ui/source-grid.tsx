// A source's parts and some of their rows, in which the teacher shows the reader what each is.
import { h, type VNode } from '@stencil/core';
import type { Grid } from '../../list-readers/grid';
import { TEXT } from '../../list-readers/judge';
import { NO_SEPARATOR, type Role, type RowKind } from '../../list-readers/shown';
import type { TeacherKey } from '../../locales/teacher';
import {
  shownIn,
  widthOf,
  withLinesPerRow,
  withParts,
  withRole,
  withRowKind,
  withSeparator,
} from '../words/showing';
import { Button, Select, TextField, Tick, type Choice } from './controls';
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
  clue: 'rowClue',
  header: 'rowHeader',
  heading: 'rowHeading',
  skip: 'rowSkipped',
  section: 'rowSection',
};

type GridProps = NotesProps & { grid: Grid };

function Splitting({ t, source: { choices }, notes, grid, reread }: GridProps): VNode {
  const separator = grid.layout === TEXT ? notes.assumed.separator : undefined;
  const { linesPerRow } = shownIn(choices, grid);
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
            onInput={(typed) => reread(withSeparator(choices, grid, typed))}
          />
        )}
        <Select
          label={t('linesPerWord')}
          value={String(linesPerRow ?? '')}
          choices={
            [['', t('asItSeems')], ...lines, ['0', t('untilEmptyLine')]].slice(
              Number(linesPerRow !== undefined),
            ) as Choice[]
          }
          onChange={(count) => reread(withLinesPerRow(choices, grid, Number(count)))}
        />
      </div>
      {separator && choices.separator !== NO_SEPARATOR && (
        <p>
          <Button
            class="link"
            label={t('noColumns')}
            onPress={() => reread(withSeparator(choices, grid, NO_SEPARATOR))}
          />
        </p>
      )}
    </div>
  );
}

function Rows(props: GridProps): VNode {
  const { t, source, grid, reread } = props;
  const named = (keys: Record<string, TeacherKey>): Choice[] =>
    Object.entries(keys).map(([value, key]) => [value, t(key)]);
  const columns = [...Array(widthOf(grid)).keys()];
  const roles: Choice[] = grid.roles.length ? named(ROLES) : [['', t('asItSeems')], ...named(ROLES)];
  return (
    <div>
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
                    onChange={(kind) => reread(withRowKind(source.choices, grid, row, kind as RowKind))}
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
      {(grid.layout === TEXT ||
        grid.shape.split(',').length < 2 ||
        shownIn(source.choices, grid).linesPerRow !== undefined) && <Splitting {...props} />}
    </div>
  );
}

/** The parts that are laid out alike. Several are left out, or brought back, in one press. */
function Parts({ t, source: { choices }, grid: { parts }, reread }: GridProps): VNode {
  // The name is isolated, since it may run the other way.
  const labelOf = ({ name, isUsed, words }: Grid['parts'][0]): string =>
    `\u2068${name || t('partWithNoName')}\u2069${isUsed ? ` · ${t('wordCount', { count: words })}` : ''}`;
  const areAnyUsed = parts.some(({ isUsed }) => isUsed);
  return (
    <div class="parts">
      {parts.map((part) => (
        <Tick
          label={labelOf(part)}
          isOn={part.isUsed}
          onChange={(isOn) => reread(withParts(choices, [part], isOn))}
        />
      ))}
      {parts.length > 2 && (
        <Button
          class="link"
          label={t(areAnyUsed ? 'useNoneOfThese' : 'useAllOfThese')}
          onPress={() => reread(withParts(choices, parts, !areAnyUsed))}
        />
      )}
    </div>
  );
}

export function SourceGrids({ grids, ...props }: NotesProps & { grids: Grid[] }): VNode[] {
  const { t } = props;
  const hasParts = grids.some(({ parts }) => parts.length);
  return [
    <p hidden={!grids.length}>
      <small>{[hasParts && t('partsHelp'), t('gridHelp')].filter(Boolean).join(' ')}</small>
    </p>,
    ...grids.map((grid) => (
      <div
        key={grid.layout}
        class={{ shown: true, 'has-parts': hasParts }}
        role="group"
        aria-label={grid.parts[0]?.name}
      >
        {hasParts && <Parts {...props} grid={grid} />}
        {grid.rows.length > 0 && <Rows {...props} grid={grid} />}
      </div>
    )),
  ];
}
