// Where a class list is pasted, and the page on which the teacher checks how it was read.
import { h, type VNode } from '@stencil/core';
import type { TeacherKey } from '../../../locales/teacher';
import { unique } from '../../../core/collections';
import {
  namesakesIn,
  pupilsIn,
  readClassList,
  tableIn,
  type ClassList,
} from '../../../markbook/intake/class-list';
import { ROLES, type Role } from '../../../markbook/intake/headings';
import { hasCode } from '../../../markbook/intake/senders';
import type { MarkbookProps } from '../../markbook/view';
import { Button, FileButton, Select, TextField } from '../controls';

const ROLE_NAMES: Record<Role, TeacherKey> = {
  name: 'name',
  first: 'firstName',
  last: 'lastName',
  address: 'emailAddress',
  class: 'schoolClass',
  group: 'pupilGroup',
  skip: 'columnLeftOut',
};
/** A list this short is taken for pupils who join the class on screen. */
const NEWCOMERS = 5;
const SHOWN_ROWS = 4;
const SHOWN_NAMES = 60;

export function ClassListBox({ view: { t, scope, send } }: MarkbookProps): VNode {
  function review(text: string): void {
    const list = readClassList(tableIn(text));
    const classId = list.rows.length <= NEWCOMERS ? scope.classId : undefined;
    send({ type: 'REVIEW_CLASS_LISTS', lists: [{ ...list, classId }] });
  }
  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData!.getData('text/plain');
    // One name may be the first of several that she pastes by hand, and codes are the page's to take.
    if ((event.target as HTMLTextAreaElement).value || !text.trim().includes('\n') || hasCode(text)) return;
    event.preventDefault();
    review(text);
  }
  const addTyped = ({ target }: Event): void =>
    review((target as Element).closest('.class-box')!.querySelector('textarea')!.value);
  return (
    <div class="class-box">
      <label class="field">
        <span>{t('pasteClass')}</span>
        <textarea id="class-list" rows={2} dir="auto" spellcheck={false} data-own-undo onPaste={onPaste} />
      </label>
      <p class="row">
        <Button label={t('addPupils')} onPress={addTyped} />
        <FileButton
          label={t('chooseClassFile')}
          multiple
          onFiles={(files) => send({ type: 'DROP', files, isResults: true, isClassList: true })}
        />
        <small>{t('classFileHelp')}</small>
      </p>
    </div>
  );
}

export function ClassListReview({ view, list }: MarkbookProps & { list: ClassList }): VNode {
  const { t, book, send } = view;
  const { headings, rows, roles, className } = list;
  const change = (fields: Partial<ClassList>): void => send({ type: 'CHANGE_CLASS_LIST', change: fields });
  const pupils = pupilsIn(list);
  const { length } = book.register.classes;
  const fresh = length ? t('classNumber', { number: length + 1 }) : t('myClass');
  const unnamed = list.classId ? view.classNameOf(list.classId) : fresh;
  const [namesake] = namesakesIn(pupils);
  const classNames = unique(pupils.map((pupil) => pupil.className));
  return (
    <section key="review" class="panel review">
      <h2 tabindex="-1">{t('checkClassList')}</h2>
      <div class="scroller" role="group" aria-label={t('checkClassList')} tabindex="0" hidden={!rows.length}>
        <table>
          <tr>
            {roles.map((role, at) => (
              <th scope="col">
                <Select
                  label={headings?.[at] || t('listColumn', { number: at + 1 })}
                  value={role}
                  choices={ROLES.map((one) => [one, t(ROLE_NAMES[one])])}
                  onChange={(chosen) =>
                    change({
                      roles: roles.map((one, place) =>
                        place === at ? (chosen as Role) : one === chosen ? 'skip' : one,
                      ),
                    })
                  }
                />
              </th>
            ))}
          </tr>
          {rows.slice(0, SHOWN_ROWS).map((row) => (
            <tr>
              {roles.map((role, at) => (
                <td class={{ soft: role === 'skip' }} dir="auto">
                  {row[at]}
                </td>
              ))}
            </tr>
          ))}
        </table>
      </div>
      <div
        hidden={
          !pupils.length || (roles.includes('class') && rows.every((row) => row[roles.indexOf('class')]))
        }
      >
        <TextField
          label={t('className')}
          value={className}
          placeholder={unnamed}
          list="classes"
          hasOwnUndo
          onInput={(text) => change({ className: text })}
        />
        <datalist id="classes">
          {book.register.classes.map(({ name }) => (
            <option value={name} />
          ))}
        </datalist>
      </div>
      {classNames.slice(0, SHOWN_NAMES).map((name) => {
        const own = pupils.filter((pupil) => pupil.className === name);
        return (
          <p class="listed">
            <b>
              <bdi>{name || unnamed}</bdi>
              {` · ${t('pupilCount', { count: own.length })}`}
            </b>
            {own.slice(0, SHOWN_NAMES).map((pupil) => [' ', <bdi>{pupil.name}</bdi>])}
            {own.length > SHOWN_NAMES && ' …'}
          </p>
        );
      })}
      <p class="note warning" hidden={pupils.length > 0}>
        {t('noNamesInList')}
      </p>
      <p class="note" hidden={!namesake}>
        {t('namesakesInList', { name: namesake ?? '' })}
      </p>
      <p class="row">
        <Button
          class="primary"
          label={t('saveClass')}
          isOff={!pupils.length}
          onPress={() => send({ type: 'ENROL' })}
        />
        <Button class="link" label={t('cancel')} onPress={() => send({ type: 'SKIP_CLASS_LIST' })} />
      </p>
    </section>
  );
}
