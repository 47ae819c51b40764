import { h, type VNode } from '@stencil/core';
import scripts from 'virtual:scripts';
import {
  buildHtml,
  buildScorm,
  buildSnippet,
  iframeCode,
  playerUrl,
  qrCode,
  type Activity,
} from '../publish';
import { badAttribute } from '../publish/complete';
import { scriptsFor } from '../publish/html';
import { MAX_QR_LENGTH } from '../publish/link';
import { scriptFileName } from '../publish/snippet';
import { download } from '../browser/download';
import { activityOf, hasList } from './activity';
import { CopyBox, TextField } from './controls';
import { destinationOf } from './destinations';
import type { Draft } from './draft';
import { withMedia } from './review';
import type { Workspace } from './workspace';

/** Longer links are cut by some mail programs and chat apps. */
const SAFE_LINK = 2000;

const fileName = ({ title, game }: Activity): string =>
  title
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .slice(0, 60)
    .replace(/^-|-$/g, '') || game;

/** Why nothing can be handed out yet. */
function obstacle(workspace: Workspace, draft: Draft): string | undefined {
  const { refusal } = workspace.reviewOf(draft);
  if (hasList(draft) && refusal && !draft.options.src) return refusal;
  return (
    badAttribute({ ...draft, attributes: draft.options }) && 'Correct the option that is marked in step 3.'
  );
}

function Download({ workspace, isZip }: { workspace: Workspace; isZip: boolean }): VNode {
  async function save(): Promise<void> {
    const blocked = obstacle(workspace, workspace.draft);
    if (blocked) return workspace.tell(blocked, true);
    try {
      const activity = activityOf(workspace.draft, workspace.reviewOf());
      const name = `${fileName(activity)}.${isZip ? 'zip' : 'html'}`;
      if (isZip) download(name, await buildScorm(activity), 'application/zip');
      else download(name, await buildHtml(activity), 'text/html');
      workspace.tell(`${name} is in your downloads. Drop it on this page whenever you want to edit it.`);
    } catch (error) {
      workspace.tell((error as Error).message, true);
    }
  }
  return (
    <button type="button" class="primary" onClick={() => void save()}>
      {isZip ? 'Download the SCORM zip' : 'Download the HTML file'}
    </button>
  );
}

/** A link made on this computer alone would be dead for everyone else. */
const isHosted = /^https?:$/.test(location.protocol) && !/^(localhost|127\.|\[::1\])/.test(location.hostname);

interface Made {
  link?: string;
  qr?: string;
  snippets?: [tag: string, div: string];
  error?: string;
}

async function make(workspace: Workspace, draft: Draft): Promise<Made> {
  const review = workspace.reviewOf(draft);
  if (destinationOf(draft).output === 'snippet') {
    const [activity, folder] = [activityOf(draft, review), draft.scriptFolder];
    return { snippets: [buildSnippet(activity, { folder }), buildSnippet(activity, { folder, as: 'div' })] };
  }
  const base = draft.playerAddress.trim() || (isHosted ? new URL('play.html', location.href).href : '');
  if (!base) return {};
  const link = await playerUrl(base, activityOf(draft, withMedia(review, 'linked')));
  return { link, qr: qrCode(link) };
}

const made = new WeakMap<Draft, Made>();

/** The link or the snippets of the draft. Nothing while they are out of date. */
function madeFor(workspace: Workspace): Made {
  const { settled, draft } = workspace;
  if (settled === draft && !made.has(draft) && !obstacle(workspace, draft)) {
    made.set(draft, {});
    void make(workspace, draft)
      .catch(({ message }: Error) => ({ error: message }))
      .then((result) => {
        made.set(draft, result);
        workspace.redraw();
      });
  }
  return made.get(draft) ?? {};
}

function Link({ workspace }: { workspace: Workspace }): VNode {
  const { link, qr, error } = madeFor(workspace);
  const { playerAddress, title } = workspace.draft;
  const tell = (text: string): void => workspace.tell(text);
  return (
    <div key="link">
      <TextField
        label="Where is play.html hosted?"
        value={playerAddress}
        placeholder={isHosted ? 'Beside this page' : 'https://…/play.html'}
        error={error}
        onInput={(typed) => workspace.change({ playerAddress: typed })}
      />
      {!isHosted && !playerAddress.trim() && (
        <p class="note">
          This builder is open on your own computer, where pupils cannot reach it. Give the address of
          play.html on your school’s site. If there is none, choose “A file” above.
        </p>
      )}
      {link && [
        <p>
          <a href={link} target="_blank" rel="noreferrer">
            Open the link
          </a>{' '}
          before you share it. It works only if play.html, from the folder that this builder came in, is
          really at that address. Google Drive and OneDrive cannot host it.
        </p>,
        <CopyBox label="Link" text={link} rows={2} tell={tell} />,
        link.length > SAFE_LINK && (
          <p class="note">
            This link is long, and some mail and chat programs would cut it. Open it once after sending it.
          </p>
        ),
        <CopyBox label="Frame code" text={iframeCode(link, title)} rows={2} tell={tell} />,
        qr ? (
          <p class="row">
            <img class="qr" alt="QR code of the link" src={`data:image/svg+xml,${encodeURIComponent(qr)}`} />
            <button type="button" onClick={() => download('qr-code.svg', qr, 'image/svg+xml')}>
              Download the QR code
            </button>
          </p>
        ) : (
          <p class="note">{`This link is too long for a QR code: it has ${link.length.toLocaleString('en')} characters, and a code holds ${MAX_QR_LENGTH.toLocaleString('en')}. Use fewer words or shorter clues.`}</p>
        ),
      ]}
    </div>
  );
}

function Snippet({ workspace }: { workspace: Workspace }): VNode {
  const { snippets, error } = madeFor(workspace);
  const { game, title, options, scriptFolder } = workspace.draft;
  const tell = (text: string): void => workspace.tell(text);
  return (
    <div key="snippet">
      <p class="row">
        {scriptsFor({ game, title, attributes: options }).map(([name, code]) => (
          <button type="button" onClick={() => download(scriptFileName(name), code, 'text/javascript')}>
            {`Download ${scriptFileName(name)}`}
          </button>
        ))}
        <button type="button" onClick={() => download('NOTICES.txt', scripts.notices, 'text/plain')}>
          Download their licences
        </button>
      </p>
      <TextField
        label="The folder that will hold the scripts"
        value={scriptFolder}
        placeholder="Beside the page"
        error={error}
        onInput={(typed) => workspace.change({ scriptFolder: typed })}
      />
      {snippets && [
        <CopyBox label="Snippet" text={snippets[0]} rows={7} tell={tell} />,
        <CopyBox label="Snippet as a div" text={snippets[1]} rows={4} tell={tell} />,
      ]}
    </div>
  );
}

/** The output for the chosen destination, with its steps. */
export function Output({ workspace }: { workspace: Workspace }): VNode {
  const { output, steps } = destinationOf(workspace.draft);
  const blocked = obstacle(workspace, workspace.draft);
  return (
    <div class="output">
      <ol>
        {steps.map((step) => (
          <li>{step}</li>
        ))}
      </ol>
      <p class="note" hidden={!blocked}>
        {blocked}
      </p>
      {output === 'link' && <Link workspace={workspace} />}
      {output === 'snippet' && <Snippet workspace={workspace} />}
      {(output === 'zip' || output === 'file') && <Download workspace={workspace} isZip={output === 'zip'} />}
    </div>
  );
}
