import { formatNumber, type Translate } from '../../locales/translate';
import type { ButtonList } from '../../ui/button';
import type { FrameInfo, ViewProps } from '../../ui/screen';
import { spoken, type StatProps } from '../../ui/status';
import { resultView, spokenResult } from '../../words/result';
import { isDraftFull } from '../../words/typing';
import { typingKeys } from '../../words/typing-keys';
import { onPuzzleKey, type TypingHandlers } from '../../words/ui/key-events';
import type { PlayAreaProps } from '../../words/ui/play-area';
import { boardView, keyboardView, spokenDraft, summaryView, WORD_SCORE_COLUMNS } from '../../words/view';
import { patternOf, wallView } from '../../words/wall';
import type { WheelSnapshot, WheelTexts } from './game';
import { spinTime, type WheelEvent } from './machine';
import { lineUpOf, type LineUp } from './line-up';
import { instructionsOf, messageOf, money, moneyCounter, phaseOf, sentences, wallMode } from './messages';
import { choosableKey, currentTeam } from './rules';
import type { WheelProps } from './wheel';
import { ticks } from './ticks';

export type WheelViewProps = ViewProps<WheelEvent, WheelTexts>;
type Press = Exclude<WheelEvent, { letter: string } | { name: string } | { saved: object }>['type'];

export interface WheelView extends FrameInfo, PlayAreaProps {
  lineUp: LineUp;
  /** For a lone player. */
  stats?: (StatProps | false)[];
  wheel?: WheelProps;
}

export const roundOf = (snapshot: WheelSnapshot, t: Translate<WheelTexts>): string => {
  const { played, rounds } = snapshot.context;
  return t('outOf', { position: played.length + Number(snapshot.matches('playing')), total: rounds });
};

/** The last screen has its own figure. */
function statsOf(snapshot: WheelSnapshot, { t, lang }: WheelViewProps): WheelView['stats'] {
  const { context } = snapshot;
  const { money: won, total, turns } = currentTeam(context);
  const isPlaying = !snapshot.matches('finished');
  const showsRounds = context.rounds > 1 && isPlaying;
  return [
    isPlaying && { part: 'score', label: t('score'), ...moneyCounter(context, won, t) },
    { part: 'turns', label: t('turns'), value: formatNumber(turns, lang) },
    showsRounds && { label: t('total'), value: money(total, t) },
    showsRounds && { label: t('puzzle'), value: roundOf(snapshot, t) },
  ];
}

/** Turns the wheel's snapshot into plain data and handlers. */
export function connect(snapshot: WheelSnapshot, props: WheelViewProps): WheelView {
  const { t, send } = props;
  const { context } = snapshot;
  const { settings, note, draft, played, rounds } = context;
  const phase = phaseOf(snapshot);
  const wall = wallView(context, wallMode(snapshot));
  const lineUp = lineUpOf(settings);
  const own = lineUp.view?.(snapshot as never, props as never);
  const message = own?.message ?? messageOf(snapshot, t, !!props.percent);
  const press = (type: Press) => (): void => send({ type });
  const main = { variant: 'primary', autofocus: true } as const;

  const typing: TypingHandlers = {
    onLetter: (letter, key) =>
      send(phase === 'solving' ? { type: 'TYPE', letter, key } : { type: 'GUESS', letter }),
    ...(phase === 'solving' && {
      draft: {
        isFull: isDraftFull(context),
        erase: press('ERASE'),
        check: press('CHECK'),
        cancel: press('CANCEL'),
      },
    }),
  };

  function spinOrSkip(): void {
    if (phase === 'awaitingSpin') props.playTune?.(ticks(spinTime(context) / 1000));
    send({ type: phase === 'spinning' ? 'SKIP' : 'SPIN' });
  }

  function actions(): ButtonList {
    if (phase === 'roundOver') return [{ ...main, label: t('next'), onPress: press('NEXT') }];
    if (phase === 'finished') return [{ ...main, label: t('playAgain'), onPress: press('PLAY_AGAIN') }];
    if (phase === 'solving') {
      return [
        { label: t('cancel'), onPress: press('CANCEL') },
        { label: t('erase'), repeats: true, onPress: press('ERASE') },
        { ...main, label: t('check'), onPress: press('CHECK') },
      ];
    }
    return [
      { ...main, label: t('spin'), disabled: phase === 'choosingLetter', onPress: spinOrSkip },
      { label: t('solve'), disabled: phase === 'spinning', onPress: press('SOLVE') },
    ];
  }

  const canPress = (key: string): boolean =>
    phase === 'solving' || (phase === 'choosingLetter' && !!choosableKey(context, key));
  const status = `${t('turns')}: ${currentTeam(context).turns}.`;
  const outcome = {
    played,
    total: rounds,
    score: currentTeam(context).total,
    format: (score: number) => money(score, t),
  };
  const result = phase === 'finished' && !own ? resultView(outcome, props) : undefined;
  const board = boardView(context, wall, props);
  // What a screen reader hears after the message, in place of a look at the screen.
  const detail =
    (phase === 'awaitingSpin' || phase === 'solving') &&
    (note && note.kind !== 'hit' ? status : sentences(patternOf(wall, t), !note && board.clue));

  const view: WheelView = {
    board: { ...board, shakes: note?.kind === 'wrongSolution' },
    result,
    isResult: phase === 'finished',
    ...(own ?? { stats: statsOf(snapshot, props) }),
    message,
    actions: actions(),
    lineUp,
    ...(phase === 'finished'
      ? { summary: summaryView(context, props) }
      : {
          wheel: {
            t,
            settings,
            wedge: context.wedge,
            isSpinning: phase === 'spinning',
            onPress: spinOrSkip,
          },
          keyboard: keyboardView(
            context,
            { wall, typing, canPress, status, keys: typing.draft && typingKeys(context) },
            props,
          ),
        }),
    // The focus goes back to Spin for each team, so that Enter cannot reject the next one too.
    step: phase === 'spinning' || phase === 'choosingLetter' ? 'spun' : `${phase} ${context.team}`,
    announcement:
      draft.length && !note
        ? spokenDraft(context, t)
        : [spokenResult(result, message) + sentences(spoken(message), detail), note],
    instructions: () => [...instructionsOf(context, t), ...(own?.moreRules ?? [])],
    scoreColumns: WORD_SCORE_COLUMNS,
    celebrates: !!message.headline && message.mood === 'good',
    onKeyDown: (event) => onPuzzleKey(event, typing),
  };
  return { ...view, ...lineUp.adapt?.(view as never, snapshot as never, props as never) };
}
