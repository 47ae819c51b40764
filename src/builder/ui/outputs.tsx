// What each kind of destination gives: a download, code, a link or a snippet.
import { h, type VNode } from '@stencil/core';
import { phrase } from '../../locales/phrase';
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
  const failure = field
    ? phrase('The text is selected. Press Ctrl+C or ⌘C to copy it.')
    : phrase(
        'The browser did not allow copying. Download the file, open it in a text editor, and copy all of it.',
      );
  send({
    type: 'TELL',
    status: { messages: [isCopied ? phrase('Copied.') : failure], isError: !isCopied && !field },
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
      label={view.t('Copy')}
      name={view.t('Copy: {label}', { label })}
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
      label={output === 'zip' ? t('Download the SCORM zip') : t('Download the HTML file')}
      onPress={() => send({ type: 'DOWNLOAD', ids: [draft.id] })}
    />
  );
}

/** It is only ever shown as large as the window, so that a class can scan it from a projector. */
function QrCode({ view: { t, draft, display, show, send }, link }: ViewProps & { link: string }): VNode {
  const qr = qrOf(link);
  if (!qr)
    return (
      <p class="note">
        {t(
          'This link is too long for a QR code that a class can scan. Use fewer words or shorter clues, or share the link itself.',
        )}
      </p>
    );
  const close = (): void => show({ showsQr: false });
  return (
    <div class="row">
      <Button
        label={t('Show the QR code')}
        onPress={() => (send({ type: 'HANDED_OUT' }), show({ showsQr: true }))}
      />
      <Button
        label={t('Download the QR code')}
        onPress={() => (send({ type: 'HANDED_OUT' }), saveFile('qr-code.svg', qr.svg))}
      />
      {display.showsQr && (
        <dialog class="projector" aria-label={t('QR code of the link')} onClose={close}>
          <img class="qr" alt={t('QR code of the link')} src={qr.address} />
          <div>
            <h2 dir="auto" hidden={!draft.title}>
              {draft.title}
            </h2>
            <Button label={t('Close')} onPress={close} />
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
          label={t('Copy the game’s code')}
          isOff={!code}
          onPress={() => void copy(view, code!)}
        />
        <Download view={view} />
      </p>
      <TextField
        label={t('The published address, for a QR code')}
        value={draft.address}
        placeholder="https://sites.google.com/…"
        error={
          draft.address.trim() && !link ? t('Give the whole address, starting with https://.') : undefined
        }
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
          {`${t('A link needs the file play.html on a web site. If your school has put it on one, give its address below. If not, there is a way that needs no site of your own.')} `}
          <Button
            label={t('I have no web space')}
            onPress={() => edit({ type: 'field', name: 'destination', value: 'sites' })}
          />
        </p>
      )}
      <div key="address">
        <TextField
          label={t('Where is play.html hosted?')}
          value={settings.playerAddress}
          placeholder={hostedPlayer() ? t('Beside this page') : 'https://…/play.html'}
          error={output.error && t(output.error)}
          hasOwnUndo
          onInput={(playerAddress) => send({ type: 'SET', settings: { playerAddress } })}
        />
      </div>
      {link && (
        <div key="made">
          <p>
            <a href={link} target="_blank" rel="noreferrer">
              {t('Open the link before you share it.')}
            </a>
            {` ${t('It works only if play.html, from the folder that this builder came in, is really at that address. Google Drive and OneDrive cannot host it.')}`}
          </p>
          <CopyBox view={view} label={t('Link')} text={link} rows={2} />
          <p class="note" hidden={link.length <= SAFE_LINK}>
            {t(
              'This link is long, and some mail and chat programs would cut it. Open it once after sending it.',
            )}
          </p>
          <CopyBox view={view} label={t('Frame code')} text={iframeCode(link, draft.title)} rows={2} />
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
        label={t('The folder that will hold the scripts')}
        value={settings.scriptFolder}
        placeholder={t('Beside the page')}
        error={output.error && t(output.error)}
        hasOwnUndo
        onInput={(scriptFolder) => send({ type: 'SET', settings: { scriptFolder } })}
      />
      <p class="row">
        {scripts.map(({ name, content }) => (
          <Button label={t('Download {name}', { name })} onPress={() => saveFile(name, content)} />
        ))}
      </p>
      {snippets && [
        <CopyBox view={view} label={t('Snippet')} text={snippets[0]} rows={7} />,
        <CopyBox view={view} label={t('Snippet as a div')} text={snippets[1]} rows={4} />,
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
