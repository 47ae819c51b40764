import { completionOnly, type GameListing } from '../../core/listing';
import { rockPaperScissors } from './game';
import type { RockPaperScissorsSettings } from './options';

export default {
  definition: rockPaperScissors,
  purposes: [{ name: 'A quick break', gives: 'Rock, paper, scissors. No words.', options: [] }],
  controls: {
    variant: {
      label: 'Pictures',
      choices: [
        ['classic', 'Rock, paper, scissors'],
        ['energy', 'Coal, water, sun'],
      ],
    },
    bestOf: { label: 'Best of how many throws' },
    opponent: {
      label: 'The computer',
      choices: [
        ['random', 'Chooses by chance'],
        ['learning', 'Learns the player’s habits, and explains'],
      ],
    },
  },
  advise: ({ toPlatform }) => (toPlatform ? [completionOnly()] : []),
  shortGame: { properties: {}, buttons: ['Rock'] },
  maxSize: { script: 51, page: 50 },
} satisfies GameListing<RockPaperScissorsSettings>;
