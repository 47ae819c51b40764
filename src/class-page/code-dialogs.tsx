// The cards on which a child takes her code, and brings one back.
import { h, type VNode } from '@stencil/core';
import { copyText, selectSoon } from '../browser/clipboard';
import { download } from '../browser/download';
import { handInLink } from '../results/hand-in';
import { Button, buttons } from '../ui/button';
import type { DialogProps } from '../ui/card';
import { LoadButton } from '../ui/file-button';
import { UNTRANSLATED } from '../words/ui/untranslated';
import { childsCode, hasNewWork } from './code';
import { averageSoFar } from './standing';
import type { PageSource } from './view';

/** Forms refuse an address that is much longer. */
const MAX_LINK_LENGTH = 7500;

export function handInDialog({ context, t, send, sending }: PageSource, isAsking: boolean): DialogProps {
  const { page, player, progress, status, hasEverything, keeper } = context;
  const code = childsCode(context, hasEverything);
  const hasWork = !!hasEverything || hasNewWork(context);
  const linkWith = (text: string): string =>
    handInLink(page.handIn!, { code: text, player, percent: averageSoFar(context) });
  const hasLink = hasWork && !!page.handIn;
  const isTooLong = hasLink && linkWith(code).length > MAX_LINK_LENGTH;

  function copy({ target }: Event): void {
    const card = (target as Element).closest('.card')!;
    copyText(code, (isCopied) => {
      send({ type: 'CODE_TAKEN', status: isCopied ? 'codeCopied' : 'codeSelected', isKept: isCopied });
      if (!isCopied) selectSoon(() => card.querySelector('code'));
    });
  }
  function save(): void {
    const name = `${page.title} ${player} ${new Date().toLocaleDateString('sv')}`;
    download(`${name.trim()}.txt`, `${code}\r\n`, 'text/plain');
    send({ type: 'CODE_TAKEN', status: 'codeSaved', isKept: true });
  }
  const link = (href: string): VNode => (
    <a
      class="button primary"
      href={href}
      target="_blank"
      rel="noreferrer"
      onClick={sending({ type: 'CODE_TAKEN' })}
    >
      {t('handIn')} <small dir="ltr">{new URL(href).host}</small>
    </a>
  );
  const content = (): VNode[] => [
    <p>
      {t(hasWork ? 'codeHasWork' : 'codeHasStars')} {isTooLong && t('pasteInForm')}
    </p>,
    <code
      class="sheet"
      dir="ltr"
      {...UNTRANSLATED}
      tabindex="0"
      onCopy={sending({ type: 'CODE_TAKEN', isKept: true })}
    >
      {code}
    </code>,
    <div class="actions">
      {hasLink && link(linkWith(isTooLong ? '' : code))}
      {buttons([
        { label: t('copyCode'), variant: hasLink ? undefined : 'primary', onPress: copy },
        { label: t('saveCode'), onPress: save },
      ])}
    </div>,
    <div class="notes" role="status">
      {status && <p key={status}>{t(status)}</p>}
      {isAsking && hasWork && (
        <p key="question">
          <span>{t('askIfGiven')}</span>
          <Button label={t('wasSent')} confirms onPress={sending({ type: 'SENT' })} />
        </p>
      )}
      {!keeper.lasts() && (
        <p key="warning" class="warning">
          {t('keepYourCode')}
        </p>
      )}
    </div>,
  ];
  return {
    title: t(hasWork ? 'handIn' : 'myCode'),
    autofocus: true,
    content: content as never,
    buttons: [
      { label: t('backToPage'), onPress: sending({ type: 'BACK' }) },
      !hasEverything &&
        progress.scores.length > 0 && {
          label: t('everythingAgain'),
          variant: 'quiet',
          onPress: sending({ type: 'EVERYTHING' }),
        },
    ],
  };
}

export function restoreDialog({ context: { status }, t, send, sending }: PageSource): DialogProps {
  const restore = (source: string | Blob): void => send({ type: 'RESTORE', source });
  const useTyped = ({ target }: Event): void =>
    restore((target as Element).closest('.card')!.querySelector('textarea')!.value);
  const content = (): VNode[] => [
    <label class="paste">
      {t('pasteCode')}
      <textarea dir="ltr" rows={4} spellcheck={false} data-focus />
    </label>,
    <div class="notes" role="status">
      {status && (
        <p key={status} class="warning">
          {t(status)}
        </p>
      )}
    </div>,
    <div class="actions">
      <Button label={t('useCode')} variant="primary" onPress={useTyped} />
      <LoadButton label={t('openCodeFile')} accept=".txt,text/plain" onFile={restore} />
    </div>,
  ];
  return {
    title: t('haveCode'),
    content: content as never,
    buttons: [{ label: t('back'), variant: 'quiet', onPress: sending({ type: 'BACK' }) }],
  };
}
