import type { SnapshotFrom } from 'xstate';
import type { Game } from '../../shell/game';
import type { Shell } from '../../shell/shell';
import { commonTexts, type CommonTexts } from '../../shell/texts';
import { rockPaperScissorsMachine } from './machine';
import { save } from './saved';
import { FIELDS } from './settings';
import { rockPaperScissorsTexts } from './texts';

export type ThrowsSnapshot = SnapshotFrom<typeof rockPaperScissorsMachine>;
export type ThrowsTexts = CommonTexts & typeof rockPaperScissorsTexts;
export type ThrowsShell = Shell<typeof rockPaperScissorsMachine, ThrowsTexts>;

export const rockPaperScissors: Game<typeof rockPaperScissorsMachine> = {
  tag: 'rock-paper-scissors',
  title: 'throwsTitle',
  machine: rockPaperScissorsMachine,
  fields: FIELDS,
  texts: { ...commonTexts, ...rockPaperScissorsTexts },
  save: (snapshot) =>
    snapshot.matches('finished')
      ? null
      : save(snapshot.context, snapshot.matches('revealing') ? 'revealing' : 'choosing'),
  isUntouched: ({ context }) => !context.throws,
  grade: () => undefined,
  tallyEvent: (tally) => ({ type: 'TALLY', tally }),
};
