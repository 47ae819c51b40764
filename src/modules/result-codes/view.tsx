// The codes on screen: the last game's own, My results, and the buttons of the scores panel.
import { h, type VNode } from '@stencil/core';
import { copyText, selectSoon } from '../../browser/clipboard';
import { download } from '../../browser/download';
import { backButton } from '../../element/view/dialogs';
import type { ViewSource } from '../../element/view/source';
import { keptCodes, type KeptCode } from '../../results/log';
import { ANONYMOUS, foldName, isNameless } from '../../scores/rows';
import { Button, type ButtonList } from '../../ui/button';
import type { DialogProps } from '../../ui/card';
import type { WordTexts } from '../../words/texts';
import type { Codes } from './codes';
import type { codeTexts } from './texts';

export type Source = ViewSource<WordTexts & typeof codeTexts>;

const MAX_LISTED = 20;
/** A longer code may scroll, and so needs the focus. */
const LONG_CODE = 120;

/** What other modules put below each code in My results. */
export const codeActions: ((source: never, kept: KeptCode) => VNode | undefined)[] = [];

export const codesIn = ({ snapshotOf }: ViewSource): Codes => snapshotOf<{ context: Codes }>('codes').context;

/** The code of the result on screen. */
export const currentCode = (source: ViewSource): KeptCode | undefined =>
  source.session.finished && codesIn(source).kept.find(({ id }) => id === source.session.finished?.result.id);

/** The player's own codes. Until they start to play, also anyone's that waits: it may be theirs, under a mistyped name. */
export function ownCodes(source: ViewSource): KeptCode[] {
  const { player, hasPlayed } = source.session;
  const own = foldName(player || ANONYMOUS);
  return codesIn(source).kept.filter((kept) => foldName(kept.player) === own || (kept.isDue && !hasPlayed));
}

export const nameIn = ({ t }: ViewSource, { player }: KeptCode): string =>
  isNameless(player) ? t('player') : player;

export const resultCode = ({ t }: Source, { code }: KeptCode): VNode => (
  <code
    part="result-code"
    dir="ltr"
    translate="no"
    title={t('resultCode')}
    tabindex={code.length > LONG_CODE ? '0' : undefined}
  >
    {code}
  </code>
);

function listedCode(source: Source, kept: KeptCode, at: number): VNode {
  const { showing, t, lang, element } = source;
  const when = new Date(kept.time).toLocaleString(lang, { dateStyle: 'short', timeStyle: 'short' });
  const heading = [nameIn(source, kept), t('percent', { percent: kept.percent }), when];
  function tell(isCopied: boolean): void {
    showing({ name: 'codes', status: isCopied ? 'codeCopied' : 'codeSelected' })();
    if (!isCopied) selectSoon(() => element.shadowRoot!.querySelectorAll('code')[at]);
  }
  return (
    <li key={kept.code}>
      <b>{heading.map((text, part) => [part ? ' · ' : '', <bdi>{text}</bdi>])}</b>
      {resultCode(source, kept)}
      <div class="actions">
        {codeActions.map((draw) => draw(source as never, kept))}
        <Button label={t('copyCode')} variant="quiet" onPress={() => copyText(kept.code, tell)} />
      </div>
    </li>
  );
}

export function dialogOf(source: Source): DialogProps {
  const { session, t } = source;
  const listed = ownCodes(source)
    .sort((a, b) => Number(!!b.isDue) - Number(!!a.isDue))
    .slice(0, MAX_LISTED);
  return {
    title: t('myResults'),
    autofocus: true,
    content: () => (
      <ul class="sheet codes" tabindex="0">
        {listed.map((kept, at) => listedCode(source, kept, at))}
      </ul>
    ),
    status: session.panel?.status ? t(session.panel.status as never) : '',
    buttons: [backButton(source)],
  };
}

/** For the scores panel. The file has a line for each code, with its date and name for whoever looks at it. */
export function buttonsOf(source: Source): ButtonList {
  const { showing, t } = source;
  const { storage, total } = codesIn(source);
  function save(): void {
    const lines = keptCodes(storage!).map(
      ({ code, player, time }) =>
        `${code} ${new Date(time).toLocaleString('sv')} ${player.replace(/[,;"]/g, ' ')}\r\n`,
    );
    download('Results.txt', `\ufeff${lines.reverse().join('')}`, 'text/plain');
  }
  return [
    ownCodes(source).length > 0 && {
      label: t('myResults'),
      variant: 'quiet',
      onPress: showing({ name: 'codes' }),
    },
    total > 0 && { label: t('saveCodes', { number: total }), variant: 'quiet', onPress: save },
  ];
}
