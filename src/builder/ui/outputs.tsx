// What each kind of destination gives: a download, code, a link or a snippet.
import { h, type VNode } from '@stencil/core';
import { msg } from '../../locales/teacher';
import { iframeCode } from '../../publish/link';
import { destinationOf, type Destination } from '../output/destinations';
import { hostedPlayer } from '../output/files';
import { qrOf, webAddress } from '../output/qr';
import { saveFile } from '../services';
import type { View, ViewProps } from '../view';
import { Button, TextField } from './controls';

/** Longer links are cut by some mail programs and chat apps. */
const SAFE_LINK = 2000;

async function copy({ send }: View, text: string, field?: HTMLTextAreaElement | null): Promise<void> {
  send({ type: 'HANDED_OUT' });
  field?.select();
  const isCopied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  const failure = field ? msg('copyByHand') : msg('copyRefused');
  send({
    type: 'TELL',
    status: { messages: [isCopied ? msg('copied') : failure], isError: !isCopied && !field },
  });
}

const CopyBox = ({
  view,
  label,
  text,
  rows,
}: ViewProps & { label: string; text: string; rows: number }): VNode => (
  <div class="copy">
    <label class="field">
      <span>{label}</span>
      <textarea
        readOnly
        rows={rows}
        value={text}
        dir="ltr"
        onCopy={() => view.send({ type: 'HANDED_OUT' })}
      />
    </label>
    <Button
      label={view.t('copy')}
      name={view.t('copyLabelled', { label })}
      onPress={({ target }) =>
        void copy(view, text, (target as Element).parentElement!.querySelector('textarea'))
      }
    />
  </div>
);

function Download({ view: { t, draft, send } }: ViewProps): VNode {
  const { output } = destinationOf(draft);
  return (
    <Button
      key="download"
      class={output === 'embed' ? '' : 'primary'}
      label={output === 'zip' ? t('downloadZip') : t('downloadHtml')}
      onPress={() => send({ type: 'DOWNLOAD', ids: [draft.id] })}
    />
  );
}

/** It is only ever shown as large as the window, so that a class can scan it from a projector. */
function QrCode({ view: { t, draft, display, show, send }, link }: ViewProps & { link: string }): VNode {
  const qr = qrOf(link);
  if (!qr) return <p class="note">{t('tooLongForQrCode')}</p>;
  const close = (): void => show({ showsQr: false });
  return (
    <div class="row">
      <Button
        label={t('showQrCode')}
        onPress={() => (send({ type: 'HANDED_OUT' }), show({ showsQr: true }))}
      />
      <Button
        label={t('downloadQrCode')}
        onPress={() => (send({ type: 'HANDED_OUT' }), saveFile('qr-code.svg', qr.svg))}
      />
      {display.showsQr && (
        <dialog class="projector" aria-label={t('qrCodeLabel')} onClose={close}>
          <img class="qr" alt={t('qrCodeLabel')} src={qr.address} />
          <div>
            <h2 dir="auto" hidden={!draft.title}>
              {draft.title}
            </h2>
            <Button label={t('close')} onPress={close} />
          </div>
        </dialog>
      )}
    </div>
  );
}

function Embed({ view }: ViewProps): VNode {
  const { t, draft, output, edit } = view;
  const [code, link] = [output.shown?.code, webAddress(draft.address)];
  return (
    <div key="embed">
      <p class="row">
        <Button
          class="primary"
          label={t('copyGameCode')}
          isOff={!code}
          onPress={() => void copy(view, code!)}
        />
        <Download view={view} />
      </p>
      <TextField
        label={t('publishedAddress')}
        value={draft.address}
        placeholder="https://sites.google.com/…"
        error={draft.address.trim() && !link ? t('formNeedsAddress') : undefined}
        onInput={(value) => edit({ type: 'field', name: 'address', value })}
      />
      {link && <QrCode view={view} link={link} />}
    </div>
  );
}

function Link({ view }: ViewProps): VNode {
  const { t, draft, output, settings, edit, send } = view;
  const link = output.shown?.link;
  return (
    <div key="link">
      {!hostedPlayer() && !settings.playerAddress?.trim() && (
        <p key="no host" class="note">
          {`${t('linkNeedsPlayer')} `}
          <Button
            label={t('noWebSpace')}
            onPress={() => edit({ type: 'field', name: 'destination', value: 'sites' })}
          />
        </p>
      )}
      <div key="address">
        <TextField
          label={t('playerAddress')}
          value={settings.playerAddress}
          placeholder={hostedPlayer() ? t('besideThisPage') : 'https://…/play.html'}
          error={output.error && t(output.error)}
          hasOwnUndo
          onInput={(playerAddress) => send({ type: 'SET', settings: { playerAddress } })}
        />
      </div>
      {link && (
        <div key="made">
          <p>
            <a href={link} target="_blank" rel="noreferrer">
              {t('openLinkFirst')}
            </a>
            {` ${t('linkNeedsPlayerBeside')}`}
          </p>
          <CopyBox view={view} label={t('link')} text={link} rows={2} />
          <p class="note" hidden={link.length <= SAFE_LINK}>
            {t('linkIsLong')}
          </p>
          <CopyBox view={view} label={t('frameCode')} text={iframeCode(link, draft.title)} rows={2} />
          <QrCode view={view} link={link} />
        </div>
      )}
    </div>
  );
}

function Snippet({ view }: ViewProps): VNode {
  const { t, output, settings, send } = view;
  const { snippets, scripts = [] } = output.shown ?? {};
  return (
    <div key="snippet">
      <TextField
        label={t('scriptFolder')}
        value={settings.scriptFolder}
        placeholder={t('besideThePage')}
        error={output.error && t(output.error)}
        hasOwnUndo
        onInput={(scriptFolder) => send({ type: 'SET', settings: { scriptFolder } })}
      />
      <p class="row">
        {scripts.map(({ name, content }) => (
          <Button label={t('downloadNamed', { name })} onPress={() => saveFile(name, content)} />
        ))}
      </p>
      {snippets && [
        <CopyBox view={view} label={t('snippet')} text={snippets[0]} rows={7} />,
        <CopyBox view={view} label={t('snippetAsDiv')} text={snippets[1]} rows={4} />,
      ]}
    </div>
  );
}

export const OUTPUTS: Record<Destination['output'], (props: ViewProps) => VNode> = {
  zip: Download,
  file: Download,
  embed: Embed,
  link: Link,
  snippet: Snippet,
};
