import { h, type VNode } from '@stencil/core';
import { ANONYMOUS } from '../scores/rows';
import type { AnyShell } from '../shell/shell';
import { Button } from './button';

export function reportText({ ui: { t, lang }, session, host }: AnyShell): string {
  const { player, score, percent, items, standings } = session!.result!;
  return [
    t('selfReported'),
    host.querySelector('[slot=title]')?.textContent,
    player === ANONYMOUS ? t('player') : player,
    new Date().toLocaleDateString(lang, { dateStyle: 'long' }),
    ...(standings?.map((team) => `${team.player}: ${team.score}`) ?? [t('resultScore', { score })]),
    percent !== null && t('resultPercent', { percent }),
    ...items.map(({ answer, solved }) => t(solved ? 'resultFound' : 'resultMissed', { answer })),
  ]
    .filter(Boolean)
    .join('\n');
}

async function copy(shell: AnyShell): Promise<void> {
  shell.show('result');
  try {
    await navigator.clipboard.writeText(reportText(shell));
    shell.setPanelState('copied');
  } catch {
    shell.setPanelState('copyByHand');
  }
}

/** Prints the result alone, from a frame of its own, and not the page around the game. */
function print(shell: AnyShell): void {
  shell.show('result');
  const frame = Object.assign(document.createElement('iframe'), { className: 'unseen', inert: true });
  shell.host.shadowRoot!.append(frame);
  try {
    const page = frame.contentWindow!;
    const { body } = page.document;
    Object.assign(body, { textContent: reportText(shell), dir: shell.ui.dir });
    Object.assign(body.style, { whiteSpace: 'pre-line', font: '14pt/1.6 sans-serif' });
    page.onafterprint = () => setTimeout(() => frame.remove());
    page.print();
  } catch {
    frame.remove();
    shell.setPanelState('copyByHand');
  }
}

/** Copy and Print, for a finished game of which no grade was sent. */
export function ReportButtons({ shell }: { shell: AnyShell }): VNode[] {
  const { session, keeper, game, ui } = shell;
  if (!session!.result || session!.isInspected || (keeper.wasSent && game.grade(session!.snapshot)))
    return [];
  return [
    <Button label={ui.t('copyResult')} look="quiet" onPress={() => void copy(shell)} />,
    <Button label={ui.t('printResult')} look="quiet" onPress={() => print(shell)} />,
  ];
}
