import type { SnapshotFrom } from 'xstate';
import type { GameDefinition } from '../../core/game';
import { wordListLoader } from '../../words/list-loader';
import { moodOfWordMove } from '../../words/signals';
import { wordTexts, type WordTexts } from '../../words/texts';
import { wheelOfFortuneMachine } from './machine';
import type { Move } from './moves';
import { OPTIONS } from './options';
import { nextGame } from './rounds';
import { save } from './saved';
import { wheelTexts } from './texts';

export type WheelMachine = ReturnType<typeof wheelOfFortuneMachine>;
export type WheelSnapshot = SnapshotFrom<WheelMachine>;
export type WheelTexts = WordTexts & typeof wheelTexts;

export const wheelOfFortune: GameDefinition<WheelMachine> = {
  tag: 'wheel-of-fortune',
  title: 'wheelTitle',
  machine: wheelOfFortuneMachine,
  options: OPTIONS,
  texts: { ...wordTexts, ...wheelTexts },
  list: wordListLoader('wheel-of-fortune'),
  save(snapshot) {
    const { context } = snapshot;
    // The place in the deck outlasts a game, so a finished one is saved as the start of the next.
    if (snapshot.matches('finished')) return save({ ...context, ...nextGame(context) }, 'turn');
    if (snapshot.matches('roundOver')) return save(context, 'roundOver');
    const phase = (['spinning', 'solving'] as const).find((playing) => snapshot.matches({ playing }));
    return save(context, phase ?? 'turn');
  },
  isUntouched(snapshot) {
    const { played, guessed, spinInHand, draft, teams, settings } = snapshot.context;
    const hasChanged = teams.some(({ money, turns, total }) => money || total || turns < settings.turns);
    const hasMoved = played.length || guessed.length || draft.length || spinInHand || hasChanged;
    return snapshot.matches('finished') || !(hasMoved || snapshot.matches({ playing: 'spinning' }));
  },
  moodOf(move: Move) {
    if (move.type === 'rival') return 'neutral';
    if (move.type !== 'spin') return moodOfWordMove(move);
    return move.wedge === 'bankrupt' || move.wedge === 'miss' ? 'bad' : 'neutral';
  },
};
