import type { ModuleListing, Usage } from '../core/listing';
import { checkedEntries } from '../lists/checked';
import { holdsAnswer } from '../words/clue';
import { sharesClues } from './clues/twins';

const mayGiveAway = (list: string): boolean =>
  checkedEntries(list).some(({ answer, clue, category }) => holdsAnswer(clue ?? category ?? '', answer));

const always = (): boolean => true;
const isAlone = ({ isInClassPage }: Usage): boolean => !isInClassPage;

/** The registry of the modules that are not one game's own. Each game has its own in `modules.ts`. */
export const SHARED_MODULES: ModuleListing[] = [
  { folder: 'modules/lists', isForWords: true, isUsed: ({ list }) => !list },
  {
    folder: 'modules/alphabets',
    isForWords: true,
    isUsed: ({ list, option }) => !list || option('lang') !== 'en' || /[^ -~]|\\u/.test(list),
  },
  {
    folder: 'modules/clues',
    isForWords: true,
    isUsed: ({ list }) => !list || mayGiveAway(list) || sharesClues(checkedEntries(list)),
  },
  { folder: 'modules/platform', isUsed: ({ option }) => option('storage') === 'scorm' },
  { folder: 'modules/sound', isUsed: ({ option }) => option('sound') },
  { folder: 'modules/reading', isUsed: always },
  { folder: 'modules/reading/aloud', isForWords: true, isUsed: always },
  { folder: 'modules/result-codes', isForWords: true, isUsed: isAlone, isLate: always },
  { folder: 'modules/hand-in', isForWords: true, isUsed: ({ option }) => option('hand-in') },
  { folder: 'modules/share', isUsed: isAlone, isLate: always },
  { folder: 'modules/score-file', isUsed: isAlone, isLate: always },
];
