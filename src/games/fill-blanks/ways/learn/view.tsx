import { h, type VNode } from '@stencil/core';
import { isNameless } from '../../../../scores/rows';
import type { ViewProps } from '../../../../ui/screen';
import { Stars, starsView } from '../../../../ui/stars';
import type { StatusMessage } from '../../../../ui/status';
import { puzzleOf } from '../../../../words/puzzle';
import { UNTRANSLATED } from '../../../../words/ui/untranslated';
import { langOf } from '../../../../words/word-list';
import type { FillBlanksTexts } from '../../game';
import type { PlayProps } from '../../play-screen';
import { reviewTries } from '../../review';
import type { reviewTexts } from '../../review/texts';
import { sceneOf } from '../../scenes';
import type { SetupProps } from '../../setup-screen';
import { Picture } from './picture';
import { COPY, mustCopy, turnInPlay } from './rules';
import {
  isMissed,
  knownWords,
  LEARNED,
  levelAfter,
  progressOf,
  starsOf,
  type Known,
  type LearnContext,
} from './standing';
import type { learnTexts } from './texts';

type Props = ViewProps<
  { type: 'START' | 'FINISH' },
  FillBlanksTexts & typeof learnTexts & typeof reviewTexts
>;
type T = Props['t'];

/** A longer list shows its first words, and the numbers count them all. */
const MAX_LISTED = 200;

export function turnMessage(context: LearnContext, t: T): StatusMessage {
  const turn = context.played.at(-1)!;
  const { answer } = puzzleOf(context);
  const after = t(mustCopy(context) ? 'lookAndCopy' : 'comesBack');
  if (context.mode === COPY)
    return { mood: context.lastTry.length ? undefined : 'good', text: `${t('wordCopied')} ${after}` };
  if (!turn.solved) return { mood: 'bad', text: `${t('answerWas', { answer })} ${after}` };
  if (isMissed(turn) || turn.hinted)
    return { mood: 'good', text: `${t('foundInPractice', { answer })} ${after}` };
  if (turn.step! >= LEARNED) return { mood: 'good', text: t('stillKnown', { answer }) };
  return levelAfter(turn) < LEARNED
    ? { mood: 'good', text: t('stepUp', { answer }) }
    : { mood: 'good', headline: t('congratulations'), text: t('wordLearned', { answer }) };
}

/** How many words are learned, and what is left for today. */
function outlook({ isWholeLesson }: LearnContext, words: Known[], { t, lang }: Props): string {
  const { learned, count, wait } = progressOf(words);
  const due = words.filter((word) => word.level >= LEARNED && !word.wait).length;
  const when = new Intl.RelativeTimeFormat(lang, { numeric: 'auto' }).format(wait, 'day');
  const later = isWholeLesson ? '' : t('backWhen', { when });
  const next = wait ? later : due ? t('wordsDue', { count: due }) : t('keepLearning');
  return `${t('learned')}: ${t('outOf', { position: learned, total: count })}. ${next}`.trim();
}

function pictureOf(context: LearnContext, words: Known[], t: T): VNode {
  const named = words.map(({ entry, level }) => ({
    name: context.list.entries[entry].answer + context.player,
    level,
  }));
  return <Picture art={sceneOf(context)} words={named} label={t('yourPicture')} />;
}

const starsAt = (level: number, t: T): VNode => <Stars {...starsView(starsOf(level), t)} />;

/** Every word with its stars, before a visit's first game. */
export function wordsCard(context: LearnContext, phase: string, props: Props): SetupProps | undefined {
  if (phase !== 'seeingWords') return undefined;
  const { t, send } = props;
  const { list, player, isWholeLesson } = context;
  const words = knownWords(context);
  const { wait, stars } = progressOf(words);
  const needsName = stars > 0 && !isWholeLesson && isNameless(player) && props.scoreTable;
  const content = (): VNode[] => [
    pictureOf(context, words, t),
    <ul part="review" class="sheet review" aria-label={t('yourWords')} tabindex="0">
      {words.slice(0, MAX_LISTED).map(({ entry, level }) => (
        <li>
          <b lang={langOf(list, entry)} dir="auto" {...UNTRANSLATED}>
            {list.entries[entry].answer}
          </b>{' '}
          {starsAt(level, t)}
        </li>
      ))}
    </ul>,
  ];
  return {
    title: t(!wait ? 'yourWords' : isWholeLesson ? 'allLearned' : 'doneForToday'),
    message: {
      text: `${outlook(context, words, props)} ${needsName ? `${t('namelessStars', { count: stars })} ${t('starsNeedName')}` : ''}`.trim(),
    },
    content: content as never,
    actions: [
      {
        label: t(wait ? 'practiseMore' : 'start'),
        variant: wait ? undefined : 'primary',
        autofocus: true,
        onPress: () => send({ type: 'START' }),
      },
    ],
  };
}

/** The last screen has every word with its stars, the picture, and the stars in place of a score. */
function decorateResult(play: PlayProps, context: LearnContext, props: Props): void {
  const { t } = props;
  const { list, played } = context;
  const words = knownWords(context);
  const { stars, count, wait, percent } = progressOf(words);
  const value = t('outOf', { position: stars, total: LEARNED * count });
  const wasPlayed = ({ entry }: Known): number => Number(played.some((turn) => turn.entry === entry));
  const listed = [...words].sort((a, b) => wasPlayed(b) - wasPlayed(a)).slice(0, MAX_LISTED);
  play.summary!.words = listed.map(({ entry, level }) => ({
    ...list.entries[entry],
    entry,
    lang: langOf(list, entry),
    solved: level >= LEARNED,
  }));
  reviewTries(play, context, '', props);
  play.summary!.words.forEach((word, at) => (word.verdict = () => starsAt(listed[at].level, t)));
  const isFresh = context.isWholeLesson || played.some(({ step }) => step! < LEARNED);
  const headline = t(!wait ? 'wellDone' : isFresh ? 'allLearned' : 'doneForToday');
  // What goes to a teacher is the share of the stars, and not of this game's right answers.
  const shown = props.percent?.(percent);
  const label = shown?.label === 'percentFound' ? t('starsWon') : play.result?.label;
  Object.assign(play, {
    look: 'wordless lesson',
    more: () => pictureOf(context, words, t),
    message: {
      mood: wait ? 'good' : undefined,
      headline: stars ? headline : undefined,
      text: outlook(context, words, props),
    },
    result: shown
      ? { ...play.result, stars: undefined, label, value: t('percent', shown) }
      : { part: 'score', label: t('starsWon'), value, beside: props.besideResult },
  });
  if (wait)
    play.actions[0] = play.actions[0] && { ...play.actions[0], label: t('practiseMore'), variant: undefined };
  else if (context.isWholeLesson) play.actions[0] &&= { ...play.actions[0], label: t('continue') };
}

/** A lesson counts stars, in place of the game's points and streak. */
export function decorate(play: PlayProps, context: LearnContext, phase: string, props: Props): void {
  const { t } = props;
  const words = knownWords(context);
  const { stars, count } = progressOf(words);
  const total = LEARNED * count;
  const progress = {
    part: 'progress',
    label: t('starsWon'),
    value: t('outOf', { position: stars, total }),
    share: stars / total,
  };
  const isCopy = context.mode === COPY;
  // A whole lesson has no last turn to count towards.
  const hidden = context.isWholeLesson ? /streak|position/ : /streak/;
  play.stats = [
    ...play.stats.filter((stat) => stat && (isCopy ? stat.part === 'score' : !hidden.test(stat.part!))),
    progress,
  ];
  if (play.summary) return decorateResult(play, context, props);
  const last = context.played.at(-1)!;
  play.steps = starsView(
    starsOf(phase === 'wordOver' || isCopy ? levelAfter(last) : turnInPlay(context).step),
    t,
  );
  const next = play.actions.at(-1);
  if (next && phase === 'wordOver' && mustCopy(context)) next.label = t('hideWord');
  else if (phase === 'wordOver' && context.isWholeLesson)
    play.actions.unshift({ label: t('finishLesson'), onPress: () => props.send({ type: 'FINISH' }) });
}
