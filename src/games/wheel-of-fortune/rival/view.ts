// What a game against the computer shows in place of a lone player's.
import type { Translate } from '../../../locales/translate';
import type { ViewProps } from '../../../ui/screen';
import { countUp, spoken, type StatProps, type StatusMessage } from '../../../ui/status';
import { spokenResult } from '../../../words/result';
import { keyFace, patternOf } from '../../../words/wall';
import type { WheelSnapshot, WheelTexts } from '../game';
import { lastResult, money, moneyCounter, phaseOf, sentences, wedgeName } from '../messages';
import { canChooseLetter, currentWedge, isRoundOver } from '../rules';
import type { WheelView } from '../view';
import { moneyOf, type Rival, type RivalContext } from './rules';
import type { rivalTexts } from './texts';

type Texts = WheelTexts & typeof rivalTexts;
type T = Translate<Texts>;

export interface DuelProps {
  /** The child's money comes first, and the computer's last. */
  stats: (StatProps | false)[];
  isSad: boolean;
}

const RULES = { easy: 'ruleRivalEasy', medium: 'ruleRivalMedium', hard: 'ruleRivalHard' } as const;

function spinText(context: RivalContext, { wedge, letter, hits, earned }: Rival['spins'][0], t: T): string {
  const values = {
    letter: keyFace(context, letter ?? ''),
    money: money(earned, t),
    wedge: wedgeName(wedge, t),
  };
  return t(hits ? (letter ? 'rivalHit' : 'rivalLast') : letter ? 'rivalMiss' : 'rivalLanded', values);
}

export function withRival(
  view: WheelView,
  snapshot: WheelSnapshot,
  { t, send, percent }: ViewProps<{ type: 'SKIP' }, Texts>,
): Partial<WheelView> & { duel: DuelProps } {
  const context = snapshot.context as RivalContext;
  const { rival, teams, note, settings } = context;
  const phase: string = phaseOf(snapshot);
  const isUp = phase.startsWith('rival');
  const isFinished = phase === 'finished';
  // Once a round is over, her money for it has gone into her total.
  const [own, other] = [isRoundOver(context) ? teams[0].total : moneyOf(teams[0]), moneyOf(rival)];
  const spins = sentences(...rival.spins.map((spin) => spinText(context, spin, t)));
  const last = rival.spins.at(-1);
  const hasJustSpun = !note && (isUp || phase === 'awaitingSpin') ? last : undefined;
  const pattern = (hits?: number): string | 0 | undefined => hits && patternOf(view.board.wall, t);
  let { message, announcement } = view;

  function say(next: StatusMessage, more?: string | 0): void {
    message = next;
    announcement = [spokenResult(view.result, next) + sentences(spoken(next), more)];
  }

  if (isUp) {
    // The child's own result stays until the wheel has stopped. A screen reader hears it once, and then the outcome.
    message = { mood: message.mood, text: sentences(lastResult(context, t), spins, t('rivalsTurn')) };
    const detail = pattern(note?.hits) || `${t('turns')}: ${teams[0].turns}.`;
    announcement = [note ? sentences(lastResult(context, t), detail, t('rivalsTurn')) : ''];
    if (phase === 'rivalThinking')
      message = { text: t('rivalLanded', { wedge: wedgeName(currentWedge(context), t) }) };
  } else if (hasJustSpun) {
    const prompt = t(canChooseLetter(context, false) ? 'rivalYourTurn' : 'noLetterLeft');
    say({ text: sentences(spins, prompt) }, pattern(rival.spins[0].hits + last!.hits));
  } else if (isFinished)
    say({
      headline: t(own > other ? 'rivalBeaten' : own < other ? 'rivalWins' : 'rivalTie'),
      mood: own > other ? 'good' : undefined,
      text: sentences(
        context.rounds < 2 && context.played[0].solved && t('solvedPuzzle'),
        message.text,
        !percent && t('rivalMoney', { money: money(other, t) }),
      ),
    });

  const share = (amount: number): number => amount / (own + other || 1);
  const steps = countUp(other, hasJustSpun?.earned ?? 0, (step) => money(step, t));
  const [, turns, , puzzle] = view.stats!;
  const skip = (): void => send({ type: 'SKIP' });
  return {
    message,
    announcement,
    celebrates: view.celebrates && message.mood === 'good',
    instructions: () => [sentences(t('ruleRival'), t(RULES[settings.rival])), ...view.instructions()],
    // Beside a percent, the last screen does not name the money.
    ...(!(isFinished && percent) && { stats: undefined }),
    duel: {
      stats: [
        {
          ...moneyCounter(context, own, t),
          share: share(own),
          part: isFinished ? undefined : 'score',
          label: t('rivalYou'),
          isHot: !isUp && !isFinished,
        },
        turns,
        puzzle,
        {
          value: money(other, t),
          steps,
          share: share(other),
          part: 'rival',
          label: t('rivalName'),
          isHot: isUp,
        },
      ],
      isSad: isRoundOver(context) ? own > other : hasJustSpun?.hits === 0,
    },
    ...(isUp && {
      // The focus stays on the one button, which is Spin again when the turn is over.
      step: 'awaitingSpin 0',
      actions: [
        { variant: 'primary', autofocus: true, label: t('rivalSkip'), onPress: skip },
        { label: t('solve'), disabled: true, onPress: skip },
      ],
      wheel: { ...view.wheel!, isSpinning: phase === 'rivalSpinning', onPress: skip },
    }),
  };
}
