import { ticks } from '../../browser/sound';
import { HAS_TEAMS } from '../../core/features';
import { formatNumber } from '../../locales/translate';
import type { ButtonList } from '../../ui/button';
import type { FrameInfo, ViewProps } from '../../ui/screen';
import { spoken, type StatProps } from '../../ui/status';
import { resultView, spokenResult } from '../../words/result';
import { isDraftFull } from '../../words/typing';
import { onPuzzleKey, type TypingHandlers } from '../../words/ui/key-events';
import type { PlayAreaProps } from '../../words/ui/play-area';
import { boardView, keyboardView, summaryView, WORD_SCORE_COLUMNS } from '../../words/view';
import { patternOf, wallView } from '../../words/wall';
import type { WheelContext } from './context';
import type { WheelSnapshot, WheelTexts } from './game';
import { spinTime, type WheelEvent } from './machine';
import { matchView, type MatchView } from './match-view';
import { instructionsOf, messageOf, money, moneyCounter, phaseOf, wallMode, type Phase } from './messages';
import { choosableKey, currentTeam } from './rules';
import type { WheelProps } from './wheel';

export type WheelViewProps = ViewProps<WheelEvent, WheelTexts>;
type Press = Exclude<
  WheelEvent,
  { letter: string } | { name: string } | { saved: object } | { amount: number }
>['type'];

export interface WheelView extends FrameInfo, PlayAreaProps, MatchView {
  /** For a lone player. */
  stats?: (StatProps | false)[];
  wheel?: WheelProps;
}

const roundOf = ({ played, rounds }: WheelContext, phase: Phase, { t }: WheelViewProps): string =>
  t('outOf', {
    position: played.length + Number(phase !== 'roundOver' && phase !== 'finished'),
    total: rounds,
  });

function statsOf(context: WheelContext, phase: Phase, props: WheelViewProps): WheelView['stats'] {
  const { t, lang } = props;
  const { money: won, total, turns } = currentTeam(context);
  const showsRounds = context.rounds > 1 && phase !== 'finished';
  return [
    { part: 'score', label: t('score'), ...moneyCounter(context, phase === 'finished' ? total : won, t) },
    { part: 'turns', label: t('turns'), value: formatNumber(turns, lang) },
    showsRounds && { label: t('total'), value: money(total, t) },
    showsRounds && { label: t('puzzle'), value: roundOf(context, phase, props) },
  ];
}

/** Turns the wheel's snapshot into plain data and handlers. */
export function connect(snapshot: WheelSnapshot, props: WheelViewProps): WheelView {
  const { t, send } = props;
  const { context } = snapshot;
  const { settings, note, draft, played, rounds } = context;
  const phase = phaseOf(snapshot);
  const wall = wallView(context, wallMode(snapshot));
  const message = messageOf(snapshot, t, !!props.standing);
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
    if (phase === 'awaitingSpin') props.play(ticks(spinTime(context) / 1000));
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
  const result = phase === 'finished' && !settings.teams ? resultView(outcome, props) : undefined;
  const pattern = note?.kind === 'hit' && phase === 'awaitingSpin' ? ` ${patternOf(wall, t)}` : '';

  return {
    board: { ...boardView(context, wall, props), shakes: note?.kind === 'wrongSolution' },
    result,
    isResult: phase === 'finished',
    message,
    actions: actions(),
    ...(HAS_TEAMS && settings.teams
      ? matchView(snapshot, roundOf(context, phase, props), props)
      : { stats: statsOf(context, phase, props) }),
    ...(phase === 'finished'
      ? { summary: summaryView(context, props) }
      : {
          wheel: {
            t,
            wedges: settings.wedges,
            wedge: context.wedge,
            isSpinning: phase === 'spinning',
            onPress: spinOrSkip,
          },
          keyboard: keyboardView(context, { wall, typing, canPress, status }, props),
        }),
    // The focus goes back to Spin for each team, so that Enter cannot reject the next one too.
    step: phase === 'spinning' || phase === 'choosingLetter' ? 'spun' : `${phase} ${context.team}`,
    announcement:
      draft.length && !note
        ? [draft.at(-1)!, draft]
        : [spokenResult(result) + spoken(message) + pattern, note],
    instructions: () => instructionsOf(context, t),
    scoreColumns: WORD_SCORE_COLUMNS,
    celebrates: !!message.headline && (message.mood === 'good' || !!result?.best?.isNew),
    onKeyDown: (event) => onPuzzleKey(event, typing),
  };
}
