import { h, type VNode } from '@stencil/core';
import { locales } from '../locales/registry';
import { attributesOf } from '../publish/activity';
import { badAttribute } from '../publish/complete';
import { isMixed, optionOf } from './activity';
import { Select, TextField, type Choice } from './controls';
import type { Intake } from './intake';
import type { Workspace } from './workspace';

const WORD_LANGUAGES =
  'ar bg ca cs cy da de el en es et fa fi fr ga he hi hr hu id is it ja ko la lt lv nb nl pl pt ro ru sk sl sr sv sw th tr uk ur vi zh'.split(
    ' ',
  );
const MIXED = '\nmixed';

const TEXT_OPTIONS: [attribute: string, label: string, placeholder: string][] = [
  ['rounds', 'Words in one game', ''],
  ['misses', 'Misses allowed for each word', 'Half its letters'],
  ['hints', 'Hints for each word', 'None'],
  ['teams', 'Teams, separated by commas', 'None: one player'],
  ['turns', 'Turns for each puzzle', '5'],
  ['vowel-cost', 'Price of a vowel', 'Free'],
  ['wedges', 'Your own wheel', '500, 300, free, miss, bankrupt'],
  ['best-of', 'Best of how many throws', '1'],
];

const TICK_OPTIONS: [attribute: string, label: string][] = [
  ['strict-accents', 'Accents must be right (é is not e)'],
  ['keep-going', 'Go on to the next word after a lost one'],
  ['spell', 'Spelling test: the letters must be typed in order'],
  ['speak', 'Add a button that says the word aloud'],
  ['in-order', 'Keep the order of my list'],
  ['autostart', 'Skip the opening menu'],
  ['sudden-death', 'A wrong solution loses the puzzle'],
  ['graded', 'Send a grade, although luck counts on the wheel'],
  ['sound', 'Play sounds'],
];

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
  const all: Choice[] =
    draft.game === 'fill-blanks'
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
  const has = ([attribute]: string[]): boolean => attributesOf(draft.game).includes(attribute);
  const select = (attribute: string, label: string, choices: Choice[]): VNode => (
    <Select
      label={label}
      value={draft.options[attribute] ?? choices[0][0]}
      choices={choices}
      onChange={(value) => {
        workspace.setOption(attribute, value);
        // The language decides how a file that is not Unicode is read.
        if (attribute === 'lang') void intake.reread();
      }}
    />
  );
  const { lang = 'en', 'ui-lang': uiLang = 'en' } = draft.options;
  return (
    <div key={draft.game}>
      <div class="fields">
        {has(['phrases']) &&
          select('lang', 'Language of the words', [
            ...languageChoices(WORD_LANGUAGES, lang),
            ['und', 'Another language'],
          ])}
        {select(
          'ui-lang',
          'Language of the buttons',
          languageChoices(['en', ...locales.tables.keys()], uiLang),
        )}
        {has(['variant']) &&
          select('variant', 'Pictures', [
            ['classic', 'Rock, paper, scissors'],
            ['energy', 'Coal, water, sun'],
          ])}
        {select('color-scheme', 'Colours', [
          ['light', 'Light'],
          ['dark', 'Dark'],
          ['auto', 'As the pupil’s device'],
        ])}
        {TEXT_OPTIONS.filter(has).map(([attribute, label, placeholder]) => {
          const value = draft.options[attribute];
          const bad = badAttribute({ ...draft, attributes: { [attribute]: value } });
          return (
            <TextField
              label={label}
              value={value}
              placeholder={
                placeholder || (draft.game === 'fill-blanks' ? 'All' : 'One, or one for each team')
              }
              error={bad && `This takes ${bad.takes}.`}
              onInput={(typed) => workspace.setOption(attribute, typed)}
            />
          );
        })}
        {has(['category']) && <CategoryChoice workspace={workspace} />}
      </div>
      <div class="ticks">
        {TICK_OPTIONS.filter(has).map(([attribute, label]) => (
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
