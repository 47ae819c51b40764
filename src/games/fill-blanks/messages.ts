import type { Translate } from '../../locales/translate';
import type { StatusMessage } from '../../ui/status';
import { fitOf } from '../../letters/spelling';
import { resultWords } from '../../words/result';
import { hidesLength, place } from '../../words/typing';
import { sharedKeysRule } from '../../words/view';
import { cased, keyFace, type WallMode } from '../../words/wall';
import { percentSolved, puzzleOf } from '../../words/puzzle';
import type { FillBlanksContext } from './context';
import type { FillBlanksSnapshot, FillBlanksTexts } from './game';
import { isMissed, LEARNED, levelAfter, standingOf } from './learning';
import { isLearning } from './options';
import {
  canSpeak,
  hasRecording,
  HIDDEN_LENGTH_MISSES,
  missedEntries,
  missesAllowed,
  pointsFor,
  scoreOf,
  streakOf,
} from './rules';
import { SCENES } from './scenes';

type T = Translate<FillBlanksTexts>;
export type Phase =
  | 'menu'
  | 'askingName'
  | 'choosingCategory'
  | 'studying'
  | 'unscrambling'
  | 'guessing'
  | 'spelling'
  | 'wordOver'
  | 'finished'
  | 'goodbye';

const innermost = (value: unknown): Phase =>
  typeof value === 'string' ? (value as Phase) : innermost(Object.values(value as object)[0]);

export const phaseOf = ({ value }: FillBlanksSnapshot): Phase => innermost(value);

export const missesLeft = (context: FillBlanksContext): number =>
  Math.max(0, missesAllowed(context) - context.misses);

/** A test with one try for each word has no last chance to warn of. */
export const isLastChance = (context: FillBlanksContext): boolean =>
  !missesLeft(context) && (context.mode === 'guess' || context.misses > 0);

export const isTyping = (phase: Phase): boolean => phase === 'spelling' || phase === 'unscrambling';

export function wallMode({ played }: FillBlanksContext, phase: Phase): WallMode {
  if (phase === 'guessing') return 'guessing';
  if (isTyping(phase)) return 'typing';
  return phase === 'studying' || played.at(-1)!.solved ? 'found' : 'shown';
}

/** The last wrong try, with whether each of its letters was right. */
export function markedTry(context: FillBlanksContext): { letter: string; isRight: boolean }[] {
  const { slots } = place(context);
  return context.lastTry.map((letter, at) => ({
    letter: cased(context, letter),
    isRight: !!slots[at] && !!fitOf(context.list.alphabet, slots[at].text, letter),
  }));
}

/** Why the word cannot be heard, where it should be. */
export function soundTrouble(
  context: FillBlanksContext,
): 'recordingFailed' | 'voiceFailed' | 'noVoice' | undefined {
  const { settings, failed, hasVoice } = context;
  if (hasRecording(context) || canSpeak(context)) return undefined;
  if (failed.includes('audio')) return 'recordingFailed';
  return !settings.speak ? undefined : hasVoice ? 'voiceFailed' : 'noVoice';
}

function withTrouble(context: FillBlanksContext, prompt: string, t: T): string {
  const trouble = soundTrouble(context);
  return trouble ? `${t(trouble)} ${prompt}` : prompt;
}

function playMessage(context: FillBlanksContext, prompt: string, t: T): StatusMessage {
  const { kind, letter: key = '', written, hits = 0 } = context.note ?? {};
  const letter = written ? cased(context, written) : keyFace(context, key);
  let said: StatusMessage = { text: withTrouble(context, prompt, t) };
  if (kind === 'hit') said = { mood: 'good', text: t('hit', { letter, count: hits }) };
  if (kind === 'miss') said = { mood: 'bad', text: t('miss', { letter }) };
  if (kind === 'wrongTry') said = { mood: 'bad', text: t('wrongTry') };
  if (kind === 'hint') said = { text: t('hinted', { letter }) };
  if (kind === 'unfilled') said = { text: t(hidesLength(context) ? 'spellPrompt' : 'unfilled') };
  return !isLastChance(context) ? said : { ...said, text: `${said.text} ${t('lastChance')}` };
}

function lessonMessage(context: FillBlanksContext, t: T): StatusMessage {
  const turn = context.played.at(-1)!;
  const { answer } = puzzleOf(context);
  if (!turn.solved) return { mood: 'bad', text: `${t('answerWas', { answer })} ${t('comesBack')}` };
  if (isMissed(turn) || turn.hinted)
    return { mood: 'good', text: `${t('foundInPractice', { answer })} ${t('comesBack')}` };
  return levelAfter(turn) < LEARNED
    ? { mood: 'good', text: t('stepUp', { answer }) }
    : { mood: 'good', headline: t('congratulations'), text: t('wordLearned', { answer }) };
}

function wordMessage(context: FillBlanksContext, t: T): StatusMessage {
  const word = context.played.at(-1)!;
  const { answer } = puzzleOf(context);
  const points = t(context.practice ? 'foundInPractice' : 'foundWord', { answer, count: pointsFor(word) });
  const streak = streakOf(context);
  const text = streak > 2 ? `${points} ${t('inARow', { count: streak })}` : points;
  let said: StatusMessage = { mood: 'good', headline: t('congratulations'), text };
  if (!word.solved) said = { mood: 'bad', text: t('answerWas', { answer }) };
  if (isLearning(context.settings)) said = lessonMessage(context, t);
  return { ...said, text: spellingTip(context, t) + said.text };
}

const spellingTip = (context: FillBlanksContext, t: T): string =>
  context.played.at(-1)!.isLoose ? `${t('mindSpelling', { answer: puzzleOf(context).answer })} ` : '';

function lessonEnd(context: FillBlanksContext, t: T): StatusMessage {
  const { isComplete, count } = standingOf(context);
  if (isComplete)
    return {
      mood: 'good',
      headline: t('allLearned'),
      text: spellingTip(context, t) + t('wordsLearned', { count }),
    };
  return { text: `${wordMessage(context, t).text} ${t('keepLearning')}` };
}

function finalMessage(context: FillBlanksContext, t: T, hasGrade: boolean): StatusMessage {
  const { played, total, practice, settings } = context;
  if (isLearning(settings)) return lessonEnd(context, t);
  const missed = missedEntries(context).length;
  const score = practice ? t('practiceOver') : hasGrade ? '' : t('finalScore', { score: scoreOf(context) });
  const last = played.at(-1)!.solved ? spellingTip(context, t) : `${wordMessage(context, t).text} `;
  const found = missed ? t('wordsFound', { found: played.length - missed, total }) : t('allFound');
  const percent = percentSolved(played, total);
  // With no word found, the headline says it.
  const cutShort = percent && played.length < total ? `${t('gameOver')} ` : '';
  return { ...resultWords(percent, t('gameOver'), t), text: `${cutShort}${last}${found} ${score}` };
}

/** Beside a grade, the last screen does not call the points a score. */
export function messageOf(context: FillBlanksContext, phase: Phase, t: T, hasGrade = false): StatusMessage {
  switch (phase) {
    case 'menu':
      return { text: t(SCENES[context.settings.scene].welcome) };
    case 'askingName':
      return { mood: 'bad', text: context.note ? t('needsName') : '' };
    case 'choosingCategory':
      return { mood: 'bad', text: context.note ? t('unknownCategory') : '' };
    case 'studying':
      return { text: withTrouble(context, t('studyPrompt'), t) };
    case 'unscrambling':
      return playMessage(context, t('scramblePrompt'), t);
    case 'guessing':
      return playMessage(context, t('guessPrompt'), t);
    case 'spelling':
      return playMessage(context, t('spellPrompt'), t);
    case 'wordOver':
      return wordMessage(context, t);
    case 'finished':
      return finalMessage(context, t, hasGrade);
    case 'goodbye':
      return { text: t('comeBack') };
  }
}

export function instructionsOf(context: FillBlanksContext, t: T): (string | false)[] {
  const { settings, list } = context;
  const { spell, scramble, learn, hideLength, misses, keepGoing, rounds, hints } = settings;
  const hides = hideLength && (learn || (spell && !scramble));
  const guesses = learn || !(spell || scramble);
  return [
    t(learn ? 'ruleLearn' : scramble ? 'ruleScramble' : spell ? 'ruleSpell' : 'ruleGuess'),
    settings.speak && t('ruleSpeak'),
    misses === undefined ? (learn || !hides) && t('ruleHalfMisses') : t('ruleFixedMisses', { count: misses }),
    hides &&
      `${t('ruleHiddenLength')} ${misses === undefined ? t('ruleFixedMisses', { count: HIDDEN_LENGTH_MISSES }) : ''}`.trim(),
    t('rulePoints'),
    t(keepGoing || learn ? 'ruleKeepGoing' : 'ruleStop'),
    !!rounds && !learn && t('ruleWords', { count: rounds }),
    hints > 0 && t('ruleHints', { count: hints }),
    t('ruleTyping'),
    list.alphabet.strict && t('ruleAccents'),
    guesses && sharedKeysRule(context, t),
  ];
}
