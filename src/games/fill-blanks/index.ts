import { controlsIn, type GameListing } from '../../core/listing';
import { roundsControl, WORD_CONTROLS } from '../../words/listing';
import { advise, marking } from './advice';
import { fillBlanks } from './game';
import { MODULES, SCENE_CHOICES } from './modules';
import type { FillBlanksSettings } from './options';

export default {
  definition: fillBlanks,
  purposes: [
    { name: 'purposePractise', gives: 'purposePractiseHelp', options: [] },
    {
      name: 'learn',
      gives: 'purposeLearnHelp',
      options: [['learn', 'true']],
    },
    {
      name: 'spellingTest',
      gives: 'purposeTestHelp',
      options: [
        ['test', 'true'],
        ['speak', 'true'],
      ],
    },
  ],
  isRecommended: true,
  controls: {
    rounds: roundsControl('roundsAll'),
    misses: { label: 'optionMisses', placeholder: 'missesHalf' },
    hints: { label: 'optionHints', placeholder: 'hintsNone' },
    keepGoing: { label: 'optionKeepGoing' },
    ...controlsIn(MODULES),
    hideLength: { label: 'optionHideLength' },
    ignoreAccents: { label: 'optionIgnoreAccents' },
    scene: { label: 'optionScene', choices: SCENE_CHOICES },
    ...WORD_CONTROLS,
    autostart: { label: 'optionAutostart' },
  },
  picksCategory: true,
  // Without `keep-going`, one lost word would leave the rest of the list unplayed.
  presets: () => ({ 'keep-going': 'true' }),
  advise,
  marking,
  shortGame: { properties: { phrases: 'ab', autostart: true }, buttons: ['B', 'A'] },
  maxSize: { script: 98, page: 67 },
} satisfies GameListing<FillBlanksSettings>;
