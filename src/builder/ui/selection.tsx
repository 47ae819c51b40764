// What can be done to several activities at once.
import { h, type VNode } from '@stencil/core';
import type { TeacherKey, TeacherMessage } from '../../locales/teacher';
import { locales } from '../../locales/registry';
import type { Edit } from '../editor/edits';
import type { Command } from '../library/commands';
import { liveActivities, nameOf, type Activity } from '../library/activity';
import { adviceFor } from '../output/advice';
import { destinationOf, DESTINATIONS } from '../output/destinations';
import { purposeOf, PURPOSES } from '../output/purposes';
import type { ViewProps } from '../view';
import { reviewRows } from '../words/review';
import { Button, Select, TextField, type Choice } from './controls';
import { languageChoices, WORD_LANGUAGES } from './languages';
import { moreNotes } from './more-notes';

type SelectionProps = ViewProps & { activities: Activity[] };

const MAX_ADVISED = 50;

function Settings({ view, activities }: SelectionProps): VNode {
  const { t, lang } = view;
  const edit = (change: Edit): void =>
    view.edit(
      change,
      activities.map(({ id }) => id),
    );
  const common = (valueOf: (activity: Activity) => string): string =>
    new Set(activities.map(valueOf)).size === 1 ? valueOf(activities[0]) : '';
  const menu = (label: string, value: string, choices: Choice[], change: (value: string) => Edit): VNode => (
    <Select
      label={label}
      value={value}
      choices={value ? choices : [['', t('valuesDiffer')], ...choices]}
      onChange={(chosen) => edit(change(chosen))}
    />
  );
  const named = (items: { id: string; name: TeacherKey }[]): Choice[] =>
    items.map(({ id, name }) => [id, t(name)]);
  const wordLang = common(({ options }) => options.lang ?? 'en');
  const uiLang = common(({ options }) => options['ui-lang'] ?? 'en');
  const groups = new Set(liveActivities(view.activities).flatMap(({ group }) => group.trim() || []));
  return (
    <div>
      <TextField
        label={t('group')}
        list="groups"
        value={common(({ group }) => group)}
        placeholder={t('groupExample')}
        maxLength={80}
        onInput={(value) => edit({ type: 'field', name: 'group', value })}
      />
      <datalist id="groups">
        {[...groups].map((group) => (
          <option value={group} />
        ))}
      </datalist>
      {menu(
        t('purposeStep'),
        common((activity) => purposeOf(activity).id),
        named(PURPOSES),
        (id) => ({ type: 'purpose', id }),
      )}
      {menu(
        t('wordLanguage'),
        wordLang,
        languageChoices([...WORD_LANGUAGES, wordLang || 'en'], lang),
        (value) => ({ type: 'option', name: 'lang', value }),
      )}
      {menu(
        t('buttonLanguage'),
        uiLang,
        languageChoices(['en', ...locales.tables.keys(), uiLang || 'en'], lang),
        (value) => ({ type: 'option', name: 'ui-lang', value }),
      )}
      {menu(
        t('destinationStep'),
        common((activity) => destinationOf(activity).id),
        named(DESTINATIONS),
        (value) => ({ type: 'field', name: 'destination', value }),
      )}
    </div>
  );
}

/** Each kind of advice once, with the first activity that it is for. */
function Notes({ view: { t, send }, activities }: SelectionProps): VNode {
  const all = activities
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
  const ids = activities.map(({ id }) => id);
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
