import type { SnapshotFrom } from 'xstate';
import type { Game } from '../../shell/game';
import { ListSource } from '../../shell/list-source';
import type { Shell } from '../../shell/shell';
import { wordTexts, type WordTexts } from '../../ui/words/texts';
import { itemsOf, percentSolved } from '../shared/puzzle';
import { wheelOfFortuneMachine } from './machine';
import { builtInPhrases } from './phrases';
import { save } from './saved';
import { FIELDS } from './settings';
import { wheelTexts } from './texts';

export type WheelSnapshot = SnapshotFrom<typeof wheelOfFortuneMachine>;
export type WheelTexts = WordTexts & typeof wheelTexts;
export type WheelShell = Shell<typeof wheelOfFortuneMachine, WheelTexts>;

export const wheelOfFortune: Game<typeof wheelOfFortuneMachine> = {
  tag: 'wheel-of-fortune',
  title: 'wheelTitle',
  machine: wheelOfFortuneMachine,
  fields: FIELDS,
  texts: { ...wordTexts, ...wheelTexts },
  createSource: (owner) => new ListSource(owner, builtInPhrases),
  save(snapshot) {
    if (snapshot.matches('finished')) return null;
    if (snapshot.matches('roundOver')) return save(snapshot.context, 'roundOver');
    return save(snapshot.context, snapshot.matches({ playing: 'spinning' }) ? 'spinning' : 'turn');
  },
  savedAs: ({ context }) => context.settings.teams?.join(', '),
  isUntouched(snapshot) {
    const { played, guessed, spinInHand, teams, settings } = snapshot.context;
    const hasMoved =
      played.length || guessed.length || spinInHand || teams.some(({ turns }) => turns < settings.turns);
    return !hasMoved && !snapshot.matches({ playing: 'spinning' });
  },
  grade({ context: { settings, list, played, rounds } }) {
    if (!settings.graded || settings.teams) return undefined;
    return { percent: percentSolved(played, rounds), items: itemsOf(list, played) };
  },
};
