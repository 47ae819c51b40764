// `hand-in`: a link that takes the result code to the teacher's own form.
import { h, type VNode } from '@stencil/core';
import styles from 'sheet:modules/hand-in/hand-in';
import { register } from '../../element/register';
import type { ViewSource } from '../../element/view/source';
import { handInAddress, handInLink } from '../../results/hand-in';
import type { KeptCode } from '../../results/log';
import { isNameless } from '../../scores/rows';
import type { Notice } from '../../ui/frame';
import type { WordTexts } from '../../words/texts';
import '../result-codes';
import { handInOf } from '../result-codes/codes';
import { codeActions, currentCode, nameIn, ownCodes } from '../result-codes/view';
import { handInTexts } from './texts';

type Source = ViewSource<WordTexts & typeof handInTexts>;

function link({ session, sending, t }: Source, kept: KeptCode): VNode | undefined {
  const address = handInOf(session);
  if (!address) return undefined;
  const href = handInLink(address, { ...kept, player: isNameless(kept.player) ? '' : kept.player });
  return (
    <a
      part="hand-in"
      class={{ 'hand-in': true, due: !!kept.isDue }}
      data-focus={!!kept.isDue}
      href={href}
      target="_blank"
      rel="noreferrer"
      onClick={sending('codes', { type: 'KEEP', kept: { ...kept, isDue: false } })}
    >
      {t(kept.isDue ? 'handIn' : 'handInAgain')} <small dir="ltr">{new URL(href).host}</small>
    </a>
  );
}

function noticeOf(source: Source, isResult?: boolean): Notice | undefined {
  const { showing, t } = source;
  const current = currentCode(source);
  if (current && isNameless(current.player))
    return { text: t('nameFirst'), action: { label: t('addName'), onPress: showing({ name: 'profile' }) } };
  // The result's own screen has the link.
  const due = current && isResult ? undefined : ownCodes(source).find(({ isDue }) => isDue);
  return (
    due && {
      text: t('notHandedIn', { name: nameIn(source, due), percent: due.percent }),
      action: { label: t('showResult'), onPress: showing({ name: 'codes' }) },
    }
  );
}

codeActions.push(link);

register({
  isFor: ({ list }) => list,
  options: { handIn: handInAddress },
  texts: handInTexts,
  styles,
  props(props, source: Source) {
    if (!handInOf(source.session)) return;
    const kept = !source.isInspected && currentCode(source);
    props.percent ??= (percent) => ({ label: 'percentFound', percent });
    if (kept) props.besideResult = () => link(source, kept);
  },
  frame({ notices, screen }, source: Source) {
    const { session, isInspected } = source;
    const notice = handInOf(session) && !session.panel && !isInspected && noticeOf(source, screen?.isResult);
    if (notice) notices.push(notice);
  },
});
