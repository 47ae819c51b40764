import type { SnapshotFrom } from 'xstate';
import type { Game } from '../../shell/game';
import { ListSource } from '../../shell/list-source';
import type { Shell } from '../../shell/shell';
import { wordTexts, type WordTexts } from '../../ui/words/texts';
import { itemsOf, percentSolved } from '../shared/puzzle';
import { fillBlanksMachine } from './machine';
import { save } from './saved';
import { FIELDS } from './settings';
import { fillBlanksTexts } from './texts';
import { builtInWords } from './words';

export type FillBlanksSnapshot = SnapshotFrom<typeof fillBlanksMachine>;
export type FillBlanksTexts = WordTexts & typeof fillBlanksTexts;
export type FillBlanksShell = Shell<typeof fillBlanksMachine, FillBlanksTexts>;

export const fillBlanks: Game<typeof fillBlanksMachine> = {
  tag: 'fill-blanks',
  title: 'blanksTitle',
  machine: fillBlanksMachine,
  fields: FIELDS,
  texts: { ...wordTexts, ...fillBlanksTexts },
  asksForName: true,
  createSource: (owner) => new ListSource(owner, builtInWords),
  save(snapshot) {
    if (!snapshot.matches('playing') || snapshot.context.practice) return null;
    return save(snapshot.context, snapshot.matches({ playing: 'wordOver' }) ? 'wordOver' : 'word');
  },
  // A game that the player started is theirs from its first word. One that started by itself is not.
  isUntouched: ({ context: { settings, played, guessed, misses, studied } }) =>
    settings.autostart && !(played.length || guessed.length || misses || studied),
  grade: ({ context: { list, played, total } }) => ({
    percent: percentSolved(played, total || 1),
    items: itemsOf(list, played),
  }),
};
