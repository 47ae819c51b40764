// Commits what was dropped, and shows the screen that it belongs on.
import { msg } from '../../locales/teacher';
import { commit, showing } from '../commit';
import { languageOf, type Context } from '../context';
import { byId } from '../library/draft';
import { addedMessage } from '../results/changes';
import { takeIn } from '../results/intake';
import { translator } from '../translate';
import { applyDrop } from './apply-drop';
import type { Answer } from './question';

export function finishDrop(context: Context, given?: Answer): Context {
  const dropped = context.dropped!;
  const answer = given ?? (dropped.isOnLibrary ? 'each' : 'add');
  const t = translator(languageOf(context));
  const markRestored = (title: string): string => t('backupTitle', { title }).trim();
  const { changes, shown, messages } = applyDrop(dropped, answer, context.drafts, markRestored);
  const waiting = context.intake?.strays ?? [];
  const { changed, intake } = takeIn(
    dropped.results,
    waiting,
    { ...context.drafts, ...changes },
    context.openId,
  );
  const hasResults = dropped.results.length > 0 || changed.length > 0;
  const count = intake.added.reduce((sum, [, added]) => sum + added, 0);
  if (count) messages.push(addedMessage(count));
  const fullest = [...intake.added].sort(
    (a, b) => Number(b[0] === context.openId) - Number(a[0] === context.openId) || b[1] - a[1],
  )[0];
  const label = messages[0] ?? msg('filesDropped');
  const next = commit(
    { ...context, status: undefined },
    { ...changes, ...byId(changed) },
    { label, messages, openId: fullest?.[0] ?? shown[0] },
  );
  const status = dropped.failures.length
    ? { ...next.status, messages: [...(next.status?.messages ?? []), ...dropped.failures], isError: true }
    : next.status;
  const done = { ...next, status, dropped: undefined, question: undefined };
  if (hasResults) return { ...done, intake, display: { ...next.display, screen: 'results' } };
  return showing(dropped.backup ? { ...done, display: { ...next.display, screen: 'library' } } : done, shown);
}
