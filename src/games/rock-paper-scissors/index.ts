import { completionOnly, type GameListing } from '../../core/listing';
import { rockPaperScissors } from './game';
import type { RockPaperScissorsSettings } from './options';

export default {
  definition: rockPaperScissors,
  purposes: [{ name: 'purposeBreak', gives: 'purposeBreakHelp', options: [] }],
  controls: {
    variant: {
      label: 'optionVariant',
      choices: [
        ['classic', 'variantClassic'],
        ['energy', 'variantEnergy'],
      ],
    },
    bestOf: { label: 'optionBestOf' },
    opponent: {
      label: 'optionOpponent',
      choices: [
        ['random', 'opponentRandom'],
        ['learning', 'opponentLearning'],
      ],
    },
  },
  advise: ({ toPlatform }) => (toPlatform ? [completionOnly()] : []),
  shortGame: { properties: {}, buttons: ['Rock'] },
  maxSize: { script: 51, page: 50 },
} satisfies GameListing<RockPaperScissorsSettings>;
