// `teams`: a match on the projector, which the teacher runs.
import styles from 'sheet:games/wheel-of-fortune/teams/teams';
import { register } from '../../../element/register';
import { wheelOfFortune, type WheelSnapshot } from '../game';
import { lineUps, type LineUp } from '../line-up';
import { teams } from './options';
import {
  adjust,
  canAdjust,
  endingOf,
  hasTeams,
  kept,
  remember,
  undo,
  waitsForNext,
  type MatchContext,
} from './rules';
import { migrate, restore, save } from './saved';
import { draw } from './screen';
import { teamTexts } from './texts';
import { matchView } from './view';

const remembering = (params: string): object => ({ type: 'remember', params });
const adjusting = { guard: 'canAdjust', actions: 'adjust' };

const match: LineUp<MatchContext> = {
  size: (settings: Partial<MatchContext['settings']>) => settings.teams?.length ?? 0,
  freshRound: () => ({ history: [] }),
  kept,
  waitsForNext,
  remember,
  endingOf,
  save,
  restore,
  view: matchView,
  draw,
  guards: {
    hasTeams,
    canAdjust,
    canUndo: (context: MatchContext) => hasTeams(context) && context.history.length,
    wasLateMoney: (context: MatchContext) =>
      hasTeams(context) && context.history.at(-1)?.kind === 'lateMoney',
  },
  changes: { adjust, undo },
  on: {
    playing: {
      ACCEPT: {
        guard: 'hasTeams',
        target: 'roundOver',
        actions: [remembering('accept'), 'emitRight', 'clearDraft', 'winRound'],
      },
      REJECT: {
        guard: 'hasTeams',
        target: '.turnLost',
        actions: [remembering('reject'), 'emitWrong', 'clearDraft', 'failSolution'],
      },
      END: { guard: 'hasTeams', target: 'finished', actions: ['clearDraft', 'loseRound'] },
      ADJUST: adjusting,
      UNDO: { guard: 'canUndo', target: '.continuing', actions: 'undo' },
    },
    roundOver: {
      END: { guard: 'hasTeams', target: 'finished' },
      ADJUST: adjusting,
      UNDO: [
        { guard: 'wasLateMoney', actions: 'undo' },
        { guard: 'canUndo', target: 'playing.continuing', actions: 'undo' },
      ],
    },
  },
};

lineUps.push(match);

register({
  isFor: (game) => game === wheelOfFortune,
  options: { teams },
  texts: teamTexts,
  styles,
  adds: {
    migrate,
    savedAs: ({ context }: WheelSnapshot) => (context.settings as { teams?: string[] }).teams?.join(', '),
  },
});
