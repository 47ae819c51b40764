// What a game shows of its learning platform.
import type { SnapshotFrom } from 'xstate';
import { MAIN } from '../../element/view/dialogs';
import { warning } from '../../element/view/notices';
import type { AnyViewProps, ViewSource } from '../../element/view/source';
import type { ScormSession } from '../../scorm/session';
import type { DialogProps } from '../../ui/card';
import type { FrameView, Notice } from '../../ui/frame';
import type { CommonTexts } from '../../ui/texts';
import type { platformMachine } from './machine';
import type { platformTexts } from './texts';

export type Source = ViewSource<CommonTexts & typeof platformTexts>;
export type Own = SnapshotFrom<typeof platformMachine>;

/** The game gives a percent, and not completion alone. */
const hasGrade = ({ session: { game, play } }: Source): boolean => !!game.grading?.grade(play.snapshot);

/** The gradebook's percent is higher than the game's where the list was edited in mid-attempt. */
export function addPercent(props: AnyViewProps, source: Source, { context: { visit } }: Own): void {
  const { account, finished, game, play } = source.session;
  if (!account || !finished || !hasGrade(source)) return;
  props.percent = (found) => {
    const percent = finished.hasCounted ? visit!.percent : undefined;
    if (percent === undefined) return { label: 'percentPractice', percent: found };
    return {
      label: percent > found && !game.learning?.(play.snapshot) ? 'percentKept' : 'percentGrade',
      percent,
    };
  };
}

/** The banner above a game that does not count. */
function bannerOf(source: Source, { isPreview, isGrading, percent }: ScormSession): FrameView['banner'] {
  const { t } = source;
  if (isPreview) return { title: t('previewTitle'), text: t('previewHow') };
  if (isGrading || !hasGrade(source)) return { title: t('practiceTitle'), text: t('practice') };
  const stands = percent === undefined ? t('practice') : t('gradeStands', { percent });
  return { title: t('practiceTitle'), text: `${stands} ${t('retakeHow')}` };
}

/** The line below the game that says what is sent. */
function noticeOf(source: Source, visit: ScormSession, isGradedResult?: boolean): Notice {
  const { session, sending, t } = source;
  if (visit.isFinished) return { text: t(visit.hasFailed ? 'platformRefused' : 'platformFinished') };
  if (visit.hasFailed)
    return warning(t('platformRefused'), t('retry'), sending('platform', { type: 'SEND' }));
  if (session.account?.counts()) {
    const isLearning = session.game.learning?.(session.play.snapshot);
    return { text: t(isLearning ? 'gradedLearning' : hasGrade(source) ? 'graded' : 'completion') };
  }
  if (visit.isGrading) return { text: '' };
  return {
    text: isGradedResult ? t(hasGrade(source) ? 'resultSent' : 'completionSent') : '',
    action: { label: t('finish'), onPress: sending('platform', { type: 'FINISH' }) },
  };
}

export const staleDialog = (t: Source['t'], visit: ScormSession, sendAnyway: () => void): DialogProps => ({
  title: t(visit.isSuperseded ? 'movedToOtherTab' : 'awayTitle'),
  message: `${t('awayHow')} ${visit.hasFailed ? t('unsentHow') : ''}`.trim(),
  buttons: [
    { ...MAIN, label: t('openAgain'), onPress: () => visit.relaunch() },
    visit.hasFailed && { label: t('sendAnyway'), onPress: sendAnyway },
  ],
});

export function addToFrame(view: FrameView, source: Source, own: Own): void {
  const { session, isInspected, t } = source;
  const { account, config, finished, panel } = session;
  const { visit } = own.context;
  if (config.storage !== 'scorm' || isInspected) return;
  if (!account || !visit) return void view.notices.unshift(warning(t('noPlatform')));
  if (own.matches({ connected: 'stale' })) {
    const dialog = staleDialog(t, visit, source.sending('platform', { type: 'SEND' }));
    const covering = { dialog, bar: undefined, onEscape: undefined, notices: [], step: 'stale' };
    return void Object.assign(view, covering, { announcement: [`${dialog.title} ${dialog.message}`] });
  }
  const isGradedResult = view.screen?.isResult && finished?.hasCounted;
  if (panel?.name === 'profile') view.dialog!.message = t('platformName');
  if (!account.counts() && !isGradedResult) view.banner = bannerOf(source, visit);
  if (account.counts() && visit.isUnreadable) view.notices.push(warning(t('savedUnreadable')));
  view.notices.unshift(noticeOf(source, visit, isGradedResult));
}
