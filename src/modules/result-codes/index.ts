// A finished word game's result code, and My results.
import styles from 'sheet:modules/result-codes/result-codes';
import type { SnapshotFrom } from 'xstate';
import { register } from '../../element/register';
import { warnsOfLeaving } from '../../element/view/notices';
import { isGradeSent } from '../../host/session/play';
import { buttons } from '../../ui/button';
import { codesActor, handInOf } from './codes';
import { codeTexts } from './texts';
import { buttonsOf, codesIn, currentCode, dialogOf, resultCode, type Source } from './view';

register<SnapshotFrom<typeof codesActor>>({
  isFor: ({ list }) => list,
  texts: codeTexts,
  styles,
  actor: { name: 'codes', logic: codesActor },
  shows: ({ context }) => context,
  props(props, source: Source) {
    const { session, isInspected, t } = source;
    const kept = currentCode(source);
    // A game whose grade went to a platform has nothing more to hand in, unless the page asks for it.
    if (!kept || isInspected || (isGradeSent(session) && !handInOf(session))) return;
    props.belowReview = () => resultCode(source, kept);
    source.reportLines.push(t('resultCode'), kept.code);
  },
  frame(view, source: Source) {
    const { session, t } = source;
    // A team match has no code, and one that has been sent needs nothing more.
    const isSent = handInOf(session) && currentCode(source)?.isDue === false;
    if (warnsOfLeaving(source) && !session.config.settings.teams && !isSent)
      view.notices[0].text += ` ${t(handInOf(session) ? ('handInFirst' as never) : 'copyFirst')}`;
    const tools = view.dialog?.table?.tools;
    tools?.more.push(() => buttons(buttonsOf(source)));
    if (codesIn(source).kept.length) tools?.question?.push(t('codesToo'));
    if (session.panel?.name === 'codes') view.dialog = dialogOf(source);
  },
});
