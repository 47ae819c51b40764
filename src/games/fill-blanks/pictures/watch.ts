import { assign, sendTo, setup, type AnyActorRef } from 'xstate';
import type { ModuleInput, SessionNews } from '../../../host/module';
import { puzzleOf } from '../../../words/puzzle';
import type { FillBlanksContext } from '../context';

const PATIENCE_MS = 6000;

interface PictureContext extends Pick<ModuleInput, 'owner'> {
  /** Identifies the turn whose picture is watched. */
  turn?: string;
}

function turnIn({ session }: SessionNews): string | undefined {
  const context = session.play.snapshot.context as FillBlanksContext;
  return puzzleOf(context).image && `${session.play.id} ${context.played.length} ${context.entry}`;
}

const pictureIn = ({ owner }: PictureContext): HTMLImageElement | null | undefined =>
  (owner as Element).shadowRoot?.querySelector('[part=picture]');

/** A picture that fails says so itself. One that never arrives does not. */
export const pictureMachine = setup({
  types: {} as { context: PictureContext; events: SessionNews; input: ModuleInput },
  guards: {
    isNewTurn: ({ context, event }) => turnIn(event) !== context.turn,
    hasNoPicture: ({ context }) => !context.turn,
    isLoading: ({ context }) => pictureIn(context)?.complete === false,
    isCovered: ({ context }) => context.owner.isConnected && pictureIn(context) === null,
  },
  actions: {
    noteTurn: assign({ turn: ({ event }) => turnIn(event) }),
    giveUp: sendTo(({ system }) => system.get('session') as AnyActorRef, {
      type: 'TELL_GAME',
      event: { type: 'MEDIUM_FAILED', medium: 'image' },
    }),
  },
}).createMachine({
  id: 'picture',
  description: 'Tells the game of a picture that never loads.',
  context: ({ input: { owner } }) => ({ owner }),
  on: { SESSION: { guard: 'isNewTurn', target: '.waiting', actions: 'noteTurn' } },
  initial: 'idle',
  states: {
    idle: { description: 'No picture is on its way.' },
    waiting: {
      description: 'The word’s picture has a few seconds to arrive, once it is on screen.',
      always: { guard: 'hasNoPicture', target: 'idle' },
      after: {
        [PATIENCE_MS]: [
          { guard: 'isLoading', target: 'idle', actions: 'giveUp' },
          { guard: 'isCovered', target: 'waiting', reenter: true },
          { target: 'idle' },
        ],
      },
    },
  },
});
