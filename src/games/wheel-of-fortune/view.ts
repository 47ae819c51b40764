import { ticks } from '../../browser/sound';
import { formatNumber } from '../../locales/translate';
import type { ButtonList } from '../../ui/button';
import type { FrameInfo, ViewProps } from '../../ui/screen';
import { spoken, type StatProps, type StatusMessage } from '../../ui/status';
import { isDraftFull } from '../../words/typing';
import type { BoardProps } from '../../words/ui/board';
import { onPuzzleKey, type TypingHandlers } from '../../words/ui/key-events';
import type { KeyboardProps } from '../../words/ui/keyboard';
import type { PercentProps } from '../../words/ui/percent';
import type { SummaryProps } from '../../words/ui/summary';
import { boardView, keyboardView, percentView, summaryView, WORD_SCORE_COLUMNS } from '../../words/view';
import { patternOf, wallView } from '../../words/wall';
import type { WheelContext } from './context';
import type { WheelSnapshot, WheelTexts } from './game';
import { spinTime, type WheelEvent } from './machine';
import { instructionsOf, messageOf, money, phaseOf, wallMode, type Phase } from './messages';
import { choosableKey, currentTeam } from './rules';
import type { TeamsProps } from './teams';
import type { WheelProps } from './wheel';

export type WheelViewProps = ViewProps<WheelEvent, WheelTexts>;
type Press = Exclude<WheelEvent, { letter: string } | { name: string } | { saved: object }>['type'];

export interface WheelView extends FrameInfo {
  board: BoardProps;
  message: StatusMessage;
  actions: ButtonList;
  /** A lone player has stats, and a match has teams and the teacher's tools. */
  stats?: (StatProps | false)[];
  teams?: TeamsProps;
  teacher?: { round: string; buttons: ButtonList };
  /** The last screen has the summary in place of the wheel and the keyboard. */
  wheel?: WheelProps;
  keyboard?: KeyboardProps;
  summary?: SummaryProps;
  percent?: PercentProps;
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
    { part: 'score', label: t('score'), value: money(phase === 'finished' ? total : won, t) },
    { part: 'turns', label: t('turns'), value: formatNumber(turns, lang) },
    showsRounds && { label: t('total'), value: money(total, t) },
    showsRounds && { label: t('puzzle'), value: roundOf(context, phase, props) },
  ];
}

function teamsOf(
  { teams, team, settings }: WheelContext,
  isFinal: boolean,
  { t, lang }: WheelViewProps,
): TeamsProps {
  const best = Math.max(...teams.map(({ total }) => total));
  const ordered = [...teams.entries()].sort(([, a], [, b]) => (isFinal ? b.total - a.total : 0));
  return {
    t,
    teams: ordered.map(([at, { money: won, turns, total }]) => ({
      name: settings.teams![at],
      isPlaying: at === team,
      isHighlighted: isFinal ? total === best : at === team,
      score: money(isFinal ? total : won, t),
      round: isFinal ? undefined : { turns: formatNumber(turns, lang), total: money(total, t) },
    })),
  };
}

/** Turns the wheel's snapshot into plain data and handlers. */
export function connect(snapshot: WheelSnapshot, props: WheelViewProps): WheelView {
  const { t, send, isCovered } = props;
  const { context } = snapshot;
  const { settings, note, draft } = context;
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

  const teacherButton = (label: string, type: Press): ButtonList[0] => ({
    label,
    variant: 'quiet',
    disabled: isCovered || !snapshot.can({ type }),
    onPress: press(type),
  });
  const canPress = (key: string): boolean =>
    phase === 'solving' || (phase === 'choosingLetter' && !!choosableKey(context, key));
  const status = `${t('turns')}: ${currentTeam(context).turns}.`;
  const percent =
    phase === 'finished' && !settings.teams ? percentView(context.played, context.rounds, props) : undefined;
  const lead = percent ? `${percent.label} ${percent.value}. ` : '';
  const pattern = note?.kind === 'hit' && phase === 'awaitingSpin' ? ` ${patternOf(wall, t)}` : '';

  return {
    board: boardView(context, wall, props),
    percent,
    isResult: phase === 'finished',
    message,
    actions: actions(),
    ...(settings.teams
      ? {
          teams: teamsOf(context, phase === 'finished', props),
          teacher: {
            round: `${t('puzzle')} ${roundOf(context, phase, props)}`,
            buttons: [teacherButton(t('undo'), 'UNDO'), teacherButton(t('accept'), 'ACCEPT')],
          },
        }
      : { stats: statsOf(context, phase, props) }),
    ...(phase === 'finished'
      ? { summary: summaryView(context, props, props.shareButtons) }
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
    step: phase === 'spinning' || phase === 'choosingLetter' ? 'spun' : phase,
    announcement: draft.length && !note ? [draft.at(-1)!, draft] : [lead + spoken(message) + pattern, note],
    instructions: () => instructionsOf(context, t),
    scoreColumns: WORD_SCORE_COLUMNS,
    celebrates: !!message.headline && message.mood === 'good',
    onKeyDown: (event) => onPuzzleKey(event, typing),
  };
}
