import type { Translate } from '../../locales/translate';
import type { StatusMessage } from '../../ui/status';
import type { WallMode } from '../../words/wall';
import { puzzleOf } from '../../words/puzzle';
import type { FillBlanksContext } from './context';
import type { FillBlanksSnapshot, FillBlanksTexts } from './game';
import { missedEntries, missesAllowed, pointsFor, scoreOf } from './rules';

type T = Translate<FillBlanksTexts>;
export type Phase =
  | 'menu'
  | 'askingName'
  | 'choosingCategory'
  | 'studying'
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

export function wallMode({ played }: FillBlanksContext, phase: Phase): WallMode {
  if (phase === 'guessing') return 'guessing';
  if (phase === 'spelling') return 'typing';
  return phase === 'studying' || played.at(-1)!.solved ? 'found' : 'shown';
}

/** The last wrong try, with whether each of its letters was right. */
export function markedTry(context: FillBlanksContext): { letter: string; isRight: boolean }[] {
  return context.lastTry.map((letter, at) => ({ letter, isRight: letter === puzzleOf(context).tiles[at] }));
}

function playMessage(context: FillBlanksContext, prompt: string, t: T): StatusMessage {
  const { kind, letter = '', hits = 0 } = context.note ?? {};
  let said: StatusMessage = { text: prompt };
  if (kind === 'hit') said = { mood: 'good', text: t('hit', { letter, count: hits }) };
  if (kind === 'miss') said = { mood: 'bad', text: t('miss', { letter }) };
  if (kind === 'wrongTry') said = { mood: 'bad', text: t('wrongTry') };
  if (kind === 'hint') said = { text: t('hinted', { letter }) };
  if (kind === 'unfilled') said = { text: t('unfilled') };
  return missesLeft(context) ? said : { ...said, text: `${said.text} ${t('lastChance')}` };
}

function wordMessage(context: FillBlanksContext, t: T): StatusMessage {
  const word = context.played.at(-1)!;
  const { answer } = puzzleOf(context);
  if (!word.solved) return { mood: 'bad', text: t('answerWas', { answer }) };
  const text = t(context.practice ? 'foundInPractice' : 'foundWord', { answer, count: pointsFor(word) });
  return { mood: 'good', headline: t('congratulations'), text };
}

function finalMessage(context: FillBlanksContext, t: T, hasGrade: boolean): StatusMessage {
  const { played, total, practice } = context;
  const missed = missedEntries(context).length;
  const score = practice ? t('practiceOver') : hasGrade ? '' : t('finalScore', { score: scoreOf(context) });
  if (!missed) return { mood: 'good', headline: t('congratulations'), text: `${t('allFound')} ${score}` };
  const found = t('wordsFound', { found: played.length - missed, total });
  const last = wordMessage(context, t);
  if (last.headline) return { ...last, text: `${last.text} ${t('gameOver')} ${found} ${score}` };
  return { mood: 'bad', headline: t('gameOver'), text: `${last.text} ${found} ${score}` };
}

/** Beside a grade, the last screen does not call the points a score. */
export function messageOf(context: FillBlanksContext, phase: Phase, t: T, hasGrade = false): StatusMessage {
  switch (phase) {
    case 'menu':
      return { text: t('welcome') };
    case 'askingName':
      return { mood: 'bad', text: context.note ? t('needsName') : '' };
    case 'choosingCategory':
      return { mood: 'bad', text: context.note ? t('unknownCategory') : '' };
    case 'studying':
      return { text: t('studyPrompt') };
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

export function instructionsOf({ settings, list, hasVoice }: FillBlanksContext, t: T): (string | false)[] {
  const { spell, misses, keepGoing, rounds, hints } = settings;
  return [
    t(spell ? 'ruleSpell' : 'ruleGuess'),
    hasVoice && t('ruleSpeak'),
    misses === undefined ? t('ruleHalfMisses') : t('ruleFixedMisses', { count: misses }),
    t('rulePoints'),
    t(keepGoing ? 'ruleKeepGoing' : 'ruleStop'),
    !!rounds && t('ruleWords', { count: rounds }),
    hints > 0 && t('ruleHints', { count: hints }),
    t('ruleTyping'),
    list.alphabet.strict && t('ruleAccents'),
  ];
}
