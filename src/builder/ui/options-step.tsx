import { h, type VNode } from '@stencil/core';
import { flag } from '../../core/options';
import { locales } from '../../locales/registry';
import { fromPupilTexts } from '../../locales/teacher';
import { badAttribute } from '../../publish/complete';
import { hasList, isMixed, listingOf, optionOf } from '../output/published';
import { controlsOf, type GameControl } from '../output/controls';
import { markOf, purposeOf, PURPOSES } from '../output/purposes';
import type { ViewProps } from '../view';
import { Cards, Select, TextField, Tick, type Choice } from './controls';
import { languageChoices, WORD_LANGUAGES } from './languages';

const MIXED = '\nmixed';
const MAX_CATEGORIES = 200;

function CategoryChoice({ view: { t, activity, review, edit } }: ViewProps): VNode | null {
  if (review.categories.length < 2) return null;
  const all: Choice[] = listingOf(activity).picksCategory
    ? [
        ['', t('playerPicksCategory')],
        [MIXED, t('allWordsMixed')],
      ]
    : [['', t('allWords')]];
  const named = review.categories.filter(({ name }) => name).slice(0, MAX_CATEGORIES);
  const chosen = named.find(({ name }) => name === activity.options.category)?.name ?? '';
  return (
    <Select
      label={t('whichWords')}
      value={isMixed(activity) ? MIXED : chosen}
      choices={[...all, ...named.map(({ name }): Choice => [name, t('onlyCategory', { name })])]}
      onChange={(value) =>
        edit({ type: 'category', name: value === MIXED ? '' : value, isMixed: value === MIXED })
      }
    />
  );
}

function Option({ view: { t, lang, activity, edit }, control }: ViewProps & { control: GameControl }): VNode {
  const { attribute: name, label, placeholder, choices, isLanguage, option } = control;
  const set = (value: string): void => edit({ type: 'option', name, value });
  const value = activity.options[name];
  if (option === flag)
    return <Tick label={t(label)} isOn={!!optionOf(activity, name)} onChange={(isOn) => set(String(isOn))} />;
  if (isLanguage) {
    const languages = languageChoices([...WORD_LANGUAGES, value || 'und'], lang);
    return (
      <Select
        label={t(label)}
        value={value ?? ''}
        choices={[['', t(placeholder!)], ...languages]}
        onChange={set}
      />
    );
  }
  if (choices) {
    const shown = choices.map(([choice, text]): Choice => [choice, t(text)]);
    return <Select label={t(label)} value={value || choices[0][0]} choices={shown} onChange={set} />;
  }
  const bad = badAttribute({ ...activity, attributes: { [name]: value } });
  return (
    <TextField
      label={t(label)}
      value={value}
      placeholder={
        (!value && optionOf(activity, name)) || (placeholder ? t(placeholder) : String(option.default))
      }
      error={bad && t('optionTakes', { takes: fromPupilTexts(bad.takes) })}
      onInput={set}
    />
  );
}

export function OptionsStep({ view }: ViewProps): VNode {
  const { t, lang: pageLang, activity, display, edit, show } = view;
  const purpose = purposeOf(activity);
  const controls = controlsOf(activity.game);
  const isAsked = ({ attribute, option }: GameControl): boolean =>
    attribute === markOf(purpose) && option !== flag;
  const draw = (some: GameControl[]): VNode[] =>
    some.map((control) => <Option view={view} control={control} />);
  const { lang = 'en', 'ui-lang': uiLang = 'en' } = activity.options;
  const language = (name: string, label: string, value: string, choices: Choice[]): VNode => (
    <Select
      label={label}
      value={value}
      choices={choices}
      onChange={(code) => edit({ type: 'option', name, value: code })}
    />
  );
  const isWrong = !!badAttribute({ ...activity, attributes: activity.options });
  return (
    <div>
      <Cards
        name="purpose"
        legend={t('purposeStep')}
        value={purpose.id}
        cards={PURPOSES.map(({ id, name, gives }) => ({ id, name: t(name), gives: t(gives) }))}
        onChange={(id) => edit({ type: 'purpose', id })}
      />
      <div class="fields" key={purpose.id}>
        {draw(controls.filter(isAsked))}
        {hasList(activity) &&
          language('lang', t('wordLanguage'), lang, [
            ...languageChoices([...WORD_LANGUAGES, lang], pageLang),
            ['und', t('otherLanguage')],
          ])}
        {language(
          'ui-lang',
          t('buttonLanguage'),
          uiLang,
          languageChoices(['en', ...locales.tables.keys(), uiLang], pageLang),
        )}
        {hasList(activity) && <CategoryChoice view={view} />}
      </div>
      <details
        key="details"
        open={display.showsOptions || isWrong}
        onToggle={({ target }) => show({ showsOptions: (target as HTMLDetailsElement).open })}
      >
        <summary class="link">{t('moreOptions')}</summary>
        <div key={purpose.id}>
          <div class="fields">
            {draw(controls.filter((control) => control.option !== flag && !isAsked(control)))}
          </div>
          <div class="ticks">{draw(controls.filter(({ option }) => option === flag))}</div>
        </div>
      </details>
    </div>
  );
}
