import { say } from '../../browser/speech';
import { formatNumber } from '../../locales/translate';
import type { ButtonList } from '../../ui/button';
import type { FrameInfo } from '../../ui/screen';
import { spoken, type StatusMessage } from '../../ui/status';
import { isDraftFull, missedKeys, puzzleOf } from '../../words/puzzle';
import { onPuzzleKey, type TypingHandlers } from '../../words/ui/key-events';
import { boardView, keyboardView, percentView, summaryView } from '../../words/view';
import { clueOf, patternOf, wallView, type WallView } from '../../words/wall';
import type { Mood } from './bear';
import type { FillBlanksContext } from './context';
import { markedTry, missesLeft, wallMode, type Phase } from './messages';
import type { PlayProps } from './play-screen';
import { hintsLeft, missedEntries, missesAllowed, scoreOf } from './rules';
import type { FillBlanksViewProps } from './view';

function actionsOf(context: FillBlanksContext, phase: Phase, { t, send }: FillBlanksViewProps): ButtonList {
  const press =
    (type: 'HIDE' | 'NEXT' | 'PLAY_AGAIN' | 'PRACTISE' | 'HINT' | 'ERASE' | 'CHECK' | 'NO_VOICE') =>
    (): void =>
      send({ type });
  const main = { variant: 'primary', autofocus: true } as const;
  if (phase === 'studying') return [{ ...main, label: t('hideWord'), onPress: press('HIDE') }];
  if (phase === 'wordOver') return [{ ...main, label: t('next'), onPress: press('NEXT') }];
  if (phase === 'finished') {
    return [
      { ...main, label: t('playAgain'), onPress: press('PLAY_AGAIN') },
      missedEntries(context).length > 0 && { label: t('practise'), onPress: press('PRACTISE') },
    ];
  }
  const sayWord = (): void => say(puzzleOf(context).answer, context.list.alphabet.lang, press('NO_VOICE'));
  const hints = hintsLeft(context);
  return [
    context.hasVoice && { label: t('sayWord'), autofocus: true, onPress: sayWord },
    context.settings.hints > 0 && {
      label: t('hint', { count: hints }),
      disabled: !hints,
      onPress: press('HINT'),
    },
    phase === 'spelling' && { label: t('erase'), repeats: true, onPress: press('ERASE') },
    phase === 'spelling' && { label: t('check'), variant: 'primary', onPress: press('CHECK') },
  ];
}

function missedOf(context: FillBlanksContext, { t }: FillBlanksViewProps): PlayProps['missed'] {
  if (!context.settings.spell)
    return { label: t('missed'), letters: missedKeys(context).map((letter) => ({ letter, isRight: false })) };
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
  if (kind === 'wrongTry')
    return missedOf(context, props)
      .letters.map(({ label }) => label)
      .join('. ');
  if (!kind) return `${patternOf(wall, props.t)} ${clueOf(puzzleOf(context))}`;
  return kind === 'hit' || kind === 'hint' ? patternOf(wall, props.t) : '';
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
  let mood: Mood = left ? 'calm' : 'worried';
  if (isOver) mood = played.at(-1)!.solved ? 'happy' : 'sad';

  const typing: TypingHandlers = {
    onLetter: (letter, byKeyboard) =>
      send(phase === 'spelling' ? { type: 'TYPE', letter, byKeyboard } : { type: 'GUESS', letter }),
    ...(phase === 'spelling' && {
      draft: {
        isFull: isDraftFull(context),
        erase: () => send({ type: 'ERASE' }),
        check: () => send({ type: 'CHECK' }),
      },
    }),
  };
  const canPress = (key: string): boolean =>
    phase === 'spelling' || (phase === 'guessing' && !guessed.includes(key));
  const status = `${t('missesLeft')}: ${left}.`;
  const percent = phase === 'finished' && !practice ? percentView(played, total, props) : undefined;
  const lead = percent ? `${percent.label} ${percent.value}. ` : '';
  const detail = isOver ? '' : spokenDetail(context, wall, props);

  return {
    isResult: !!percent,
    play: {
      percent,
      board: boardView(context, wall, props),
      stats: [
        !practice && { part: 'score', label: t('score'), value: formatNumber(scoreOf(context), lang) },
        { part: 'turns', label: t('missesLeft'), value: formatNumber(left, lang) },
        { label: t('word'), value: t('outOf', { position: played.length + Number(!isOver), total }) },
      ],
      missed: missedOf(context, props),
      message,
      actions: actionsOf(context, phase, props),
      ...(phase === 'finished'
        ? { summary: summaryView(context, props, practice ? [] : props.shareButtons) }
        : {
            bear: { balloons: missesAllowed(context), left, mood, label: t('balloons', { count: left }) },
            keyboard: {
              ...keyboardView(context, { wall, typing, canPress, status }, props),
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
