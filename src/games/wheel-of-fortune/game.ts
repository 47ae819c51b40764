import type { SnapshotFrom } from 'xstate';
import { HAS_PLATFORM, HAS_READERS } from '../../core/features';
import type { GameDefinition } from '../../core/game';
import { gradeOf, playedWords } from '../../words/grade';
import { wordListLoader } from '../../words/list-loader';
import { portable } from '../../words/saved';
import { moodOfWordMove } from '../../words/signals';
import { wordTexts, type WordTexts } from '../../words/texts';
import type { WheelContext } from './context';
import { wheelOfFortuneMachine } from './machine';
import type { Move } from './moves';
import { OPTIONS } from './options';
import { builtInPhrases } from './phrases';
import { poolOf } from './rounds';
import { save, withShortHistory, type SavedWheel } from './saved';
import { wheelTexts } from './texts';

export type WheelSnapshot = SnapshotFrom<typeof wheelOfFortuneMachine>;
export type WheelTexts = WordTexts & typeof wheelTexts;

const isGraded = ({ settings }: WheelContext): boolean => settings.graded && !settings.teams;

export const wheelOfFortune: GameDefinition<typeof wheelOfFortuneMachine> = {
  tag: 'wheel-of-fortune',
  title: 'wheelTitle',
  machine: wheelOfFortuneMachine,
  options: OPTIONS,
  texts: { ...wordTexts, ...wheelTexts },
  list: wordListLoader(HAS_READERS && builtInPhrases),
  save(snapshot) {
    if (snapshot.matches('finished')) return null;
    if (snapshot.matches('roundOver')) return save(snapshot.context, 'roundOver');
    const phase = (['spinning', 'solving'] as const).find((playing) => snapshot.matches({ playing }));
    return save(snapshot.context, phase ?? 'turn');
  },
  savedAs: ({ context }) => context.settings.teams?.join(', '),
  isUntouched(snapshot) {
    const { played, guessed, spinInHand, draft, teams, settings, history } = snapshot.context;
    const hasLostTurn = teams.some(({ turns }) => turns < settings.turns);
    const hasMoved =
      played.length || history.length || guessed.length || draft.length || spinInHand || hasLostTurn;
    return !hasMoved && !snapshot.matches({ playing: 'spinning' });
  },
  ...(HAS_PLATFORM && {
    grade: ({ context }) =>
      isGraded(context) ? gradeOf(context.list, poolOf(context), context.played, context.rounds) : undefined,
    isTyping: ({ context }) => context.draft.length > 0,
    toPortable: (saved, { context }) =>
      isGraded(context) ? portable(saved, context) : withShortHistory(saved as SavedWheel),
    isPortable: (saved) => 'marks' in saved && 'board' in saved,
  }),
  playedWords,
  moodOf(move: Move) {
    if (move.type !== 'spin') return moodOfWordMove(move);
    return move.wedge === 'bankrupt' || move.wedge === 'miss' ? 'bad' : 'neutral';
  },
};
