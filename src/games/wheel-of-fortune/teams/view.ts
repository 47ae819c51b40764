// The parts of the wheel's view that only a team match has.
import { formatNumber } from '../../../locales/translate';
import type { ButtonList } from '../../../ui/button';
import type { FrameInfo, ViewProps } from '../../../ui/screen';
import type { WheelSnapshot } from '../game';
import { money, moneyCounter } from '../messages';
import { isRoundOver } from '../rules';
import { roundOf } from '../view';
import { matchMessage, matchRules, type MatchTexts } from './messages';
import type { MoneyTableProps } from './money-table';
import type { AdjustEvent, MatchContext } from './rules';
import type { PodiumProps, TeamsProps } from './standings';
import type { StatusMessage } from '../../../ui/status';

type Props = ViewProps<AdjustEvent | { type: 'UNDO' | 'ACCEPT' | 'REJECT' | 'END' }, MatchTexts>;

export interface MatchView extends Pick<FrameInfo, 'quit'> {
  message: StatusMessage;
  moreRules: string[];
  teams?: TeamsProps;
  podium?: PodiumProps;
  teacher: {
    round: string;
    buttons: ButtonList;
    moneyPanel: () => { title: string; table: MoneyTableProps; buttons: ButtonList };
  };
}

const teamsOf = (context: MatchContext, { t, lang }: Props): TeamsProps => ({
  t,
  teams: context.teams.map(({ money: won, turns, total }, at) => ({
    name: context.settings.teams[at],
    isPlaying: at === context.team,
    score: at === context.team ? moneyCounter(context, won, t) : { value: money(won, t) },
    turns: formatNumber(turns, lang),
    total: money(total, t),
  })),
});

const podiumOf = ({ teams, team, settings }: MatchContext, { t }: Props): PodiumProps => ({
  t,
  teams: teams
    .map(({ total }, at) => ({
      name: settings.teams[at],
      place: 1 + teams.filter((other) => other.total > total).length,
      score: money(total, t),
      isPlaying: at === team,
    }))
    .sort((a, b) => a.place - b.place),
});

function moneyTableOf(context: MatchContext, { t, send }: Props): MoneyTableProps {
  const purses = isRoundOver(context) ? (['total'] as const) : (['money', 'total'] as const);
  return {
    t,
    purses: purses.map((purse) => t(purse === 'total' ? purse : 'thisRound')),
    teams: context.teams.map((holdings, team) => ({
      name: context.settings.teams[team],
      purses: purses.map((purse) => ({
        value: money(holdings[purse], t),
        isEmpty: !holdings[purse],
        add: (amount) => send({ type: 'ADJUST', team, purse, amount }),
      })),
    })),
  };
}

export function matchView(snapshot: WheelSnapshot, props: Props): MatchView {
  const { t, send, show, isCovered } = props;
  const context = snapshot.context as MatchContext;
  const isFinished = snapshot.matches('finished');
  const button = (label: string, type: 'UNDO' | 'ACCEPT' | 'REJECT'): ButtonList[0] => ({
    label,
    disabled: isCovered || !snapshot.can({ type } as never),
    repeats: type === 'UNDO',
    keepsFocus: true,
    holdsFocus: type === 'UNDO',
    onPress: () => send({ type }),
  });
  const quit = {
    label: t('endMatch'),
    onQuit: () => send({ type: 'END' }),
    confirm: { question: t('confirmEnd'), yes: t('yesEnd') },
  };
  return {
    message: matchMessage(snapshot, t),
    moreRules: matchRules(context, t),
    ...(isFinished ? { podium: podiumOf(context, props) } : { teams: teamsOf(context, props), quit }),
    teacher: {
      round: `${t('puzzle')} ${roundOf(snapshot, t)}`,
      buttons: isFinished
        ? []
        : [
            button(t('accept'), 'ACCEPT'),
            button(t('reject'), 'REJECT'),
            button(t('undo'), 'UNDO'),
            {
              label: t('changeMoney'),
              disabled: isCovered || snapshot.matches({ playing: 'spinning' }),
              onPress: () => show('game'),
            },
          ],
      moneyPanel: () => ({
        title: t('changeMoneyTitle'),
        table: moneyTableOf(context, props),
        buttons: [{ label: t('back'), onPress: () => show() }],
      }),
    },
  };
}
