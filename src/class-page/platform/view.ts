// What the page, and the game in it, show of the learning platform.
import { warning } from '../../element/view/notices';
import type { platformTexts } from '../../modules/platform/texts';
import { staleDialog } from '../../modules/platform/view';
import type { FrameView } from '../../ui/frame';
import type { PageSource, PageTexts } from '../view';

export function addToFrame(view: FrameView, source: PageSource): void {
  const { context, t, sendAgain } = source as PageSource<PageTexts & typeof platformTexts>;
  const { visit } = context;
  if (view.step === 'opening') return;
  if (!visit) return void view.notices.push(warning(t('noPlatform')));
  if (view.step === 'stale') return void (view.dialog = staleDialog(t, visit, sendAgain));
  if (visit.hasFailed) view.notices.push(warning(t('platformRefused'), t('retry'), sendAgain));
  if (context.status === 'noTestInPreview') view.notices.push(warning(t(context.status)));
  if (visit.isPreview) view.banner = { title: t('previewTitle'), text: t('previewHow') };
  else if (!visit.isGrading)
    view.banner = { title: t('practiceTitle'), text: `${t('practice')} ${t('retakeHow')}` };
}
