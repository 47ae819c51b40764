import { h, type VNode } from '@stencil/core';
import { practiceNames, resultsOf } from '../../markbook/book';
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
    t(purposeOf(activity).name),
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
              action(t('newLikeThis'), () => send({ type: 'NEW', like: id })),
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

export function Library({ view }: ViewProps): VNode {
  const { t, lang, activities, display, show, send } = view;
  const { search, showsBin } = display;
  const all = Object.values(activities);
  const groups = findActivities(
    all.filter(({ isDeleted }) => isDeleted === showsBin),
    search,
    lang,
    practiceNames(view.book),
  );
  const found = groups.flatMap(([, members]) => members);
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
            isOn={areSelected(view, found)}
            onChange={(isOn) => select(view, found, isOn)}
          />
        ) : (
          <p>{empty}</p>
        )}
        <div>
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
