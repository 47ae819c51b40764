import { completionOnly, type GameListing } from '../../core/listing';
import { roundsControl, tooManyGraded, WORD_CONTROLS } from '../../words/listing';
import { wheelOfFortune } from './game';
import type { WheelSettings } from './options';

export default {
  definition: wheelOfFortune,
  summary: 'Phrases, alone or in teams.',
  controls: {
    rounds: roundsControl('One, or one for each team'),
    teams: { label: 'Teams, separated by commas', placeholder: 'None: one player' },
    turns: { label: 'Turns for each puzzle' },
    vowelCost: { label: 'Price of a vowel', placeholder: 'Free' },
    wedges: { label: 'Your own wheel', placeholder: '500, 300, free, miss, bankrupt' },
    ...WORD_CONTROLS,
    suddenDeath: { label: 'A wrong solution loses the puzzle' },
    graded: { label: 'Send a grade, although luck counts on the wheel' },
  },
  // One puzzle would make the grade 0 or 100, mostly by luck.
  presets: ({ option, entries }): Record<string, string> =>
    option('graded') && !option('teams') && entries.length ? { rounds: String(entries.length) } : {},
  advise(plan) {
    if (!plan.toPlatform) return [];
    if (plan.option('teams')) return [completionOnly('teams play it')];
    if (plan.option('graded')) return tooManyGraded(plan, 1);
    return [completionOnly('luck counts in it', [['Send a grade anyway', { graded: 'true' }]])];
  },
  shortGame: { properties: { phrases: 'ab', wedges: '500' }, buttons: ['Spin', 'B', 'Solve', 'A', 'Check'] },
  sizeBudget: 79,
} satisfies GameListing<WheelSettings>;
