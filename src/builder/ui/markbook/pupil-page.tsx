// A child's page with what the teacher can do about that child, and the pages of a whole class.
import { h, type VNode } from '@stencil/core';
import type { Person } from '../../../markbook/people/identify';
import type { PupilChange } from '../../../markbook/people/merging';
import { keyOf } from '../../../markbook/people/names';
import type { MarkbookProps } from '../../markbook/view';
import { Button, Select, Tick, valueOf, type Choice } from '../controls';
import { GroupField, GroupNames } from './classes-page';
import { Heading, othersThan, PersonField, ScopeChoice, submitting } from './parts';
import { PupilSheet } from './pupil-sheet';

/** As many as a browser prints in a few seconds. */
const MAX_PAGES = 400;

type PersonProps = MarkbookProps & { person: Person };

function SamePupil({ view, person }: PersonProps): VNode {
  const { t, editBook, go } = view;
  function merge({ person: into, always }: Record<string, string>): void {
    if (!into) return;
    editBook({ type: 'merge', pairs: [[person.id, into]], always: !!always });
    go({ view: 'table', classId: view.people.get(into)!.classId });
  }
  return (
    <form onSubmit={submitting(merge)}>
      <div class="row settings">
        <PersonField label={t('samePupilAs')} choices={othersThan(view, person)} />
        <button>{t('merge')}</button>
      </div>
      {person.isOneResult && person.name && (
        <label class="tick">
          <input type="checkbox" name="always" />
          {t('alwaysThisPupil', { name: person.name })}
        </label>
      )}
    </form>
  );
}

function Details({ view, person }: PersonProps): VNode {
  const { t, book, editBook } = view;
  const { id, name, classId, aliases, addresses, isStranger, isLeftOut } = person;
  const change = (fields: PupilChange): void => editBook({ type: 'changePupils', ids: [id], change: fields });
  const classIds = [...book.register.classes.map((one) => one.id), ''];
  const others = isStranger ? [] : [...aliases.filter((alias) => keyOf(alias) !== keyOf(name)), ...addresses];
  return (
    <section key={id} class="panel about">
      <label class="field">
        <span>{t('name')}</span>
        <input
          dir="auto"
          maxLength={80}
          data-own-undo
          value={name}
          onChange={(event) => change({ name: valueOf(event) })}
        />
      </label>
      {classIds.length > 1 && (
        <Select
          label={t('schoolClass')}
          value={classId}
          choices={classIds.map((one): Choice => [one, view.classNameOf(one)])}
          onChange={(chosen) => change({ classId: chosen })}
        />
      )}
      <label class="field" hidden={!classId}>
        <span>{t('pupilGroup')}</span>
        <GroupField view={view} person={person} />
        <GroupNames view={view} />
      </label>
      <div hidden={!others.length}>
        <b>{t('alsoKnownAs')}</b>
        <ul>
          {others.map((text) => (
            <li key={text} class="row">
              <bdi>{text}</bdi>
              <Button
                class="link"
                label={t('notThisPupil')}
                name={t('aboutFile', { name: t('notThisPupil'), text })}
                onPress={() => editBook({ type: 'part', id, text })}
              />
            </li>
          ))}
        </ul>
      </div>
      <SamePupil view={view} person={person} />
      <Tick label={t('thisIsMe')} isOn={!!isLeftOut} onChange={(isOn) => change({ isLeftOut: isOn })} />
      <p class="row">
        <Button
          class="danger"
          label={t('deletePupil')}
          onPress={() => editBook({ type: 'deletePupil', id })}
        />
        <small>{t('deletePupilsHelp')}</small>
      </p>
    </section>
  );
}

export function PupilPage({ view, person }: PersonProps): VNode {
  const { t, table, display, go, stay } = view;
  const row = table.rows.find((one) => one.person === person);
  return (
    <div key="pupil" class="one-pupil">
      <Heading view={view} title={view.classNameOf(person.classId)}>
        {row && table.rows.length > 1 && table.rows.length <= MAX_PAGES && (
          <Select
            label={t('pupils')}
            isBare
            value={person.id}
            choices={table.rows.map((one) => [one.person.id, view.nameOf(one.person)])}
            onChange={(id) => stay({ person: id })}
          />
        )}
        <div class="row buttons" hidden={!row}>
          <Button label={t('planLesson')} onPress={() => go({ view: 'lesson', person: person.id })} />
          <Button class="primary" label={t('printThisPage')} onPress={view.print} />
        </div>
      </Heading>
      <div class="beside">
        <div class="reports">
          {row ? (
            <PupilSheet view={view} row={row} isWhole={!display.isPrinting} />
          ) : (
            <p class="note">{t('leftOutHeading')}</p>
          )}
        </div>
        <Details view={view} person={person} />
      </div>
    </div>
  );
}

export function AllPages({ view }: MarkbookProps): VNode {
  const { t, table, scope } = view;
  return (
    <div key="pages" class="all-pupils">
      <Heading view={view} title={t('pageForEach')}>
        <ScopeChoice view={view} />
        <div class="row buttons">
          <Button class="primary" label={t('print')} onPress={view.print} />
        </div>
      </Heading>
      <p class="note warning" hidden={!table.hasUnplaced}>
        {t('placeNamesFirst')}
      </p>
      <p class="note" hidden={table.rows.length <= MAX_PAGES}>
        {t('firstPagesOnly', { number: MAX_PAGES })}
      </p>
      <div key={`${scope.classId} ${scope.group}`} class="reports">
        {table.rows.slice(0, MAX_PAGES).map((row) => (
          <PupilSheet view={view} row={row} />
        ))}
      </div>
    </div>
  );
}
