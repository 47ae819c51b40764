import type { SnapshotFrom } from 'xstate';
import type { GameDefinition } from '../../core/game';
import { commonTexts, type CommonTexts } from '../../ui/texts';
import { rockPaperScissorsMachine } from './machine';
import { reportOf } from './messages';
import type { Move } from './moves';
import { OPTIONS } from './options';
import { NEW_GAME } from './rules';
import { save } from './saved';
import { rockPaperScissorsTexts } from './texts';

export type ThrowsSnapshot = SnapshotFrom<typeof rockPaperScissorsMachine>;
export type ThrowsTexts = CommonTexts & typeof rockPaperScissorsTexts;

export const rockPaperScissors: GameDefinition<typeof rockPaperScissorsMachine> = {
  tag: 'rock-paper-scissors',
  title: 'throwsTitle',
  machine: () => rockPaperScissorsMachine,
  options: OPTIONS,
  texts: { ...commonTexts, ...rockPaperScissorsTexts },
  save(snapshot) {
    // What the opponent has learned outlasts a game, so a finished one is saved as the start of the next.
    const context = snapshot.matches('finished') ? { ...snapshot.context, ...NEW_GAME } : snapshot.context;
    if (!context.throws && !context.seen.length) return null;
    return save(context, snapshot.matches('revealing') ? 'revealing' : 'choosing');
  },
  inputOf: ({ context }) => ({ tally: context.earlier }),
  isUntouched: (snapshot) => !snapshot.context.throws || snapshot.matches('finished'),
  report: reportOf,
  moodOf: ({ outcome }: Move) => (({ won: 'good', lost: 'bad', tied: 'neutral' }) as const)[outcome],
  showsTally: true,
};
