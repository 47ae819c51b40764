import { categoryIndex } from '../games/shared/word-list';
import { MOST_GRADED_WORDS } from '../scores/scorm';
import { goesToPlatform, hasList, isMixed, optionOf } from './activity';
import { destinationOf } from './destinations';
import type { Draft } from './draft';
import { isPacked, type Review } from './review';

export interface Advice {
  text: string;
  /** Buttons that act on it. */
  cures?: [label: string, change: Partial<Draft>][];
}

/** What a teacher should know before handing this game out. */
export function adviceFor(draft: Draft, review: Review): Advice[] {
  const { entries, categories } = review;
  const option = (name: string): string | undefined => optionOf(draft, name);
  const turnOn = (name: string): Partial<Draft> => ({ options: { ...draft.options, [name]: 'true' } });
  const isBlanks = draft.game === 'fill-blanks';
  const isWheel = draft.game === 'wheel-of-fortune';
  const toPlatform = goesToPlatform(draft);
  const isGraded = toPlatform && (isBlanks || (isWheel && option('graded') && !option('teams')));
  const category = option('category');
  const isChosen = isMixed(draft) || (category && categoryIndex(review, category) >= 0);
  const isLink = destinationOf(draft).output === 'link';
  const clueless = entries.filter(
    ({ clue, image }) => !clue && (!image || (isLink && isPacked(image))),
  ).length;
  const advice: Advice[] = [];

  if (isBlanks && clueless && !option('speak') && !option('spell')) {
    advice.push({
      text: `${clueless === entries.length ? 'Your list has no clues' : `${clueless} of your words lack a clue`}, so the score would be mostly luck: CAT allows only one miss. Add clues, or let pupils hear and spell the words.`,
      cures: [
        ['Say each word aloud', turnOn('speak')],
        ['Make it a spelling test', turnOn('spell')],
      ],
    });
  }
  if (
    isBlanks &&
    option('spell') &&
    !option('strict-accents') &&
    entries.some(({ answer }) => answer !== answer.normalize('NFD'))
  ) {
    advice.push({
      text: 'Your words have accents, but this spelling test accepts them without.',
      cures: [['Accents must be right', turnOn('strict-accents')]],
    });
  }
  if (isGraded && isBlanks && categories.length > 1 && !isChosen) {
    advice.push({
      text: 'Pupils would each pick a category, and be graded on different words. That makes their grades unequal. Mix the words, or choose one category in step 3.',
      cures: [['Mix all the words', { mixesCategories: true }]],
    });
  }
  if (isGraded && isBlanks && !option('keep-going')) {
    advice.push({
      text: 'One lost word ends this game, and the words after it count as missed.',
      cures: [['Go on after a lost word', turnOn('keep-going')]],
    });
  }
  if (
    isGraded &&
    Math.min(entries.length, Number(option('rounds') ?? (isBlanks ? Infinity : 1))) > MOST_GRADED_WORDS
  ) {
    advice.push({ text: `A graded game plays at most ${MOST_GRADED_WORDS} words.` });
  }
  if (toPlatform && !isGraded) {
    const canGrade = isWheel && !option('teams');
    advice.push({
      text: `The platform will show this game as completed, with no grade, since ${isWheel && !canGrade ? 'teams play it' : 'luck counts in it'}.`,
      cures: canGrade ? [['Send a grade anyway', turnOn('graded')]] : [],
    });
  }
  if (hasList(draft) && isLink && entries.some(({ image }) => isPacked(image))) {
    advice.push({
      text: 'A link cannot carry pictures, so it shows only the text clues. The file and the zip keep the pictures.',
    });
  }
  const left = [...review.notes.values()].filter((note) => note.startsWith('Left out')).length;
  if (hasList(draft) && left)
    advice.push({
      text: `${left === 1 ? 'One row is' : `${left} rows are`} left out. The table in step 2 says why.`,
    });
  return advice;
}
