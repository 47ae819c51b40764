import type { Translate } from '../../locales/translate';
import type { StatusMessage } from '../../ui/status';
import { percentSolved, puzzleOf } from '../../words/puzzle';
import { resultWords } from '../../words/result';
import type { FillBlanksContext } from './context';
import type { FillBlanksSnapshot, FillBlanksTexts } from './game';
import { missedEntries, missesAllowed, pointsFor, scoreOf, streakOf } from './rules';
import { sceneOf } from './scenes';
import { aids, taskOf, wayOf } from './way';

type T = Translate<FillBlanksTexts>;

const innermost = (value: unknown): string =>
  typeof value === 'string' ? value : innermost(Object.values(value as object)[0]);

/** The name of the state that the game is in. */
export const phaseOf = ({ value }: FillBlanksSnapshot): string => innermost(value);

export const missesLeft = (context: FillBlanksContext): number =>
  Math.max(0, missesAllowed(context) - context.misses);

/** A prompt, after the reason why the word cannot be heard, where it should be. */
export const promptMessage = (context: FillBlanksContext, prompt: string, t: T): StatusMessage => ({
  text: [...aids.flatMap((aid) => aid.trouble(context, t) ?? []), prompt].join(' '),
});

export function spellingTip(context: FillBlanksContext, t: T): string {
  const { answer } = puzzleOf(context);
  const tip = context.played.at(-1)!.isLoose
    ? t('mindSpelling', { answer })
    : taskOf(context).tip?.(context, t as never);
  return tip ? `${tip} ` : '';
}

function pointsMessage(context: FillBlanksContext, t: T): StatusMessage {
  const word = context.played.at(-1)!;
  const { answer } = puzzleOf(context);
  if (!word.solved) return { mood: 'bad', text: t('answerWas', { answer }) };
  const points = t(context.practice ? 'foundInPractice' : 'foundWord', { answer, count: pointsFor(word) });
  const streak = streakOf(context);
  const text = streak > 2 ? `${points} ${t('inARow', { count: streak })}` : points;
  return { mood: 'good', headline: t('congratulations'), text };
}

export function wordMessage(context: FillBlanksContext, t: T): StatusMessage {
  const said = wayOf(context).course.wordMessage?.(context, t) ?? pointsMessage(context, t);
  return { ...said, text: spellingTip(context, t) + said.text };
}

function finalMessage(context: FillBlanksContext, t: T, showsPercent: boolean): StatusMessage {
  const { played, total, practice } = context;
  const missed = missedEntries(context).length;
  const score = practice
    ? t('practiceOver')
    : showsPercent
      ? ''
      : t('finalScore', { score: scoreOf(context) });
  const last = played.at(-1)!.solved ? spellingTip(context, t) : `${wordMessage(context, t).text} `;
  const found = missed ? t('wordsFound', { found: played.length - missed, total }) : t('allFound');
  const percent = percentSolved(played, total);
  // With no word found, the headline says it.
  const cutShort = percent && played.length < total ? `${t('gameOver')} ` : '';
  return { ...resultWords(percent, t('gameOver'), t), text: `${cutShort}${last}${found} ${score}` };
}

/** There is none while a way asks for a word. Beside a percent, the last screen does not name the points. */
export function messageOf(
  context: FillBlanksContext,
  phase: string,
  t: T,
  showsPercent = false,
): StatusMessage | undefined {
  switch (phase) {
    case 'menu':
      return { text: wayOf(context).course.welcome?.(context, t) ?? t(sceneOf(context).welcome as never) };
    case 'askingName':
      return { mood: 'bad', text: context.note ? t('needsName') : '' };
    case 'choosingCategory':
      return { mood: 'bad', text: context.note ? t('unknownCategory') : '' };
    case 'studying':
      return promptMessage(context, t('studyPrompt'), t);
    case 'wordOver':
      return wordMessage(context, t);
    case 'finished':
      return wayOf(context).course.finalMessage?.(context, t) ?? finalMessage(context, t, showsPercent);
    case 'goodbye':
      return { text: t('comeBack') };
  }
  return undefined;
}

export const missesRule = ({ settings: { misses } }: FillBlanksContext, t: T): string =>
  misses === undefined ? t('ruleHalfMisses') : t('ruleFixedMisses', { count: misses });

export function instructionsOf(context: FillBlanksContext, t: T): (string | false)[] {
  const { settings, list } = context;
  const way = wayOf(context);
  return [
    ...way.rules(context, t),
    ...aids.map((aid) => aid.rule?.(context, t) ?? false),
    t('rulePoints'),
    ...way.course.rules(context, t),
    settings.hints > 0 && t('ruleHints', { count: settings.hints }),
    t('ruleTyping'),
    list.alphabet.strict && t('ruleAccents'),
  ];
}
