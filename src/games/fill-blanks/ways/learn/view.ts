import type { Translate } from '../../../../locales/translate';
import { starsView } from '../../../../ui/stars';
import type { StatusMessage } from '../../../../ui/status';
import { puzzleOf } from '../../../../words/puzzle';
import type { FillBlanksTexts } from '../../game';
import { spellingTip, wordMessage } from '../../messages';
import type { PlayProps } from '../../play-screen';
import { isMissed, LEARNED, levelAfter, levelInPlay, standingOf, type LearnContext } from './rules';
import type { learnTexts } from './texts';

export type T = Translate<FillBlanksTexts & typeof learnTexts>;

export function turnMessage(context: LearnContext, t: T): StatusMessage {
  const turn = context.played.at(-1)!;
  const { answer } = puzzleOf(context);
  if (!turn.solved) return { mood: 'bad', text: `${t('answerWas', { answer })} ${t('comesBack')}` };
  if (isMissed(turn) || turn.hinted)
    return { mood: 'good', text: `${t('foundInPractice', { answer })} ${t('comesBack')}` };
  return levelAfter(turn) < LEARNED
    ? { mood: 'good', text: t('stepUp', { answer }) }
    : { mood: 'good', headline: t('congratulations'), text: t('wordLearned', { answer }) };
}

export function finalMessage(context: LearnContext, t: T): StatusMessage {
  const { isComplete, count } = standingOf(context);
  return isComplete
    ? {
        mood: 'good',
        headline: t('allLearned'),
        text: spellingTip(context, t) + t('wordsLearned', { count }),
      }
    : { text: `${wordMessage(context, t).text} ${t('keepLearning')}` };
}

/** A lesson's words have stars of their own, in place of the game's. */
export function decorate(play: PlayProps, context: LearnContext, isOver: boolean, t: T): void {
  const { played, list } = context;
  const { learned, count, share } = standingOf(context);
  const value = t('outOf', { position: learned.length, total: count });
  play.stats.push({ part: 'progress', label: t('learned'), value, share });
  if (play.result) play.result.stars = undefined;
  if (!play.summary) play.steps = starsView(isOver ? levelAfter(played.at(-1)!) : levelInPlay(context), t);
  for (const word of play.summary?.words ?? []) {
    const turn = played.findLast(({ entry }) => list.entries[entry].answer === word.answer)!;
    word.verdict = t('stars', { level: levelAfter(turn), total: LEARNED });
  }
}
