// Copy result and Print, for a finished game of which no grade was sent.
import { copyText, selectSoon } from '../../browser/clipboard';
import { register } from '../../element/register';
import { backButton } from '../../element/view/dialogs';
import type { ViewSource } from '../../element/view/source';
import { isGradeSent } from '../../host/session/play';
import { ANONYMOUS } from '../../scores/rows';
import type { GameResult } from '../../scores/store';
import type { ButtonList } from '../../ui/button';
import type { CommonTexts } from '../../ui/texts';
import { printText } from './print';
import { shareTexts } from './texts';

type Source = ViewSource<CommonTexts & typeof shareTexts>;

function linesOf({ session, t, lang, element, reportLines }: Source, result: GameResult): string[] {
  const { player, score, percent, items, standings } = result;
  return [
    element.querySelector('[slot=title]')?.textContent,
    player === ANONYMOUS ? t('player') : player,
    new Date().toLocaleDateString(lang, { dateStyle: 'long' }),
    ...(session.game.report?.(session.play.snapshot, t as never) ??
      standings?.map((team) => `${team.player}: ${team.score}`) ?? [t('resultScore', { score })]),
    percent !== null && t('resultPercent', { percent }),
    ...items.map(({ answer, solved }) => t(solved ? 'resultFound' : 'resultMissed', { answer })),
    ...reportLines,
  ].filter(Boolean) as string[];
}

function buttonsOf(source: Source): ButtonList {
  const { session, showing, t, dir, element, isInspected } = source;
  const result = session.finished?.result;
  if (!result || isInspected || isGradeSent(session)) return [];
  const text = (): string => [t('selfReported'), ...linesOf(source, result)].join('\n');
  function show(status?: 'copied' | 'copyByHand' | 'printByHand'): void {
    showing({ name: 'result', status })();
    if (status && status !== 'copied') selectSoon(() => element.shadowRoot!.querySelector('.report'));
  }
  const copy = (): void => copyText(text(), (isCopied) => show(isCopied ? 'copied' : 'copyByHand'));
  const print = (): void => show(printText(element.shadowRoot!, text(), dir) ? undefined : 'printByHand');
  return [
    { label: t('copyResult'), variant: 'quiet', onPress: copy },
    { label: t('printResult'), variant: 'quiet', onPress: print },
  ];
}

register({
  texts: shareTexts,
  props(props, source: Source) {
    props.shareButtons = buttonsOf(source);
  },
  frame(view, source: Source) {
    const { panel, finished } = source.session;
    if (panel?.name !== 'result' || !finished) return;
    view.dialog = {
      title: source.t('selfReported'),
      autofocus: true,
      report: { text: linesOf(source, finished.result).join('\n') },
      status: panel.status ? source.t(panel.status as never) : '',
      buttons: [...buttonsOf(source), backButton(source)],
    };
  },
});
