// `hand-in`: a link that takes the result code to the teacher's own form.
// The game cannot see that form, so a result stays due until the player says that it was sent.
import { h, type VNode } from '@stencil/core';
import styles from 'sheet:modules/hand-in/hand-in';
import { register } from '../../element/register';
import type { ViewSource } from '../../element/view/source';
import { handInAddress, handInLink } from '../../results/hand-in';
import type { KeptCode } from '../../results/log';
import { isNameless } from '../../scores/rows';
import { Button, type ButtonProps } from '../../ui/button';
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
  const isFirst = !!kept.isDue && !kept.isOpened;
  return (
    <a
      part="hand-in"
      class={{ 'hand-in': true, due: isFirst }}
      data-focus={isFirst}
      href={href}
      target="_blank"
      rel="noreferrer"
      onClick={sending('codes', { type: 'KEEP', kept: { ...kept, isDue: true, isOpened: true } })}
    >
      {t(isFirst ? 'handIn' : 'handInAgain')} <small dir="ltr">{new URL(href).host}</small>
    </a>
  );
}

function sentButton({ sending, t }: Source, kept: KeptCode): ButtonProps {
  const confirm = sending('codes', { type: 'KEEP', kept: { ...kept, isDue: false, isOpened: false } });
  return {
    label: t('wasSent'),
    onPress({ target }) {
      // The button goes, and would take the focus out of the game.
      (target as Element).closest<HTMLElement>('.codes, .frame')!.focus();
      confirm();
    },
  };
}

const question = (source: Source, kept: KeptCode): VNode | undefined =>
  kept.isOpened && handInOf(source.session) ? (
    <p key="question" class="sent-question">
      {source.t('askIfSent')} <Button {...sentButton(source, kept)} />
    </p>
  ) : undefined;

function noticeOf(source: Source, isResult?: boolean): Notice | undefined {
  const { showing, t } = source;
  const current = currentCode(source);
  if (current && !current.isOpened && isNameless(current.player))
    return { text: t('nameFirst'), action: { label: t('addName'), onPress: showing({ name: 'profile' }) } };
  // The result's own screen has the link.
  if (current && isResult)
    return current.isOpened
      ? { text: t('askIfSent'), action: sentButton(source, current), isWarning: true }
      : undefined;
  const waiting = ownCodes(source).filter(({ isDue }) => isDue);
  const due = waiting.find(({ isOpened }) => !isOpened) ?? waiting.at(0);
  return (
    due && {
      text: t(due.isOpened ? 'maybeNotSent' : 'notHandedIn', {
        name: nameIn(source, due),
        percent: due.percent,
      }),
      action: { label: t('showResult'), onPress: showing({ name: 'codes' }) },
    }
  );
}

codeActions.push(question, link);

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
