import { h, type VNode } from '@stencil/core';
import { msg, type TeacherMessage } from '../../locales/teacher';
import { categoryIndex } from '../../words/word-list';
import type { Sheet } from '../context';
import type { Draft } from '../library/draft';
import { withAddresses } from '../output/activity';
import { qrOf, webAddress } from '../output/qr';
import { SHEETS, type SheetProps } from '../paper/sheets';
import { chooseLanguage, directionOf, translator } from '../translate';
import type { View, ViewProps } from '../view';
import { reviewRows } from '../words/review';
import { Button, TextField, Tick } from './controls';

const NAMES: [Sheet, TeacherMessage][] = [
  ['worksheet', msg('sheetWorksheet')],
  ['key', msg('answerKey')],
  ['test', msg('sheetTest')],
  ['home', msg('sheetHomeList')],
  ['cards', msg('sheetCards')],
];
/** More would freeze the page for a long time, and fill hundreds of sheets. */
const MAX_WORDS = 500;

function sheetPropsOf(
  { draft: open, output, addressOf }: View,
  draft: Draft,
): SheetProps & { link?: string; total: number } {
  const review = reviewRows(draft.rows);
  const only = draft.options.category && review.categories[categoryIndex(review, draft.options.category)];
  const chosen = only ? only.members.map((at) => review.entries[at]) : review.entries;
  const link = webAddress(draft.address) ?? (draft === open ? output.shown?.link : undefined);
  return {
    t: translator(draft.options['ui-lang']),
    lang: chooseLanguage([draft.options['ui-lang']]),
    title: draft.title,
    entries: withAddresses(chosen.slice(0, MAX_WORDS), addressOf),
    total: chosen.length,
    wordLang: draft.options.lang,
    link,
    qr: qrOf(link),
  };
}

function Address({ view: { t, draft, output, edit }, isTooLong }: ViewProps & { isTooLong: boolean }): VNode {
  const error =
    draft.address.trim() && !webAddress(draft.address)
      ? t('formNeedsAddress')
      : isTooLong
        ? t('tooLongForQrCode')
        : undefined;
  return (
    <TextField
      label={t('publishedAddress')}
      value={draft.address}
      placeholder={output.shown?.link ? t('gameLink') : 'https://…'}
      error={error}
      onInput={(value) => edit({ type: 'field', name: 'address', value })}
    />
  );
}

export function Paper({ view }: ViewProps): VNode {
  const { t, draft, shownDrafts, display, show, send } = view;
  const { sheets } = display;
  const lists = shownDrafts.map((one) => sheetPropsOf(view, one));
  const most = Math.max(...lists.map(({ total }) => total));
  function print(): void {
    if (lists.some(({ qr }) => qr)) send({ type: 'HANDED_OUT' });
    window.print();
  }
  return (
    <div key="paper" class="paper-screen">
      <section class="panel">
        <h2>{t('onPaper')}</h2>
        <div class="ticks">
          {NAMES.map(([sheet, name]) => (
            <Tick
              label={t(name)}
              isOn={sheets.includes(sheet)}
              onChange={(isOn) =>
                show({ sheets: isOn ? [...sheets, sheet] : sheets.filter((one) => one !== sheet) })
              }
            />
          ))}
        </div>
        {shownDrafts.length === 1 && shownDrafts[0] === draft && (
          <Address view={view} isTooLong={!!lists[0].link && !lists[0].qr} />
        )}
        <p class="note" hidden={most > 0 && most <= MAX_WORDS}>
          {most ? t('printLimit', { most: MAX_WORDS }) : t('needsWords')}
        </p>
        <Button class="primary" label={t('print')} isOff={!most || !sheets.length} onPress={print} />
        <p>
          <small>{t('printHelp')}</small>
        </p>
      </section>
      <div class="paper" role="group" aria-label={t('onPaper')} tabindex="0">
        {lists.flatMap((props, at) =>
          NAMES.filter(([sheet]) => props.total && sheets.includes(sheet)).map(([sheet]) => {
            const Drawn = SHEETS[sheet];
            return (
              <div key={`${at} ${sheet}`} lang={props.lang} dir={directionOf(props.lang)}>
                <Drawn {...props} />
              </div>
            );
          }),
        )}
      </div>
    </div>
  );
}
