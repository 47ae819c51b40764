// What the screens show of result codes, and of handing in.
import { download } from '../../browser/download';
import { currentCode, handInOf, ownCodes } from '../../host/codes';
import { hasGrade, isNameless } from '../../host/session';
import { handInLink } from '../../results/hand-in';
import { keptCodes, type KeptCode } from '../../results/log';
import type { ButtonList } from '../../ui/button';
import type { DialogProps } from '../../ui/card';
import type { Notice } from '../../ui/frame';
import type { CodeProps } from '../../ui/result-code';
import type { FrameInfo } from '../../ui/screen';
import type { ViewSource } from './source';

const MAX_LISTED = 20;

function codeView({ context, send, t }: ViewSource, kept: KeptCode): CodeProps {
  const address = handInOf(context);
  const href =
    address && handInLink(address, { ...kept, player: isNameless(kept.player) ? '' : kept.player });
  return {
    code: kept.code,
    label: t('resultCode'),
    handIn: href
      ? {
          href,
          host: new URL(href).host,
          label: t(kept.isDue ? 'handIn' : 'handInAgain'),
          isDue: !!kept.isDue,
          onOpen: () => send({ type: 'TO_CODES', event: { type: 'KEEP', kept: { ...kept, isDue: false } } }),
        }
      : undefined,
  };
}

/** A game whose grade went to a platform has nothing more to hand in, unless the page asks for it. */
export function resultCodeOf(source: ViewSource): CodeProps | undefined {
  const { context } = source;
  const { wasGraded, isInspected } = context.session!;
  const kept = currentCode(context);
  const isSent = wasGraded && hasGrade(context) && !handInOf(context);
  return kept && !isSent && !isInspected ? codeView(source, kept) : undefined;
}

const nameIn = ({ t }: ViewSource, { player }: KeptCode): string =>
  isNameless(player) ? t('player') : player;

export function codeNotice(source: ViewSource, { isResult }: FrameInfo): Notice | undefined {
  const { context, send, t } = source;
  if (!handInOf(context) || context.panel) return undefined;
  const show = (panel: 'profile' | 'codes') => (): void => send({ type: 'SHOW', panel });
  const current = currentCode(context);
  if (current && isNameless(current.player))
    return { text: t('nameFirst'), action: { label: t('addName'), onPress: show('profile') } };
  // The result's own screen has the link.
  const due = current && isResult ? undefined : ownCodes(context).find(({ isDue }) => isDue);
  return (
    due && {
      text: t('notHandedIn', { name: nameIn(source, due), percent: due.percent }),
      action: { label: t('showResult'), onPress: show('codes') },
    }
  );
}

export function codesDialog(source: ViewSource): Omit<DialogProps, 'buttons'> {
  const { context, send, t, lang } = source;
  const tell = (shareStatus: 'copied' | 'copyByHand') => (): void =>
    send({ type: 'SHOW', panel: 'codes', shareStatus });
  const codes = ownCodes(context)
    .sort((a, b) => Number(!!b.isDue) - Number(!!a.isDue))
    .slice(0, MAX_LISTED)
    .map((kept) => {
      const when = new Date(kept.time).toLocaleString(lang, { dateStyle: 'short', timeStyle: 'short' });
      const copy = async (): Promise<void> => navigator.clipboard.writeText(kept.code);
      return {
        ...codeView(source, kept),
        heading: [nameIn(source, kept), t('resultPercent', { percent: kept.percent }), when],
        copy: { label: t('copyCode'), onPress: () => void copy().then(tell('copied'), tell('copyByHand')) },
      };
    });
  return {
    title: t('myResults'),
    autofocus: true,
    codes,
    status: context.shareStatus ? t(context.shareStatus) : '',
  };
}

/** For the scores panel. The file has a line for each code, with its date and name for whoever looks at it. */
export function codeButtons({ context, send, t }: ViewSource): ButtonList {
  const { place, total = 0 } = context.codes?.context ?? {};
  function save(): void {
    const lines = keptCodes(place!.storage).map(
      ({ code, player, time }) =>
        `${code} ${new Date(time).toLocaleString('sv')} ${player.replace(/[,;"]/g, ' ')}\r\n`,
    );
    download('Results.txt', `\ufeff${lines.reverse().join('')}`, 'text/plain');
  }
  return [
    ownCodes(context).length > 0 && {
      label: t('myResults'),
      variant: 'quiet',
      onPress: () => send({ type: 'SHOW', panel: 'codes' }),
    },
    total > 0 && { label: t('saveCodes', { number: total }), variant: 'quiet', onPress: save },
  ];
}
