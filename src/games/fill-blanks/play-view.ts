import { formatNumber } from '../../locales/translate';
import type { ButtonList } from '../../ui/button';
import type { FrameInfo } from '../../ui/screen';
import { spoken, type StatusMessage } from '../../ui/status';
import { clueOf } from '../../words/clue';
import { missedKeys, puzzleOf } from '../../words/puzzle';
import { isDraftFull } from '../../words/typing';
import { onPuzzleKey, type TypingHandlers } from '../../words/ui/key-events';
import { boardView, keyboardView, percentView, summaryView } from '../../words/view';
import { cased, keyFace, patternOf, wallView, type WallView } from '../../words/wall';
import type { Mood } from './bear';
import type { FillBlanksContext } from './context';
import { LEARNED, levelAfter, levelInPlay, standingOf } from './learning';
import { scrambledKeys, usedKeys } from './scramble';
import { soundButton } from './sound-button';
import { isLastChance, isTyping, markedTry, missesLeft, wallMode, type Phase } from './messages';
import type { PlayProps } from './play-screen';
import { canPractise, hintsLeft, missesAllowed, scoreOf } from './rules';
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

function statsOf(
  context: FillBlanksContext,
  phase: Phase,
  { t, lang }: FillBlanksViewProps,
): PlayProps['stats'] {
  const { played, total, practice, settings } = context;
  const position = played.length + Number(phase !== 'wordOver' && phase !== 'finished');
  const standing = settings.learn && standingOf(context);
  return [
    !practice && { part: 'score', label: t('score'), value: formatNumber(scoreOf(context), lang) },
    { part: 'turns', label: t('missesLeft'), value: formatNumber(missesLeft(context), lang) },
    { label: t('word'), value: t('outOf', { position, total: Math.max(total, position) }) },
    standing && {
      part: 'progress',
      label: t('learned'),
      value: t('outOf', { position: standing.learned.length, total: standing.count }),
      share: standing.share,
    },
  ];
}

/** The three steps of the word on the wall, with those that it has climbed. */
function stepsOf(
  context: FillBlanksContext,
  isOver: boolean,
  { t }: FillBlanksViewProps,
): PlayProps['steps'] {
  const level = isOver ? levelAfter(context.played.at(-1)!) : levelInPlay(context);
  return { level, of: LEARNED, label: t('stars', { level, total: LEARNED }) };
}

/** The view of a word on the wall, and of the last screen. */
export function playView(
  context: FillBlanksContext,
  phase: Phase,
  message: StatusMessage,
  props: FillBlanksViewProps,
): { play: PlayProps } & Pick<FrameInfo, 'announcement' | 'celebrates' | 'isResult' | 'onKeyDown'> {
  const { t, send } = props;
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
  const percent =
    phase === 'finished' && !practice
      ? percentView(played, Math.max(total, played.length), props, context.settings.learn)
      : undefined;
  const lead = percent ? `${percent.label} ${percent.value}. ` : '';
  const detail = isOver ? '' : spokenDetail(context, wall, props);

  return {
    isResult: !!percent,
    play: {
      percent,
      board: {
        ...boardView(context, wall, props),
        onImageError: () => send({ type: 'MEDIUM_FAILED', medium: 'image' }),
      },
      stats: statsOf(context, phase, props),
      missed: phase === 'finished' && !missed.letters.length ? undefined : missed,
      message,
      steps: context.settings.learn && phase !== 'finished' ? stepsOf(context, isOver, props) : undefined,
      actions: actionsOf(context, phase, props),
      ...(phase === 'finished'
        ? {
            summary: summaryView(
              context,
              props,
              practice ? [] : props.shareButtons,
              context.settings.learn ? starsOf : undefined,
            ),
          }
        : {
            bear: { balloons: missesAllowed(context), left, mood, label: t('balloons', { count: left }) },
            keyboard: {
              ...keyboardView(context, { wall, typing, canPress, status, keys }, props),
              autofocus: true,
            },
          }),
    },
    announcement:
      draft.length && !note ? [draft.at(-1)!, draft] : [`${lead}${spoken(message)} ${detail}`.trim(), note],
    celebrates: message.mood === 'good' && !!message.headline,
    onKeyDown: (event) => onPuzzleKey(event, typing),
  };
}
