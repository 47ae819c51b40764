import { completionOnly, controlsIn, type GameListing } from '../../core/listing';
import { phrase } from '../../locales/phrase';
import { roundsControl, tooManyGraded, WORD_CONTROLS } from '../../words/listing';
import { wheelOfFortune } from './game';
import { MODULES } from './modules';
import { OPTIONS, type WheelSettings } from './options';

/** A tile pays about what an average spin would, with no risk, so solving beats spinning on. */
function fairBonus(wheel = ''): number {
  const amounts = (OPTIONS.wedges.read(wheel) ?? OPTIONS.wedges.default!).filter(
    (wedge) => typeof wedge === 'number',
  );
  const mean = amounts.reduce((sum, amount) => sum + amount) / amounts.length;
  return Number(Math.round(mean).toPrecision(1));
}

export default {
  definition: wheelOfFortune,
  purposes: [
    {
      name: 'Team quiz',
      gives: 'The wheel of fortune, on the projector.',
      options: [['teams', phrase('Red, Blue')]],
    },
    { name: 'Spin the wheel', gives: 'The wheel of fortune, for one player.', options: [] },
  ],
  controls: {
    rounds: roundsControl('One'),
    ...controlsIn(MODULES),
    turns: { label: 'Turns for each puzzle' },
    vowelCost: { label: 'Price of a vowel', placeholder: 'Free' },
    solveBonus: { label: 'Solving pays, for each tile still shut' },
    wedges: { label: 'Your own wheel', placeholder: '500, 300, free, miss, bankrupt' },
    ...WORD_CONTROLS,
    suddenDeath: { label: 'A wrong solution loses the puzzle' },
    graded: { label: 'Send a grade, although luck counts on the wheel' },
  },
  presets: ({ option, entries }): Record<string, string> => ({
    'solve-bonus': String(fairBonus(option('wedges'))),
    // A match plays the whole list. So does a game that is graded or handed in: one puzzle would give 0 or 100%.
    ...(['graded', 'teams', 'hand-in'].some(option) &&
      entries.length > 0 && { rounds: String(entries.length) }),
  }),
  advise(plan) {
    if (!plan.toPlatform) return [];
    if (plan.option('teams'))
      return [
        {
          text: phrase('The platform will show this game as completed, with no grade, since teams play it.'),
        },
      ];
    if (plan.option('graded')) return tooManyGraded(plan, 1);
    return [completionOnly([[phrase('Send a grade anyway'), { graded: 'true' }]])];
  },
  shortGame: { properties: { phrases: 'ab', wedges: '500' }, buttons: ['Spin', 'B', 'Solve', 'A', 'Check'] },
  maxSize: { script: 84, page: 65 },
} satisfies GameListing<WheelSettings>;
