// What can be done to several activities at once.
import { h, type VNode } from '@stencil/core';
import type { TeacherKey, TeacherMessage } from '../../locales/teacher';
import { locales } from '../../locales/registry';
import { isPage, listsOn, livePages } from '../class-page/plan';
import type { Edit } from '../editor/edits';
import type { Command } from '../library/commands';
import { liveActivities, nameOf, type Activity } from '../library/activity';
import { adviceFor } from '../output/advice';
import { destinationOf, destinationsFor } from '../output/destinations';
import { purposeOf, PURPOSES } from '../output/purposes';
import type { ViewProps } from '../view';
import { reviewRows } from '../words/review';
import { Button, Select, TextField, type Choice } from './controls';
import { languageChoices, WORD_LANGUAGES } from './languages';
import { moreNotes } from './more-notes';

type SelectionProps = ViewProps & { activities: Activity[] };

const MAX_ADVISED = 50;

interface SharedProps extends SelectionProps {
  label: string;
  valueOf: (activity: Activity) => string;
  /** It is given the value that they share, or none. */
  choices: (value: string) => Choice[];
  edit: (value: string) => Edit;
}

const commonOf = (activities: Activity[], valueOf: SharedProps['valueOf']): string =>
  new Set(activities.map(valueOf)).size === 1 ? valueOf(activities[0]) : '';

const idsOf = (activities: Activity[]): string[] => activities.map(({ id }) => id);

/** One menu for all of these activities. */
function Shared({ view, activities, label, valueOf, choices, edit }: SharedProps): VNode {
  const value = commonOf(activities, valueOf);
  return (
    <Select
      label={label}
      value={value}
      choices={value ? choices(value) : [['', view.t('valuesDiffer')], ...choices(value)]}
      onChange={(chosen) => view.edit(edit(chosen), idsOf(activities))}
    />
  );
}

export function Languages({ view, activities }: SelectionProps): VNode[] {
  const menu = (label: TeacherKey, name: string, languages: string[]): VNode => (
    <Shared
      {...{ view, activities }}
      label={view.t(label)}
      valueOf={({ options }) => options[name] ?? 'en'}
      choices={(value) => languageChoices([...languages, value || 'en'], view.lang)}
      edit={(value) => ({ type: 'option', name, value })}
    />
  );
  return [
    menu('wordLanguage', 'lang', [...WORD_LANGUAGES]),
    menu('buttonLanguage', 'ui-lang', ['en', ...locales.tables.keys()]),
  ];
}

function Settings({ view, activities }: SelectionProps): VNode {
  const { t } = view;
  const named = (items: { id: string; name: TeacherKey }[]): Choice[] =>
    items.map(({ id, name }) => [id, t(name)]);
  const groups = new Set(liveActivities(view.activities).flatMap(({ group }) => group.trim() || []));
  const games = activities.filter((one) => !isPage(one));
  return (
    <div>
      <TextField
        label={t('group')}
        list="groups"
        value={commonOf(activities, ({ group }) => group)}
        placeholder={t('groupExample')}
        maxLength={80}
        onInput={(value) => view.edit({ type: 'field', name: 'group', value }, idsOf(activities))}
      />
      <datalist id="groups">
        {[...groups].map((group) => (
          <option value={group} />
        ))}
      </datalist>
      {games.length > 0 && (
        <div key="games">
          <Shared
            view={view}
            activities={games}
            label={t('purposeStep')}
            valueOf={(activity) => purposeOf(activity).id}
            choices={() => named(PURPOSES)}
            edit={(id) => ({ type: 'purpose', id })}
          />
          <Languages view={view} activities={games} />
        </div>
      )}
      <div key="destination">
        <Shared
          {...{ view, activities }}
          label={t('destinationStep')}
          valueOf={(activity) => destinationOf(activity).id}
          choices={() => named(destinationsFor(activities))}
          edit={(value) => ({ type: 'field', name: 'destination', value })}
        />
      </div>
    </div>
  );
}

function ToPage({ view: { t, send, activities: library }, activities }: SelectionProps): VNode {
  const ids = idsOf(activities.filter((one) => !isPage(one)));
  const lacking = livePages(library).filter((page) => {
    const own = idsOf(listsOn(page, library));
    return ids.some((id) => !own.includes(id));
  });
  return (
    <p class="row" hidden={!ids.length}>
      <Button
        class="primary"
        label={t('planMake')}
        hint={t('planMakeHelp')}
        onPress={() => send({ type: 'PUT_ON_PAGE', ids })}
      />
      {lacking.map((page) => (
        <Button
          key={page.id}
          label={t('planAddTo', { name: nameOf(page) })}
          onPress={() => send({ type: 'PUT_ON_PAGE', ids, pageId: page.id })}
        />
      ))}
    </p>
  );
}

/** Each kind of advice once, with the first activity that it is for. */
function Notes({ view: { t, send }, activities }: SelectionProps): VNode {
  const all = activities
    .filter((one) => !isPage(one))
    .slice(0, MAX_ADVISED)
    .flatMap((activity) => adviceFor(activity).map(({ text }) => ({ activity, text })));
  const firsts = all.filter(({ text }, at) => all.findIndex((one) => one.text.key === text.key) === at);
  const others = ({ key }: TeacherMessage): number => all.filter((one) => one.text.key === key).length - 1;
  return (
    <div>
      {firsts.map(({ activity, text }) => (
        <p key={text.key} class="note">
          <Button
            class="link"
            label={t(nameOf(activity))}
            onPress={() => send({ type: 'OPEN', id: activity.id })}
          />
          {`: ${t(text)} `}
          {moreNotes(t, others(text))}
        </p>
      ))}
    </div>
  );
}

export function Selection({ view, activities }: SelectionProps): VNode {
  const { t, send, display } = view;
  const ids = idsOf(activities);
  const count = ids.length;
  const command = (name: Command, label: string): VNode => (
    <Button key={name} label={label} onPress={() => send({ type: 'ORGANISE', command: name, ids })} />
  );
  const canSplit = activities.some(({ rows }) => reviewRows(rows).categories.length > 1);
  return (
    <section class={{ panel: true, selection: true, none: !count }}>
      <h2>{count ? t('activitiesSelected', { count }) : t('selectionHeading')}</h2>
      {!count ? (
        <p>{t('selectionHelp')}</p>
      ) : display.showsBin ? (
        <p class="row">{[command('restore', t('restore')), command('erase', t('deleteForGood'))]}</p>
      ) : (
        <div>
          <ToPage view={view} activities={activities} />
          <Settings view={view} activities={activities} />
          <Notes view={view} activities={activities} />
          <p class="row">
            <Button class="primary" label={t('download')} onPress={() => send({ type: 'DOWNLOAD', ids })} />
            <Button label={t('onPaper')} onPress={() => view.show({ screen: 'paper', printed: ids })} />
            {command('duplicate', t('duplicate'))}
            {canSplit && command('split', t('splitByCategory'))}
            {command('delete', t('delete'))}
          </p>
        </div>
      )}
    </section>
  );
}
