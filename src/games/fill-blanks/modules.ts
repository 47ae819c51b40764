import type { ModuleListing, Usage } from '../../core/listing';
import { checkedEntries } from '../../lists/checked';
import type { TeacherKey } from '../../locales/teacher';

const way = (name: string, label: TeacherKey): ModuleListing => ({
  folder: `games/fill-blanks/ways/${name}`,
  isUsed: ({ option }) => option(name),
  controls: { [name]: { label } },
});

const mayHave = (field: string, { option, list }: Usage): unknown =>
  list ? list.includes(`"${field}"`) : option('src');

const mayLackClue = ({ list }: Usage): boolean => !list || checkedEntries(list).some(({ clue }) => !clue);

/** The first is the default. */
export const SCENE_CHOICES: [name: string, label: TeacherKey][] = [
  ['bear', 'sceneBear'],
  ['rocket', 'sceneRocket'],
  ['garden', 'sceneGarden'],
  ['city', 'sceneCity'],
];

/** The ways that an attribute asks for. */
const WAYS = [
  way('spell', 'optionSpell'),
  way('scramble', 'optionScramble'),
  way('learn', 'optionLearn'),
  way('choose', 'optionChoose'),
  way('test', 'optionTest'),
];

/** The registry of this game's own modules. */
export const MODULES: ModuleListing[] = [
  { folder: 'games/fill-blanks/ways/guess', isUsed: (usage) => !WAYS.some((one) => one.isUsed(usage)) },
  ...WAYS,
  {
    folder: 'games/fill-blanks/speech',
    isUsed: (usage) =>
      usage.option('speak') ?? (mayHave('audio', usage) || (usage.option('test') && mayLackClue(usage))),
    controls: { speak: { label: 'optionSpeak' } },
  },
  { folder: 'games/fill-blanks/pictures', isUsed: (usage) => mayHave('image', usage) },
  {
    folder: 'games/fill-blanks/direction',
    isUsed: ({ option }) => option('direction') ?? option('clue-lang'),
    controls: {
      direction: {
        label: 'optionDirection',
        choices: [
          ['forward', 'directionForward'],
          ['reverse', 'directionReverse'],
          ['both', 'directionBoth'],
        ],
      },
      clueLang: { label: 'clueLanguage', placeholder: 'sameAsWords', isLanguage: true },
    },
  },
  ...SCENE_CHOICES.map(([name]): ModuleListing => ({
    folder: `games/fill-blanks/scenes/${name}`,
    isUsed: ({ option }) => name === (option('scene') ?? SCENE_CHOICES[0][0]),
  })),
  { folder: 'games/fill-blanks/built-in', isUsed: ({ list, option }) => !list && !option('src') },
  {
    folder: 'games/fill-blanks/grading',
    isUsed: ({ option, isInClassPage }) => isInClassPage ?? option('storage') === 'scorm',
  },
];
