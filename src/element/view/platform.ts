import { hasGrade, isGraded, platformOf } from '../../host/session';
import type { Notice } from '../../ui/frame';
import type { FrameInfo, ViewProps } from '../../ui/screen';
import type { CommonTexts } from '../../ui/texts';
import type { ViewSource } from './source';

/** What a result means on the platform: the grade that stands, or nothing because it was practice. */
export function standingOf(source: ViewSource): ViewProps<never, never>['standing'] {
  const { context } = source;
  const { result, wasGraded } = context.session!;
  const platform = platformOf(context);
  if (!platform || !result || !hasGrade(context)) return undefined;
  return wasGraded ? { grade: platform.percent } : {};
}

/** The banner above a game that does not count. */
export function practiceBanner(
  source: ViewSource,
  { isResult }: FrameInfo,
): { title: string; text: string } | undefined {
  const { context, t } = source;
  const platform = platformOf(context);
  if (!platform || isGraded(context) || (isResult && context.session!.wasGraded)) return undefined;
  if (platform.isSuperseded) return { title: t('supersededTitle'), text: t('supersededHow') };
  if (platform.isPreview) return { title: t('previewTitle'), text: t('previewHow') };
  if (platform.isGrading) return { title: t('practiceTitle'), text: t('practice') };
  const { percent } = platform;
  const stands = percent === undefined || !hasGrade(context) ? t('practice') : t('gradeStands', { percent });
  return { title: t('practiceTitle'), text: hasGrade(context) ? `${stands} ${t('retakeHow')}` : stands };
}

/** The line below the game that says what is sent to the platform. */
export function platformNotice(source: ViewSource, { isResult }: FrameInfo): Notice {
  const { context, send, t } = source;
  const platform = platformOf(context);
  const withButton = (text: string, label: keyof CommonTexts, type: 'RETRY' | 'FINISH'): Notice => ({
    text,
    action: { label: t(label), onPress: () => send({ type: 'TO_PLATFORM', event: { type } }) },
  });
  if (!platform) return { text: t('noPlatform'), isWarning: true };
  if (platform.isSuperseded) return { text: '' };
  if (platform.isFinished) return { text: t(platform.hasFailed ? 'platformRefused' : 'platformFinished') };
  if (platform.hasFailed) return { ...withButton(t('platformRefused'), 'retry', 'RETRY'), isWarning: true };
  if (isGraded(context) && context.game.learning?.(context.session!.snapshot))
    return { text: t('gradedLearning') };
  if (isGraded(context)) return { text: t(hasGrade(context) ? 'graded' : 'completion') };
  if (platform.isGrading) return { text: '' };
  const sent = t(hasGrade(context) ? 'resultSent' : 'completionSent');
  return withButton(isResult && context.session!.wasGraded ? sent : '', 'finish', 'FINISH');
}
