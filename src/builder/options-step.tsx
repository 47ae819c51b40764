import { h, type VNode } from '@stencil/core';
import type { Control } from '../core/listing';
import { attributeName, flag, type Option } from '../core/options';
import { locales } from '../locales/registry';
import { optionsOf } from '../publish/attributes';
import { badAttribute } from '../publish/complete';
import { hasList, isMixed, listingOf, optionOf } from './activity';
import { Select, TextField, type Choice } from './controls';
import type { Draft } from './draft';
import type { Intake } from './intake';
import type { Workspace } from './workspace';

const WORD_LANGUAGES =
  'ar bg ca cs cy da de el en es et fa fi fr ga he hi hr hu id is it ja ko la lt lv nb nl pl pt ro ru sk sl sr sv sw th tr uk ur vi zh'.split(
    ' ',
  );
const MIXED = '\nmixed';

const ACCENTS: Control = { label: 'Accents must be right (é is not e)' };
const SOUND: Control = { label: 'Play sounds' };

/** The draft's controls, each with its attribute and its option. */
function controlsOf(draft: Draft): (Control & { attribute: string; option: Option<unknown> })[] {
  const controls = {
    ...(hasList(draft) && { strictAccents: ACCENTS }),
    ...listingOf(draft).controls,
    sound: SOUND,
  };
  return Object.entries<Control>(controls).map(([name, control]) => ({
    ...control,
    attribute: attributeName(name),
    option: optionsOf(draft.game)[name],
  }));
}

const names = new Intl.DisplayNames('en', { type: 'language' });

function languageChoices(usual: string[], current: string): Choice[] {
  const choices = usual.map((code): Choice => [code, names.of(code) ?? code]);
  if (!choices.some(([code]) => code === current) && current !== 'und') choices.push([current, current]);
  return choices.sort((a, b) => a[1].localeCompare(b[1]));
}

function CategoryChoice({ workspace }: { workspace: Workspace }): VNode | null {
  const { draft } = workspace;
  const { categories } = workspace.reviewOf();
  if (categories.length < 2) return null;
  const all: Choice[] = listingOf(draft).picksCategory
    ? [
        ['', 'The player picks a category'],
        [MIXED, 'All words, mixed'],
      ]
    : [['', 'All words']];
  const choose = (value: string): void =>
    workspace.change({
      mixesCategories: value === MIXED,
      options: { ...draft.options, category: value === MIXED ? '' : value },
    });
  return (
    <Select
      label="Which words are played"
      value={isMixed(draft) ? MIXED : (draft.options.category ?? '')}
      choices={[
        ...all,
        ...categories
          .filter(({ name }) => name)
          .slice(0, 200)
          .map(({ name }): Choice => [name, `Only ${name}`]),
      ]}
      onChange={choose}
    />
  );
}

export function OptionsStep({ workspace, intake }: { workspace: Workspace; intake: Intake }): VNode {
  const { draft } = workspace;
  const controls = controlsOf(draft);
  const select = (attribute: string, label: string, choices: Choice[]): VNode => (
    <Select
      label={label}
      value={draft.options[attribute] ?? choices[0][0]}
      choices={choices}
      onChange={(value) => {
        workspace.setOption(attribute, value);
        if (attribute === 'lang') void intake.followLanguage();
      }}
    />
  );
  const { lang = 'en', 'ui-lang': uiLang = 'en' } = draft.options;
  return (
    <div key={draft.game}>
      <div class="fields">
        {hasList(draft) &&
          select('lang', 'Language of the words', [
            ...languageChoices(WORD_LANGUAGES, lang),
            ['und', 'Another language'],
          ])}
        {select(
          'ui-lang',
          'Language of the buttons',
          languageChoices(['en', ...locales.tables.keys()], uiLang),
        )}
        {controls.map(({ attribute, label, choices }) => choices && select(attribute, label, choices))}
        {select('color-scheme', 'Colours', [
          ['light', 'Light'],
          ['dark', 'Dark'],
          ['auto', 'As the pupil’s device'],
        ])}
        {controls.map(({ attribute, label, placeholder, choices, option }) => {
          if (choices || option === flag) return null;
          const value = draft.options[attribute];
          const bad = badAttribute({ ...draft, attributes: { [attribute]: value } });
          return (
            <TextField
              label={label}
              value={value}
              placeholder={(!value && optionOf(draft, attribute)) || (placeholder ?? String(option.default))}
              error={bad && `This takes ${bad.takes}.`}
              onInput={(typed) => workspace.setOption(attribute, typed)}
            />
          );
        })}
        {hasList(draft) && <CategoryChoice workspace={workspace} />}
      </div>
      <div class="ticks">
        {controls
          .filter(({ option }) => option === flag)
          .map(({ attribute, label }) => (
            <label>
              <input
                type="checkbox"
                checked={!!optionOf(draft, attribute)}
                onChange={({ target }) =>
                  workspace.setOption(attribute, String((target as HTMLInputElement).checked))
                }
              />
              {label}
            </label>
          ))}
      </div>
    </div>
  );
}
