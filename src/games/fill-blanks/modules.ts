import type { ModuleListing } from '../../core/listing';

const way = (name: string, label: string): ModuleListing => ({
  folder: `games/fill-blanks/ways/${name}`,
  isUsed: ({ option }) => option(name),
  controls: { [name]: { label } },
});

/** The first is the default. */
export const SCENE_CHOICES: [name: string, label: string][] = [
  ['bear', 'A bear with balloons'],
  ['rocket', 'A rocket among stars'],
  ['garden', 'A garden with butterflies'],
];

/** The ways that an attribute asks for. */
const WAYS = [
  way('spell', 'Spelling test: the letters must be typed in order'),
  way('scramble', 'Scramble: put the word’s own letters in order'),
  way('learn', 'Learn: scramble, guess, then spell each word, over many games'),
];

/** The registry of this game's own modules. */
export const MODULES: ModuleListing[] = [
  { folder: 'games/fill-blanks/ways/guess', isUsed: (usage) => !WAYS.some((one) => one.isUsed(usage)) },
  ...WAYS,
  {
    folder: 'games/fill-blanks/speech',
    isUsed: ({ option, list }) => option('speak') ?? (list ? list.includes('"audio"') : option('src')),
    controls: { speak: { label: 'Add a button that says the word aloud' } },
  },
  ...SCENE_CHOICES.map(([name]): ModuleListing => ({
    folder: `games/fill-blanks/scenes/${name}`,
    isUsed: ({ option }) => name === (option('scene') ?? SCENE_CHOICES[0][0]),
  })),
  { folder: 'games/fill-blanks/built-in', isUsed: ({ list, option }) => !list && !option('src') },
  { folder: 'games/fill-blanks/grading', isUsed: ({ option }) => option('storage') === 'scorm' },
];
