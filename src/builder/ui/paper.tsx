import { h, type VNode } from '@stencil/core';
import { phrase, type Phrase } from '../../locales/phrase';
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

const NAMES: [Sheet, Phrase][] = [
  ['worksheet', phrase('Worksheet: clues with blanks')],
  ['key', phrase('Answer key')],
  ['test', phrase('Spelling test sheet')],
  ['home', phrase('Word list for home')],
  ['cards', phrase('Cards to cut out')],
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
      ? t('Give the whole address, starting with https://.')
      : isTooLong
        ? t(
            'This link is too long for a QR code that a class can scan. Use fewer words or shorter clues, or share the link itself.',
          )
        : undefined;
  return (
    <TextField
      label={t('The published address, for a QR code')}
      value={draft.address}
      placeholder={output.shown?.link ? t('The game’s own link') : 'https://…'}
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
        <h2>{t('On paper')}</h2>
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
          {most
            ? t('Only the first {most} words are printed.', { most: MAX_WORDS })
            : t('Add at least one word in step 1.')}
        </p>
        <Button class="primary" label={t('Print')} isOff={!most || !sheets.length} onPress={print} />
        <p>
          <small>
            {t(
              'The sheets fit A4 and Letter, and are in the language of the game’s buttons. To keep them, choose “Save as PDF” as the printer.',
            )}
          </small>
        </p>
      </section>
      <div class="paper" role="group" aria-label={t('On paper')} tabindex="0">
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
