// A class's pupils and groups, and where classes are added and deleted.
import { h, type VNode } from '@stencil/core';
import { allResults, type Person } from '../../../markbook/people/identify';
import type { Row } from '../../../markbook/reports/table';
import { tidyName } from '../../../scores/rows';
import type { MarkbookProps } from '../../markbook/view';
import { Button, valueOf } from '../controls';
import { ClassListBox } from './class-list';
import { Grid } from './grid';
import { Heading, Names, PupilLink, ScopeChoice } from './parts';

export const GroupField = ({
  view: { t, table, editBook },
  person,
}: MarkbookProps & { person: Person }): VNode => (
  <input
    aria-label={t('aboutFile', { name: person.name, text: t('pupilGroup') })}
    list="groups"
    dir="auto"
    maxLength={40}
    data-own-undo
    value={person.group}
    placeholder={table.rows.find((row) => row.person === person)?.groups[0]}
    onChange={(event) =>
      editBook({ type: 'changePupils', ids: [person.id], change: { group: tidyName(valueOf(event)) } })
    }
  />
);

export const GroupNames = ({ view: { table } }: MarkbookProps): VNode => (
  <datalist id="groups">
    {table.groups.map((group) => (
      <option value={group} />
    ))}
  </datalist>
);

export function ClassesPage({ view }: MarkbookProps): VNode {
  const { t, book, scope, table, people, editBook, send } = view;
  const { classId: id } = scope;
  const leftOut = [...people.values()].filter(({ isLeftOut }) => isLeftOut);
  const named = table.rows.flatMap(({ person }) => (person.isOneResult ? [] : person));
  const makeClass = (): void =>
    send({
      type: 'REVIEW_CLASS_LISTS',
      lists: [
        {
          rows: named.map((one) => [one.name, one.addresses[0] ?? '']),
          roles: ['name', 'address'],
          className: '',
        },
      ],
    });
  const head = (): VNode[] =>
    (['name', 'pupilGroup', 'emailAddress', 'results'] as const).map((key) => <th scope="col">{t(key)}</th>);
  const row = ({ person }: Row): VNode => (
    <tr key={person.id}>
      <th scope="row">
        <PupilLink view={view} person={person} />
      </th>
      <td>{id && <GroupField view={view} person={person} />}</td>
      <td class="soft">
        <bdi>{person.addresses.join(', ')}</bdi>
      </td>
      <td>{allResults(person).length}</td>
    </tr>
  );
  return (
    <div key="classes">
      <Heading view={view} title={t('classesAndPupils')}>
        <ScopeChoice view={view} hasGroups={false} />
      </Heading>
      <div class="beside">
        <section class="panel roster" hidden={!id && !table.rows.length}>
          <div class="row settings">
            {id ? (
              <label key={id} class="field">
                <span>{t('className')}</span>
                <input
                  dir="auto"
                  maxLength={80}
                  data-own-undo
                  placeholder={view.classNameOf(id)}
                  value={book.register.classes.find((one) => one.id === id)!.name}
                  onChange={(event) => editBook({ type: 'renameClass', id, name: valueOf(event) })}
                />
              </label>
            ) : (
              named.length > 0 && <Button label={t('makeClassOfThese')} onPress={makeClass} />
            )}
            <b>{t('pupilCount', { count: table.rows.length })}</b>
          </div>
          <Grid view={view} rows={table.rows} columns={[]} across={1} head={head} row={row} />
          <GroupNames view={view} />
          <p class="row">
            <Button
              class="danger"
              label={t(id ? 'deleteClass' : 'deleteThesePupils')}
              onPress={() => editBook({ type: 'deleteClass', id })}
            />
            <small>{t('deletePupilsHelp')}</small>
          </p>
        </section>
        <div>
          <section class="panel">
            <h3>{t('addClassHeading')}</h3>
            <ClassListBox view={view} />
          </section>
          <section class="panel" hidden={!leftOut.length}>
            <h3>{t('leftOutHeading')}</h3>
            <Names view={view} people={leftOut} />
          </section>
        </div>
      </div>
    </div>
  );
}
