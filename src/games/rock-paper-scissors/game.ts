import type { SnapshotFrom } from 'xstate';
import type { GameDefinition } from '../../core/game';
import { commonTexts, type CommonTexts } from '../../ui/texts';
import { rockPaperScissorsMachine } from './machine';
import type { Move } from './moves';
import { OPTIONS } from './options';
import { save } from './saved';
import { rockPaperScissorsTexts } from './texts';

export type ThrowsSnapshot = SnapshotFrom<typeof rockPaperScissorsMachine>;
export type ThrowsTexts = CommonTexts & typeof rockPaperScissorsTexts;

export const rockPaperScissors: GameDefinition<typeof rockPaperScissorsMachine> = {
  tag: 'rock-paper-scissors',
  title: 'throwsTitle',
  machine: rockPaperScissorsMachine,
  options: OPTIONS,
  texts: { ...commonTexts, ...rockPaperScissorsTexts },
  // Before the first throw there is nothing on screen that a reload could change.
  save: (snapshot) =>
    snapshot.matches('finished') || !snapshot.context.throws
      ? null
      : save(snapshot.context, snapshot.matches('revealing') ? 'revealing' : 'choosing'),
  isUntouched: ({ context }) => !context.throws,
  moodOf: ({ outcome }: Move) => (({ won: 'good', lost: 'bad', tied: 'neutral' }) as const)[outcome],
  tallyEvent: (tally) => ({ type: 'TALLY', tally }),
};
