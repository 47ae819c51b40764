import { completionOnly, controlsIn, type Advice, type GameListing, type Plan } from '../../core/listing';
import { msg, verbatim } from '../../locales/teacher';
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

const RIVAL_IN_A_MATCH: Advice = {
  text: msg('adviceTeamsNoRival'),
  fixes: [[msg('fixNoRival'), { rival: '' }]],
};

function adviceForPlatform(plan: Plan): Advice[] {
  if (plan.option('teams')) return [{ text: msg('adviceTeamsNoGrade') }];
  if (plan.option('graded')) return tooManyGraded(plan, 1);
  return [completionOnly([[msg('fixGraded'), { graded: 'true' }]])];
}

export default {
  definition: wheelOfFortune,
  purposes: [
    {
      name: 'purposeTeams',
      gives: 'purposeTeamsHelp',
      options: [['teams', { key: 'defaultTeams' }]],
    },
    { name: 'purposeWheel', gives: 'purposeWheelHelp', options: [] },
  ],
  controls: {
    rounds: roundsControl('roundsOne'),
    ...controlsIn(MODULES),
    turns: { label: 'optionTurns' },
    vowelCost: { label: 'optionVowelCost', placeholder: 'vowelsFree' },
    solveBonus: { label: 'optionSolveBonus' },
    wedges: { label: 'optionWedges', placeholder: verbatim('500, 300, free, miss, bankrupt') },
    ...WORD_CONTROLS,
    suddenDeath: { label: 'optionSuddenDeath' },
    graded: { label: 'optionGraded' },
  },
  presets: ({ option, entries }): Record<string, string> => ({
    'solve-bonus': String(fairBonus(option('wedges'))),
    // A match plays the whole list. So does a game that is graded or handed in: one puzzle would give 0 or 100%.
    ...(['graded', 'teams', 'hand-in'].some(option) &&
      entries.length > 0 && { rounds: String(entries.length) }),
  }),
  advise: (plan) => [
    ...(plan.option('teams') && plan.option('rival') ? [RIVAL_IN_A_MATCH] : []),
    ...(plan.toPlatform ? adviceForPlatform(plan) : []),
  ],
  shortGame: { properties: { phrases: 'ab', wedges: '500' }, buttons: ['Spin', 'B', 'Solve', 'A', 'Check'] },
  maxSize: { script: 87, page: 65 },
} satisfies GameListing<WheelSettings>;
