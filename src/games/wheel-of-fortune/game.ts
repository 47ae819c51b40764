import type { SnapshotFrom } from 'xstate';
import type { GameDefinition } from '../../core/game';
import { wordListLoader } from '../../words/list-loader';
import { itemsOf, percentSolved } from '../../words/puzzle';
import { moodOfWordMove } from '../../words/signals';
import { wordTexts, type WordTexts } from '../../words/texts';
import { wheelOfFortuneMachine } from './machine';
import type { Move } from './moves';
import { OPTIONS } from './options';
import { builtInPhrases } from './phrases';
import { save } from './saved';
import { wheelTexts } from './texts';

export type WheelSnapshot = SnapshotFrom<typeof wheelOfFortuneMachine>;
export type WheelTexts = WordTexts & typeof wheelTexts;

export const wheelOfFortune: GameDefinition<typeof wheelOfFortuneMachine> = {
  tag: 'wheel-of-fortune',
  title: 'wheelTitle',
  machine: wheelOfFortuneMachine,
  options: OPTIONS,
  texts: { ...wordTexts, ...wheelTexts },
  list: wordListLoader(builtInPhrases),
  save(snapshot) {
    if (snapshot.matches('finished')) return null;
    if (snapshot.matches('roundOver')) return save(snapshot.context, 'roundOver');
    const phase = (['spinning', 'solving'] as const).find((playing) => snapshot.matches({ playing }));
    return save(snapshot.context, phase ?? 'turn');
  },
  savedAs: ({ context }) => context.settings.teams?.join(', '),
  isUntouched(snapshot) {
    const { played, guessed, spinInHand, draft, teams, settings } = snapshot.context;
    const hasLostTurn = teams.some(({ turns }) => turns < settings.turns);
    const hasMoved = played.length || guessed.length || draft.length || spinInHand || hasLostTurn;
    return !hasMoved && !snapshot.matches({ playing: 'spinning' });
  },
  grade({ context: { settings, list, played, rounds } }) {
    if (!settings.graded || settings.teams) return undefined;
    return { percent: percentSolved(played, rounds), items: itemsOf(list, played) };
  },
  moodOf(move: Move) {
    if (move.type !== 'spin') return moodOfWordMove(move);
    return move.wedge === 'bankrupt' || move.wedge === 'miss' ? 'bad' : 'neutral';
  },
};
