// What each kind of destination gives: a download, code, a link or a snippet.
import { h, type VNode } from '@stencil/core';
import { msg } from '../../locales/teacher';
import { iframeCode } from '../../publish/link';
import { isPage, listsOn } from '../class-page/plan';
import { destinationOf, type Destination } from '../output/destinations';
import { hostedPlayer } from '../output/files';
import { qrOf, webAddress } from '../output/qr';
import { saveFile } from '../services';
import type { View, ViewProps } from '../view';
import { Button, TextField } from './controls';
import { forPupils } from '../translate';

/** Longer links are cut by some mail programs and chat apps. */
const SAFE_LINK = 2000;
const THIS_COMPUTER = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/;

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
  isProse,
}: ViewProps & { label: string; text: string; rows: number; isProse?: boolean }): VNode => (
  <div class="copy">
    <label class="field">
      <span>{label}</span>
      <textarea
        readOnly
        rows={rows}
        value={text}
        dir={isProse ? 'auto' : 'ltr'}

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

function Download({ view: { t, activity, send } }: ViewProps): VNode {
  const { output } = destinationOf(activity);
  return (
    <Button
      key="download"
      class={output === 'embed' ? '' : 'primary'}
      label={output === 'zip' ? t('downloadZip') : t('downloadHtml')}
      onPress={() => send({ type: 'DOWNLOAD', ids: [activity.id] })}
    />
  );
}

function SingleFile({ view }: ViewProps): VNode {
  const { needsDownload } = destinationOf(view.activity);
  const { options } = (isPage(view.activity) && listsOn(view.activity, view.activities)[0]) || view.activity;
  const text = needsDownload && forPupils(options['ui-lang']).t('downloadAndOpen');
  return (
    <div key="file">
      <Download view={view} />
      {text && <CopyBox view={view} label={view.t('forPupils')} text={text} rows={2} isProse />}
    </div>
  );
}

/** It is only ever shown as large as the window, so that a class can scan it from a projector. */
function QrCode({ view: { t, activity, display, show, send }, link }: ViewProps & { link: string }): VNode {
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
            <h2 dir="auto" hidden={!activity.title}>
              {activity.title}
            </h2>
            <Button label={t('close')} onPress={close} />
          </div>
        </dialog>
      )}
    </div>
  );
}

function Embed({ view }: ViewProps): VNode {
  const { t, activity, outputs, edit } = view;
  const [{ code, error } = {}, link] = [outputs[activity.id], webAddress(activity.address)];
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
      <p class="error" hidden={!error}>
        {error && t(error)}
      </p>
      <TextField
        label={t('publishedAddress')}
        value={activity.address}
        placeholder="https://sites.google.com/…"
        error={activity.address.trim() && !link ? t('formNeedsAddress') : undefined}
        onInput={(value) => edit({ type: 'field', name: 'address', value })}
      />
      {link && <QrCode view={view} link={link} />}
    </div>
  );
}

function Link({ view }: ViewProps): VNode {
  const { t, activity, outputs, settings, edit, send } = view;
  const { link, error } = outputs[activity.id] ?? {};
  const isBeside = !!hostedPlayer() && !settings.playerAddress?.trim();
  const address = (
    <TextField
      label={t('playerAddress')}
      value={settings.playerAddress}
      placeholder={hostedPlayer() ? t('besideThisPage') : 'https://…/play.html'}
      error={isBeside ? undefined : error && t(error)}
      hasOwnUndo
      onInput={(playerAddress) => send({ type: 'SET', settings: { playerAddress } })}
    />
  ) as VNode;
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
      {hostedPlayer() ? (
        <details key="address" ref={(details) => isBeside || details?.setAttribute('open', '')}>
          <summary class="link">{t('otherPlayer')}</summary>
          {address}
        </details>
      ) : (
        <div key="address">{address}</div>
      )}
      {isBeside && error && (
        <p key="error" class="error">
          {t(error)}
        </p>
      )}
      {link && (
        <div key="made">
          <p>
            <a href={link} target="_blank" rel="noreferrer">
              {t('openLinkFirst')}
            </a>
            {!isBeside && ` ${t('linkNeedsPlayerBeside')}`}
          </p>
          <p class="note" hidden={!THIS_COMPUTER.test(link)}>
            {t('linkIsLocal')}
          </p>
          <CopyBox view={view} label={t('link')} text={link} rows={2} />
          <p class="note" hidden={link.length <= SAFE_LINK}>
            {t('linkIsLong')}
          </p>
          <CopyBox view={view} label={t('frameCode')} text={iframeCode(link, activity.title)} rows={2} />
          <QrCode view={view} link={link} />
        </div>
      )}
    </div>
  );
}

function Snippet({ view }: ViewProps): VNode {
  const { t, activity, outputs, settings, send } = view;
  const { snippets, scripts = [], error } = outputs[activity.id] ?? {};
  return (
    <div key="snippet">
      <TextField
        label={t('scriptFolder')}
        value={settings.scriptFolder}
        placeholder={t('besideThePage')}
        error={error && t(error)}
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
  file: SingleFile,
  embed: Embed,
  link: Link,
  snippet: Snippet,
};
