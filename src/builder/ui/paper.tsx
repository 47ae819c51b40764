import { h, type VNode } from '@stencil/core';
import { phrase, type Phrase } from '../../locales/phrase';
import { categoryIndex } from '../../words/word-list';
import type { Sheet } from '../context';
import { withAddresses } from '../output/activity';
import { destinationOf } from '../output/destinations';
import { qrOf, webAddress } from '../output/qr';
import { SHEETS } from '../paper/sheets';
import { chooseLanguage, directionOf, translator } from '../translate';
import type { ViewProps } from '../view';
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

export function Paper({ view }: ViewProps): VNode {
  const { t, draft, review, display, output, addressOf, edit, show, send } = view;
  const { sheets } = display;
  const only = draft.options.category && review.categories[categoryIndex(review, draft.options.category)];
  const chosen = only ? only.members.map((at) => review.entries[at]) : review.entries;
  const isLink = destinationOf(draft).output === 'link' && !!output.shown?.link;
  const link = webAddress(draft.address) ?? (isLink ? output.shown!.link : undefined);
  const lang = chooseLanguage([draft.options['ui-lang']]);
  const props = {
    t: translator(lang),
    title: draft.title,
    entries: withAddresses(chosen.slice(0, MAX_WORDS), addressOf),
    wordLang: draft.options.lang,
    qr: qrOf(link),
  };
  function print(): void {
    if (props.qr) send({ type: 'HANDED_OUT' });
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
        <TextField
          label={t('The published address, for a QR code')}
          value={draft.address}
          placeholder={isLink ? t('The game’s own link') : 'https://…'}
          error={
            draft.address.trim() && !webAddress(draft.address)
              ? t('Give the whole address, starting with https://.')
              : link && !props.qr
                ? t(
                    'This link is too long for a QR code that a class can scan. Use fewer words or shorter clues, or share the link itself.',
                  )
                : undefined
          }
          onInput={(value) => edit({ type: 'field', name: 'address', value })}
        />
        <p class="note" hidden={chosen.length > 0 && chosen.length <= MAX_WORDS}>
          {chosen.length
            ? t('Only the first {most} words are printed.', { most: MAX_WORDS })
            : t('Add at least one word in step 1.')}
        </p>
        <Button class="primary" label={t('Print')} isOff={!chosen.length || !sheets.length} onPress={print} />
        <p>
          <small>
            {t(
              'The sheets fit A4 and Letter, and are in the language of the game’s buttons. To keep them, choose “Save as PDF” as the printer.',
            )}
          </small>
        </p>
      </section>
      <div
        class="paper"
        lang={lang}
        dir={directionOf(lang)}
        role="group"
        aria-label={t('On paper')}
        tabindex="0"
      >
        {chosen.length > 0 &&
          NAMES.filter(([sheet]) => sheets.includes(sheet)).map(([sheet]) => {
            const Drawn = SHEETS[sheet];
            return (
              <div key={sheet}>
                <Drawn {...props} />
              </div>
            );
          })}
      </div>
    </div>
  );
}
