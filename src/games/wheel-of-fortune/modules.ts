import type { ModuleListing } from '../../core/listing';

/** The registry of the wheel's own modules. */
export const MODULES: ModuleListing[] = [
  { folder: 'games/wheel-of-fortune/built-in', isUsed: ({ list, option }) => !list && !option('src') },
  {
    folder: 'games/wheel-of-fortune/grading',
    isUsed: ({ option, isInClassPage }) => isInClassPage ?? option('storage') === 'scorm',
  },
  {
    folder: 'games/wheel-of-fortune/teams',
    isUsed: ({ option }) => option('teams'),
    controls: { teams: { label: 'optionTeams', placeholder: 'teamsNone' } },
  },
  {
    folder: 'games/wheel-of-fortune/rival',
    isUsed: ({ option }) => option('rival') && !option('teams'),
    controls: {
      rival: {
        label: 'optionRival',
        choices: [
          ['', 'rivalNone'],
          ['easy', 'rivalEasy'],
          ['medium', 'rivalMedium'],
          ['hard', 'rivalHard'],
        ],
      },
    },
  },
];
