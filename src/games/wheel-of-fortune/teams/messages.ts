import type { Translate } from '../../../locales/translate';
import type { StatusMessage } from '../../../ui/status';
import { keyFace } from '../../../words/wall';
import type { WheelSnapshot, WheelTexts } from '../game';
import { bonusTip, lastResult, messageOf, money, phaseOf, sentences, spellingTip } from '../messages';
import { canChooseLetter, currentTeam, smallestAmount } from '../rules';
import { endingOf, type MatchContext } from './rules';
import type { teamTexts } from './texts';

export type MatchTexts = WheelTexts & typeof teamTexts;
type T = Translate<MatchTexts>;

const UNDONE = {
  spin: 'moveSpin',
  letter: 'moveLetter',
  answer: 'moveAnswer',
  accept: 'moveAccept',
  reject: 'moveReject',
  money: 'moveMoney',
  lateMoney: 'moveMoney',
} as const;

/** Where a lone player is “you”, a match names the team that it happened to. */
const NAMING: Partial<Record<keyof MatchTexts, keyof MatchTexts>> = {
  turnLost: 'teamTurnLost',
  missTurnSaid: 'teamMissTurn',
  bankruptSaid: 'teamBankrupt',
  outOfTurns: 'nobodySolved',
};

function undoneText(context: MatchContext, t: T): string | undefined {
  const { note, settings } = context;
  const letter = keyFace(context, note?.letter ?? '');
  return (
    note?.undone && t('undone', { team: settings.teams[note.team], move: t(UNDONE[note.undone], { letter }) })
  );
}

function spinPrompt(context: MatchContext, t: T): string {
  const { settings, team, note } = context;
  const more = canChooseLetter(context, false)
    ? !note && (bonusTip(context, t) || t('spinPrompt'))
    : t('noLetterLeft');
  return sentences(t('teamsTurn', { team: settings.teams[team] }), more);
}

function finalMessage(context: MatchContext, t: T): StatusMessage {
  const { outcome, score, standings } = endingOf(context);
  const winners = standings!.flatMap((team) => (team.outcome === 'lost' ? [] : team.player)).join(', ');
  const total = money(score, t);
  return outcome === 'tied'
    ? { headline: t('teamsTie'), text: t('tiedTeams', { teams: winners, money: total }) }
    : { mood: 'good', headline: t('congratulations'), text: t('teamWins', { team: winners, money: total }) };
}

export function matchMessage(snapshot: WheelSnapshot, plain: T): StatusMessage {
  const context = snapshot.context as MatchContext;
  const { settings, team, note, played } = context;
  const t: T = (key, values) =>
    plain(NAMING[key] ?? key, { team: settings.teams[note?.team ?? team], ...values });
  const phase = phaseOf(snapshot);
  if (phase === 'finished') return finalMessage(context, t);
  const message = messageOf(snapshot, t);
  let { text } = message;
  if (phase === 'awaitingSpin') text = sentences(lastResult(context, t), spinPrompt(context, t));
  if (phase === 'roundOver' && played.at(-1)!.solved) {
    const won = money(currentTeam(context).money, t);
    text = sentences(spellingTip(context, t), t('teamSolved', { team: settings.teams[team], money: won }));
  }
  return { ...message, text: sentences(undoneText(context, t), text) };
}

export const matchRules = (context: MatchContext, t: T): string[] => [
  t('ruleTeams', { money: money(smallestAmount(context), t) }),
  t('ruleJudging'),
  t('ruleCorrecting'),
];
