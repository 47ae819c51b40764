import { h, type VNode } from '@stencil/core';
import { practiceNames, resultsOf } from '../../markbook/book';
import { isPage, listsOn, placedOn, type Page } from '../class-page/plan';
import type { Command } from '../library/commands';
import { type Activity } from '../library/activity';
import { findActivities } from '../library/search';
import { hasList } from '../output/published';
import { destinationOf } from '../output/destinations';
import { purposeOf } from '../output/purposes';
import type { View, ViewProps } from '../view';
import { reviewRows } from '../words/review';
import { Button, FileButton, TextField, Tick } from './controls';
import { languageChoices } from './languages';
import { Selection } from './selection';
import { fullNameOf } from './names';

function select({ display, show }: View, activities: Activity[], isOn: boolean): void {
  const ids = activities.map(({ id }) => id);
  show({ selected: [...display.selected.filter((id) => !ids.includes(id)), ...(isOn ? ids : [])] });
}

const areSelected = ({ display }: View, activities: Activity[]): boolean =>
  activities.length > 0 && activities.every(({ id }) => display.selected.includes(id));

function ActivityItem({ view, activity }: ViewProps & { activity: Activity }): VNode {
  const { t, send } = view;
  const { id, isDeleted } = activity;
  const name = fullNameOf(view, activity);
  const { entries, notes } = reviewRows(activity.rows);
  const action = (label: string, onPress: () => void): VNode => (
    <Button
      key={label}
      class="link"
      label={label}
      name={t('aboutFile', { name: label, text: name })}
      onPress={onPress}
    />
  );
  const organise = (command: Command) => () => send({ type: 'ORGANISE', command, ids: [id] });
  const { results } = resultsOf(view.book, id);
  const facts = [
    ...(isPage(activity)
      ? [t('classPage'), t('planListCount', { count: listsOn(activity, view.activities).length })]
      : [t(purposeOf(activity).name)]),
    hasList(activity) && t('wordCount', { count: entries.length }),
    hasList(activity) && languageChoices([activity.options.lang ?? 'en'], view.lang)[0]?.[1],
    t(destinationOf(activity).name),
    results.length && t('resultCount', { count: results.length }),
  ];
  return (
    <li key={id} class={{ activity: true, current: id === view.activity.id }}>
      <Tick
        label={t('selectActivity', { name })}
        isBare
        isOn={areSelected(view, [activity])}
        onChange={(isOn) => select(view, [activity], isOn)}
      />
      <div>
        {isDeleted ? (
          <b>{name}</b>
        ) : (
          <Button class="name" label={name} onPress={() => send({ type: 'OPEN', id })} />
        )}
        <small>
          {facts.filter(Boolean).join(' · ')}
          {notes.size > 0 && <span class="error">{` · ${t('rowsNeedLook', { count: notes.size })}`}</span>}
        </small>
        <small class="sample" dir="auto">
          {entries
            .slice(0, 12)
            .map(({ answer }) => answer)
            .join(', ')}
        </small>
      </div>
      <div class="row">
        {isDeleted
          ? [action(t('restore'), organise('restore')), action(t('deleteForGood'), organise('erase'))]
          : [
              action(t('rename'), () => send({ type: 'OPEN', id, selector: '#title' })),
              !isPage(activity) && action(t('newLikeThis'), () => send({ type: 'NEW', like: id })),
              action(t('duplicate'), organise('duplicate')),
              action(t('delete'), organise('delete')),
            ]}
      </div>
    </li>
  );
}

function Backup({ view: { t, dateLang, settings, send } }: ViewProps): VNode {
  const date =
    settings.lastBackup &&
    new Date(settings.lastBackup).toLocaleDateString(dateLang(), { dateStyle: 'long' });
  return (
    <section class="panel backup">
      <h2>{t('backupHeading')}</h2>
      <p>
        {t('backupWhy')}
        {location.protocol === 'file:' && ` ${t('doNotMoveFile')}`}
      </p>
      <p class="row">
        <Button class="primary" label={t('saveBackup')} onPress={() => send({ type: 'BACK_UP' })} />
        <FileButton
          label={t('restoreBackup')}
          accept=".json"
          onFiles={(files) => send({ type: 'DROP', files })}
        />
      </p>
      <p>
        <small>
          {date ? t('lastBackup', { date }) : t('noBackupYet')}
          {` ${t('restoreHelp')}`}
        </small>
      </p>
    </section>
  );
}

/** A term's lists would bury the rest of the library, so they show under their page only when asked for. */
function PageItem({ view, page, lists }: ViewProps & { page: Page; lists: Activity[] }): VNode {
  const { t, display, show } = view;
  const isOpen = display.unfolded.includes(page.id);
  const unfolded = isOpen ? display.unfolded.filter((id) => id !== page.id) : [...display.unfolded, page.id];
  return (
    <div key={page.id} class="class-page">
      <ul>
        <ActivityItem view={view} activity={page} />
      </ul>
      <Button
        class="link"
        label={isOpen ? t('planHideLists') : t('planShowLists')}
        isExpanded={isOpen}
        onPress={() => show({ unfolded })}
      />
      {isOpen && (
        <div class="its-lists">
          <Tick
            label={t('planSelectLists')}
            isOn={areSelected(view, lists)}
            onChange={(isOn) => select(view, lists, isOn)}
          />
          <ul>
            {lists.map((activity) => (
              <ActivityItem view={view} activity={activity} />
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}

export function Library({ view }: ViewProps): VNode {
  const { t, lang, activities, display, show, send } = view;
  const { search, showsBin } = display;
  const all = Object.values(activities);
  const sorted = (some: Activity[]): [string, Activity[]][] =>
    findActivities(some, search, lang, practiceNames(view.book));
  const flat = (some: Activity[]): Activity[] => sorted(some).flatMap(([, members]) => members);
  const here = all.filter(({ isDeleted }) => isDeleted === showsBin);
  // A search, and the bin, show every activity by itself.
  const pages = (showsBin || search.trim() ? [] : flat(here).filter(isPage)).map(
    (page): [Page, Activity[]] => [page, flat(placedOn(page, activities).map(({ list }) => list))],
  );
  const folded = new Set(pages.flat(2));
  const groups = sorted(here.filter((one) => !folded.has(one)));
  // What is ticked for her, such as lists that were just updated, counts even under a folded page.
  const found = flat(here);
  const inView = [
    ...pages.flatMap(([page, lists]) => (display.unfolded.includes(page.id) ? [page, ...lists] : page)),
    ...groups.flatMap(([, members]) => members),
  ];
  const binned = all.filter(({ isDeleted }) => isDeleted).length;
  const empty = search.trim() ? t('noMatches') : showsBin ? t('binEmpty') : t('libraryEmpty');
  return (
    <div key="library" class="library">
      <section class="panel">
        <h2>{showsBin ? t('binHeading') : t('libraryHeading')}</h2>
        <div class="row search">
          <TextField
            label={t('searchLibrary')}
            value={search}
            hasOwnUndo
            onInput={(text) => show({ search: text })}
          />
          <FileButton label={t('addFiles')} multiple onFiles={(files) => send({ type: 'DROP', files })} />
          <Button
            label={showsBin ? t('backToLibrary') : t('binButton', { number: binned })}
            onPress={() => show({ showsBin: !showsBin, selected: [] })}
          />
        </div>
        {found.length ? (
          <Tick
            label={t('selectAll')}
            isOn={areSelected(view, inView)}
            onChange={(isOn) => select(view, isOn ? inView : found, isOn)}
          />
        ) : (
          <p>{empty}</p>
        )}
        <div key="pages">
          {pages.map(([page, lists]) => (
            <PageItem view={view} page={page} lists={lists} />
          ))}
        </div>
        <div key="groups">
          {groups.map(([group, members]) => (
            <div key={group}>
              <h3 hidden={!group}>
                <Tick
                  label={group}
                  isOn={areSelected(view, members)}
                  onChange={(isOn) => select(view, members, isOn)}
                />
              </h3>
              <ul>
                {members.map((activity) => (
                  <ActivityItem view={view} activity={activity} />
                ))}
              </ul>
            </div>
          ))}
        </div>
      </section>
      <div class="side">
        <Selection view={view} activities={found.filter(({ id }) => display.selected.includes(id))} />
        <Backup view={view} />
      </div>
    </div>
  );
}
