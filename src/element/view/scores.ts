import { HAS_CODES } from '../../core/features';
import type { ScoresEvent } from '../../host/actors/scores';
import { hasGrade } from '../../host/session';
import { ANONYMOUS } from '../../scores/rows';
import type { ButtonList } from '../../ui/button';
import type { ScoreTableProps, ScoreTools } from '../../ui/score-table';
import { codeButtons, resultCodeOf } from './codes';
import { say, type ViewSource } from './source';

export const toScores =
  ({ send }: ViewSource, type: Exclude<ScoresEvent['type'], 'OPEN'>) =>
  (): void =>
    send({ type: 'TO_SCORES', event: { type } as ScoresEvent });

export function scoreTableOf(source: ViewSource): Omit<ScoreTableProps, 'columns'> {
  const { context, t, lang } = source;
  const scores = context.scores!;
  const { rows, unsaved, readError, status = readError } = scores.context;
  const isWaiting =
    !readError && (!scores.matches({ table: 'fresh' }) || unsaved.some(({ trouble }) => !trouble));
  return {
    t,
    lang,
    rows,
    player: context.session!.player,
    emptyText: isWaiting ? t('loading') : readError || unsaved.length ? '' : t('noScores'),
    status: status ? say(t, status) : '',
    // The notice of an unsaved score has a Retry of its own.
    onRetry: readError && !unsaved.length ? toScores(source, 'RETRY') : undefined,
  };
}

export function scoreToolsOf(source: ViewSource): ScoreTools {
  const { context, send } = source;
  const { table } = context.scores!.context;
  return {
    isConfirmingClear: context.scores!.matches({ tools: 'confirmingClear' }),
    onSave: toScores(source, 'SAVE_FILE'),
    onLoad: table?.store.merge && ((file) => send({ type: 'TO_SCORES', event: { type: 'LOAD_FILE', file } })),
    onAskToClear: toScores(source, 'ASK_TO_CLEAR'),
    onClear: toScores(source, 'CLEAR'),
    hasCodes: HAS_CODES && !!context.codes?.context.kept.length,
    codeButtons: HAS_CODES ? codeButtons(source) : [],
    onCancel: toScores(source, 'CANCEL'),
  };
}

/** The result as a text to hand in. */
export function reportText(source: ViewSource): string {
  const { context, t, lang, effects } = source;
  const code = HAS_CODES && resultCodeOf(source)?.code;
  const { result, snapshot } = context.session!;
  const { player, score, percent, items, standings } = result!;
  return [
    t('selfReported'),
    effects.title(),
    player === ANONYMOUS ? t('player') : player,
    new Date().toLocaleDateString(lang, { dateStyle: 'long' }),
    ...(context.game.report?.(snapshot, t as never) ??
      standings?.map((team) => `${team.player}: ${team.score}`) ?? [t('resultScore', { score })]),
    percent !== null && t('resultPercent', { percent }),
    ...items.map(({ answer, solved }) => t(solved ? 'resultFound' : 'resultMissed', { answer })),
    code && `${t('resultCode')}\n${code}`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** Copy and Print, for a finished game of which no grade was sent. */
export function shareButtonsOf(source: ViewSource): ButtonList {
  const { context, send, t, dir, effects } = source;
  const { result, isInspected, wasGraded } = context.session!;
  if (!result || isInspected || (wasGraded && hasGrade(context))) return [];
  const show = (shareStatus?: 'copied' | 'copyByHand'): void =>
    send({ type: 'SHOW', panel: 'result', shareStatus });
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(reportText(source));
      show('copied');
    } catch {
      show('copyByHand');
    }
  }
  const print = (): void => show(effects.print(reportText(source), dir) ? undefined : 'copyByHand');
  return [
    { label: t('copyResult'), variant: 'quiet', onPress: () => void copy() },
    { label: t('printResult'), variant: 'quiet', onPress: print },
  ];
}
