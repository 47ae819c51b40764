import { formatNumber } from '../../locales/translate';
import type { ButtonList } from '../../ui/button';
import type { FrameInfo } from '../../ui/screen';
import { countUp, spoken, type StatusMessage } from '../../ui/status';
import { puzzleOf } from '../../words/puzzle';
import { resultView, spokenResult } from '../../words/result';
import { onPuzzleKey } from '../../words/ui/key-events';
import { boardView, keyboardView, spokenDraft, summaryView } from '../../words/view';
import { cased, growingCells, guessFace, patternOf, wallView } from '../../words/wall';
import type { FillBlanksContext } from './context';
import { missesLeft } from './messages';
import type { PlayProps } from './play-screen';
import { canPractise, hintsLeft, missesAllowed, pointsFor, scoreOf, streakOf } from './rules';
import type { Mood } from './scene';
import { sceneOf } from './scenes';
import type { FillBlanksViewProps } from './view';
import { aids, taskOf, wayOf, type TaskView } from './way';

function actionsOf(
  context: FillBlanksContext,
  phase: string,
  task: TaskView,
  props: FillBlanksViewProps,
): ButtonList {
  const { t, send } = props;
  const press = (type: 'HIDE' | 'NEXT' | 'PLAY_AGAIN' | 'PRACTISE' | 'HINT') => (): void => send({ type });
  const main = { variant: 'primary', autofocus: true } as const;
  const helps = aids.map((aid) => aid.button?.(context, props as never, phase === 'wordOver'));
  if (phase === 'wordOver') return [...helps, { ...main, label: t('next'), onPress: press('NEXT') }];
  if (phase === 'finished') {
    return [
      { ...main, label: t('playAgain'), onPress: press('PLAY_AGAIN') },
      canPractise(context) && { label: t('practise'), onPress: press('PRACTISE') },
    ];
  }

  if (phase === 'studying') return [...helps, { ...main, label: t('hideWord'), onPress: press('HIDE') }];
  const hints = hintsLeft(context);
  return [
    ...helps,
    hints + context.hintsUsed > 0 && {
      label: t('hint', { count: hints }),
      disabled: !hints,
      keepsFocus: true,
      onPress: press('HINT'),
    },
    ...(task.actions ?? []),
  ];
}

/** Up to this many words, each has its own piece of the bar. */
const MAX_TRAIL = 20;

function statsOf(
  context: FillBlanksContext,
  phase: string,
  isOver: boolean,
  { t, lang }: FillBlanksViewProps,
): PlayProps['stats'] {
  const { played, practice } = context;
  const position = played.length + Number(!isOver);
  const total = Math.max(context.total, position);
  const [score, streak] = [scoreOf(context), streakOf(context)];
  const format = (value: number): string => formatNumber(value, lang);
  const pieceAt = (_: unknown, at: number): string =>
    played[at] ? (played[at].solved ? 'won' : 'lost') : at < position ? 'now' : '';
  return [
    // The last screen has its own figure.
    !practice &&
      phase !== 'finished' && {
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
  ];
}

function openMessage(
  context: FillBlanksContext,
  task: TaskView,
  isLastChance: boolean,
  { t }: FillBlanksViewProps,
): StatusMessage {
  const { kind, letter = '', written } = context.note ?? {};
  const face = written === ' ' ? t('space') : written ? cased(context, written) : guessFace(context, letter);
  const said = kind === 'hint' && letter ? { text: t('hinted', { letter: face }) } : task.message;
  return isLastChance ? { ...said, text: `${said.text} ${t('lastChance')}` } : said;
}

/** The view of a word on the wall, and of the last screen. Without a `given` message, the word is being asked. */
export function playView(
  context: FillBlanksContext,
  phase: string,
  given: StatusMessage | undefined,
  props: FillBlanksViewProps,
): { play: PlayProps } & Pick<FrameInfo, 'step' | 'announcement' | 'celebrates' | 'isResult' | 'onKeyDown'> {
  const { t, lang, send } = props;
  const { played, total, practice, draft, note } = context;
  const isFinished = phase === 'finished';
  const isOver = isFinished || phase === 'wordOver';

  const task = taskOf(context).view(context, !given, props as never);
  const isLost = isOver && (task.isLost ?? !played.at(-1)!.solved);
  const wall = wallView(context, !given ? task.wall : isLost ? 'shown' : 'found', growingCells);
  const left = missesLeft(context);
  const isLastChance = !left && task.warnsOfLastMiss;
  const message = given ?? openMessage(context, task, isLastChance, props);
  const mood: Mood = isOver ? (isLost ? 'sad' : 'happy') : isLastChance ? 'worried' : 'calm';
  const status = `${t('missesLeft')}: ${left}.`;
  const outcome = {
    played,
    total: Math.max(total, played.length),
    score: scoreOf(context),
    format: (score: number) => formatNumber(score, lang),
  };
  const result = isFinished && !practice ? resultView(outcome, props) : undefined;
  const art = sceneOf(context);
  // With no miss allowed, the picture still has one thing to lose.
  const tokensLeft = missesAllowed(context) ? left : Number(!isLost);

  const play: PlayProps = {
    result,
    look: task.look,
    board: {
      ...boardView(context, wall, props),
      shakes: task.shakes,
      onImageError: () => send({ type: 'MEDIUM_FAILED', medium: 'image' }),
    },
    stats: statsOf(context, phase, isOver, props),
    missed: isFinished && !task.missed?.letters.length ? undefined : task.missed,
    message,
    actions: actionsOf(context, phase, task, props),
    ...(isFinished
      ? { summary: summaryView(context, props) }
      : {
          scene: {
            art,
            tokens: missesAllowed(context) || 1,
            left: tokensLeft,
            mood,
            label: t(art.label as never, { count: tokensLeft }),
          },
          more: task.controls,
          keyboard: task.controls
            ? undefined
            : { ...keyboardView(context, { ...task, wall, status }, props), autofocus: true },
        }),
  };
  wayOf(context).course.decorate?.(play, context, phase, props as never);

  // What a screen reader hears after the message, in place of a look at the wall.
  const clue = note && note.kind !== 'turned' ? '' : puzzleOf(context).shownClue;
  const detail = isOver ? '' : (task.spoken ?? `${patternOf(wall, t)} ${clue}`);
  return {
    play,
    step: phase + (task.turn ?? ''),
    isResult: !!result,
    announcement:
      draft.length && !note && !isOver
        ? spokenDraft(context, t)
        : [`${spokenResult(play.result, play.message)}${spoken(play.message)} ${detail}`.trim(), note],
    celebrates: play.message.mood === 'good' && !!play.message.headline,
    onKeyDown: (event) => onPuzzleKey(event, task.typing),
  };
}
