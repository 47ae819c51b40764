import type { ModuleListing } from '../../core/listing';
import type { TeacherKey } from '../../locales/teacher';

const way = (name: string, label: TeacherKey): ModuleListing => ({
  folder: `games/fill-blanks/ways/${name}`,
  isUsed: ({ option }) => option(name),
  controls: { [name]: { label } },
});

/** The first is the default. */
export const SCENE_CHOICES: [name: string, label: TeacherKey][] = [
  ['bear', 'sceneBear'],
  ['rocket', 'sceneRocket'],
  ['garden', 'sceneGarden'],
];

/** The ways that an attribute asks for. */
const WAYS = [way('spell', 'optionSpell'), way('scramble', 'optionScramble'), way('learn', 'optionLearn')];

/** The registry of this game's own modules. */
export const MODULES: ModuleListing[] = [
  { folder: 'games/fill-blanks/ways/guess', isUsed: (usage) => !WAYS.some((one) => one.isUsed(usage)) },
  ...WAYS,
  {
    folder: 'games/fill-blanks/speech',
    isUsed: ({ option, list }) => option('speak') ?? (list ? list.includes('"audio"') : option('src')),
    controls: { speak: { label: 'optionSpeak' } },
  },
  ...SCENE_CHOICES.map(([name]): ModuleListing => ({
    folder: `games/fill-blanks/scenes/${name}`,
    isUsed: ({ option }) => name === (option('scene') ?? SCENE_CHOICES[0][0]),
  })),
  { folder: 'games/fill-blanks/built-in', isUsed: ({ list, option }) => !list && !option('src') },
  { folder: 'games/fill-blanks/grading', isUsed: ({ option }) => option('storage') === 'scorm' },
];
