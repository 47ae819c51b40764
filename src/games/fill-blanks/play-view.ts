import { formatNumber } from '../../locales/translate';
import type { ButtonList } from '../../ui/button';
import type { FrameInfo } from '../../ui/screen';
import { starsView } from '../../ui/stars';
import { countUp, spoken, type StatusMessage } from '../../ui/status';
import { clueOf } from '../../words/clue';
import { missedKeys, puzzleOf } from '../../words/puzzle';
import { resultView, spokenResult } from '../../words/result';
import { isDraftFull } from '../../words/typing';
import { onPuzzleKey, type TypingHandlers } from '../../words/ui/key-events';
import { boardView, keyboardView, summaryView } from '../../words/view';
import { cased, keyFace, patternOf, wallView, type WallView } from '../../words/wall';
import type { FillBlanksContext } from './context';
import { LEARNED, levelAfter, levelInPlay, standingOf } from './learning';
import { isLearning } from './options';
import { scrambledKeys, usedKeys } from './scramble';
import { soundButton } from './sound-button';
import { isLastChance, isTyping, markedTry, missesLeft, wallMode, type Phase } from './messages';
import type { PlayProps } from './play-screen';
import { canPractise, hintsLeft, missesAllowed, pointsFor, scoreOf, streakOf } from './rules';
import type { Mood } from './scene';
import { SCENES } from './scenes';
import type { FillBlanksViewProps } from './view';

function actionsOf(context: FillBlanksContext, phase: Phase, props: FillBlanksViewProps): ButtonList {
  const { t, send } = props;
  const press =
    (type: 'HIDE' | 'NEXT' | 'PLAY_AGAIN' | 'PRACTISE' | 'HINT' | 'ERASE' | 'CHECK') => (): void =>
      send({ type });
  const main = { variant: 'primary', autofocus: true } as const;
  if (phase === 'studying')
    return [soundButton(context, props), { ...main, label: t('hideWord'), onPress: press('HIDE') }];
  if (phase === 'wordOver') return [{ ...main, label: t('next'), onPress: press('NEXT') }];
  if (phase === 'finished') {
    return [
      { ...main, label: t('playAgain'), onPress: press('PLAY_AGAIN') },
      canPractise(context) && { label: t('practise'), onPress: press('PRACTISE') },
    ];
  }
  const hints = hintsLeft(context);
  return [
    soundButton(context, props),
    context.settings.hints > 0 && {
      label: t('hint', { count: hints }),
      disabled: !hints,
      keepsFocus: true,
      onPress: press('HINT'),
    },
    isTyping(phase) && { label: t('erase'), repeats: true, keepsFocus: true, onPress: press('ERASE') },
    isTyping(phase) && { label: t('check'), variant: 'primary', onPress: press('CHECK') },
  ];
}

function missedOf(context: FillBlanksContext, { t }: FillBlanksViewProps): NonNullable<PlayProps['missed']> {
  if (context.mode === 'guess')
    return {
      label: t('missed'),
      letters: missedKeys(context).map((key) => ({ letter: keyFace(context, key), isRight: false })),
    };
  return {
    label: t('lastTry'),
    letters: markedTry(context).map(({ letter, isRight }) => ({
      letter,
      isRight,
      label: t(isRight ? 'letterRight' : 'letterWrong', { letter }),
    })),
  };
}

/** What a screen reader hears after the message, in place of a look at the wall. */
function spokenDetail(context: FillBlanksContext, wall: WallView, props: FillBlanksViewProps): string {
  const kind = context.note?.kind;
  const left = `${props.t('missesLeft')}: ${missesLeft(context)}.`;
  if (kind === 'miss') return left;
  if (kind === 'wrongTry')
    return [...missedOf(context, props).letters.map(({ label }) => label), left].join('. ');
  if (!kind) return `${patternOf(wall, props.t)} ${clueOf(puzzleOf(context), wall.lang)}`;
  return kind === 'hit' || kind === 'hint' ? patternOf(wall, props.t) : '';
}

/** Up to this many words, each has its own piece of the bar. */
const MAX_TRAIL = 20;

function statsOf(
  context: FillBlanksContext,
  isOver: boolean,
  { t, lang }: FillBlanksViewProps,
): PlayProps['stats'] {
  const { played, practice, settings } = context;
  const position = played.length + Number(!isOver);
  const total = Math.max(context.total, position);
  const standing = isLearning(settings) && standingOf(context);
  const [score, streak] = [scoreOf(context), streakOf(context)];
  const format = (value: number): string => formatNumber(value, lang);
  const pieceAt = (_: unknown, at: number): string =>
    played[at] ? (played[at].solved ? 'won' : 'lost') : at < position ? 'now' : '';
  return [
    !practice && {
      part: 'score',
      label: t('score'),
      value: format(score),
      steps: countUp(score, isOver ? pointsFor(played.at(-1)!) : 0, format),
    },
    { part: 'turns', label: t('missesLeft'), value: format(missesLeft(context)) },
    {
      part: 'position',
      label: t('word'),
      value: t('outOf', { position, total }),
      ...(total > MAX_TRAIL
        ? { share: played.length / total }
        : { trail: Array.from({ length: total }, pieceAt) }),
    },
    total > 1 && { part: 'streak', label: t('streak'), value: format(streak), isHot: streak > 1 },
    standing && {
      part: 'progress',
      label: t('learned'),
      value: t('outOf', { position: standing.learned.length, total: standing.count }),
      share: standing.share,
    },
  ];
}

/** The view of a word on the wall, and of the last screen. */
export function playView(
  context: FillBlanksContext,
  phase: Phase,
  message: StatusMessage,
  props: FillBlanksViewProps,
): { play: PlayProps } & Pick<FrameInfo, 'announcement' | 'celebrates' | 'isResult' | 'onKeyDown'> {
  const { t, lang, send } = props;
  const { played, total, practice, guessed, draft, note } = context;
  const wall = wallView(context, wallMode(context, phase));
  const isOver = phase === 'wordOver' || phase === 'finished';
  const left = missesLeft(context);
  let mood: Mood = isLastChance(context) ? 'worried' : 'calm';
  if (isOver) mood = played.at(-1)!.solved ? 'happy' : 'sad';

  const typing: TypingHandlers = {
    onLetter: (letter, key) =>
      send(isTyping(phase) ? { type: 'TYPE', letter, key } : { type: 'GUESS', letter }),
    ...(isTyping(phase) && {
      draft: {
        isFull: isDraftFull(context),
        erase: () => send({ type: 'ERASE' }),
        check: () => send({ type: 'CHECK' }),
      },
    }),
  };
  const keys =
    context.mode === 'scramble' ? scrambledKeys(context).map((key) => cased(context, key)) : undefined;
  const used = keys && usedKeys(context);
  const canPress = (key: string, at: number): boolean =>
    isTyping(phase) ? !used?.includes(at) : phase === 'guessing' && !guessed.includes(key);
  const missed = missedOf(context, props);
  const starsOf = (entry: number): string =>
    t('stars', { level: levelAfter(played.findLast((turn) => turn.entry === entry)!), total: LEARNED });
  const status = `${t('missesLeft')}: ${left}.`;
  const { scene } = context.settings;
  const learn = isLearning(context.settings);
  const outcome = {
    played,
    total: Math.max(total, played.length),
    score: scoreOf(context),
    format: (score: number) => formatNumber(score, lang),
    isLesson: learn,
  };
  const result = phase === 'finished' && !practice ? resultView(outcome, props) : undefined;
  const detail = isOver ? '' : spokenDetail(context, wall, props);

  // With no miss allowed, the picture still has one thing to lose.
  const tokensLeft = missesAllowed(context) ? left : Number(mood !== 'sad');
  return {
    isResult: !!result,
    play: {
      result,
      board: {
        ...boardView(context, wall, props),
        shakes: note?.kind === 'wrongTry',
        onImageError: () => send({ type: 'MEDIUM_FAILED', medium: 'image' }),
      },
      stats: statsOf(context, isOver, props),
      missed: phase === 'finished' && !missed.letters.length ? undefined : missed,
      message,
      steps:
        learn && phase !== 'finished'
          ? starsView(isOver ? levelAfter(played.at(-1)!) : levelInPlay(context), t)
          : undefined,
      actions: actionsOf(context, phase, props),
      ...(phase === 'finished'
        ? { summary: summaryView(context, props, learn ? starsOf : undefined) }
        : {
            scene: {
              name: scene,
              tokens: missesAllowed(context) || 1,
              left: tokensLeft,
              mood,
              label: t(SCENES[scene].label, { count: tokensLeft }),
            },
            keyboard: {
              ...keyboardView(context, { wall, typing, canPress, status, keys }, props),
              autofocus: true,
            },
          }),
    },
    announcement:
      draft.length && !note
        ? [draft.at(-1)!, draft]
        : [`${spokenResult(result)}${spoken(message)} ${detail}`.trim(), note],
    celebrates: (message.mood === 'good' && !!message.headline) || !!result?.best?.isNew,
    onKeyDown: (event) => onPuzzleKey(event, typing),
  };
}
