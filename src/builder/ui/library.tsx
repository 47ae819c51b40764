import { h, type VNode } from '@stencil/core';
import type { Command } from '../library/commands';
import { nameOf, type Draft } from '../library/draft';
import { findActivities } from '../library/search';
import { hasList } from '../output/activity';
import { destinationOf } from '../output/destinations';
import { purposeOf } from '../output/purposes';
import type { View, ViewProps } from '../view';
import { reviewRows } from '../words/review';
import { Button, FileButton, TextField, Tick } from './controls';
import { languageChoices } from './languages';
import { Selection } from './selection';

function select({ display, show }: View, drafts: Draft[], isOn: boolean): void {
  const ids = drafts.map(({ id }) => id);
  show({ selected: [...display.selected.filter((id) => !ids.includes(id)), ...(isOn ? ids : [])] });
}

const areSelected = ({ display }: View, drafts: Draft[]): boolean =>
  drafts.length > 0 && drafts.every(({ id }) => display.selected.includes(id));

function Activity({ view, draft }: ViewProps & { draft: Draft }): VNode {
  const { t, send } = view;
  const { id, isDeleted } = draft;
  const name = t(nameOf(draft));
  const { entries, notes } = reviewRows(draft.rows);
  const action = (label: string, onPress: () => void): VNode => (
    <Button
      key={label}
      class="link"
      label={label}
      name={t('{name}: {text}', { name: label, text: name })}
      onPress={onPress}
    />
  );
  const organise = (command: Command) => () => send({ type: 'ORGANISE', command, ids: [id] });
  const facts = [
    t(purposeOf(draft).name),
    hasList(draft) && t('{count} word|{count} words', { count: entries.length }),
    hasList(draft) && languageChoices([draft.options.lang ?? 'en'], view.lang)[0]?.[1],
    t(destinationOf(draft).name),
    draft.results.length && t('{count} result|{count} results', { count: draft.results.length }),
  ];
  return (
    <li key={id} class={{ activity: true, current: id === view.draft.id }}>
      <Tick
        label={t('Select {name}', { name })}
        isBare
        isOn={areSelected(view, [draft])}
        onChange={(isOn) => select(view, [draft], isOn)}
      />
      <div>
        {isDeleted ? (
          <b>{name}</b>
        ) : (
          <Button class="name" label={name} onPress={() => send({ type: 'OPEN', id })} />
        )}
        <small>
          {facts.filter(Boolean).join(' · ')}
          {notes.size > 0 && (
            <span class="error">{` · ${t('{count} row needs a look|{count} rows need a look', { count: notes.size })}`}</span>
          )}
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
          ? [action(t('Restore'), organise('restore')), action(t('Delete for good'), organise('erase'))]
          : [
              action(t('Rename'), () => send({ type: 'OPEN', id, selector: '#title' })),
              action(t('New like this'), () => send({ type: 'NEW', like: id })),
              action(t('Duplicate'), organise('duplicate')),
              action(t('Delete'), organise('delete')),
            ]}
      </div>
    </li>
  );
}

function Backup({ view: { t, lang, settings, send } }: ViewProps): VNode {
  const date =
    settings.lastBackup && new Date(settings.lastBackup).toLocaleDateString(lang, { dateStyle: 'long' });
  return (
    <section class="panel backup">
      <h2>{t('Keep your library safe')}</h2>
      <p>
        {t(
          'Your library is in this browser alone. Clearing the browser’s data deletes it, and a private window forgets it. Safari also deletes it after seven days of use without a visit to this page.',
        )}
        {location.protocol === 'file:' &&
          ` ${t('Do not move or rename this file: some browsers tie the library to its place.')}`}
      </p>
      <p class="row">
        <Button class="primary" label={t('Save a backup')} onPress={() => send({ type: 'BACK_UP' })} />
        <FileButton
          label={t('Restore a backup')}
          accept=".json"
          onFiles={(files) => send({ type: 'DROP', files })}
        />
      </p>
      <p>
        <small>
          {date ? t('Your last backup was on {date}.', { date }) : t('You have saved no backup yet.')}
          {` ${t('Restoring adds to your library, and overwrites nothing.')}`}
        </small>
      </p>
    </section>
  );
}

export function Library({ view }: ViewProps): VNode {
  const { t, lang, drafts, display, show, send } = view;
  const { search, showsBin } = display;
  const all = Object.values(drafts);
  const groups = findActivities(
    all.filter(({ isDeleted }) => isDeleted === showsBin),
    search,
    lang,
  );
  const found = groups.flatMap(([, members]) => members);
  const binned = all.filter(({ isDeleted }) => isDeleted).length;
  const empty = search.trim()
    ? t('Nothing matches your search.')
    : showsBin
      ? t('The bin is empty.')
      : t('Your library is empty. Press “New”, or drop your lists here: each file can become an activity.');
  return (
    <div key="library" class="library">
      <section class="panel">
        <h2>{showsBin ? t('The bin') : t('Your activities')}</h2>
        <div class="row search">
          <TextField
            label={t('Search titles, groups and words')}
            value={search}
            hasOwnUndo
            onInput={(text) => show({ search: text })}
          />
          <FileButton label={t('Add files')} multiple onFiles={(files) => send({ type: 'DROP', files })} />
          <Button
            label={showsBin ? t('Back to the library') : t('Bin ({number})', { number: binned })}
            onPress={() => show({ showsBin: !showsBin, selected: [] })}
          />
        </div>
        {found.length ? (
          <Tick
            label={t('Select all')}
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
                {members.map((draft) => (
                  <Activity view={view} draft={draft} />
                ))}
              </ul>
            </div>
          ))}
        </div>
      </section>
      <div class="side">
        <Selection view={view} drafts={found.filter(({ id }) => display.selected.includes(id))} />
        <Backup view={view} />
      </div>
    </div>
  );
}
