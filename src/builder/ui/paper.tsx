import { h, type VNode } from '@stencil/core';
import { msg, type TeacherMessage } from '../../locales/teacher';
import { categoryIndex } from '../../words/word-list';
import type { Sheet } from '../context';
import type { Activity } from '../library/activity';
import { withAddresses } from '../output/published';
import { paperQrOf, webAddress } from '../output/qr';
import { SHEETS, type SheetProps } from '../paper/sheets';
import { forPupils } from '../translate';
import type { View, ViewProps } from '../view';
import { reviewRows } from '../words/review';
import { Button, TextField, Tick } from './controls';
import { destinationOf } from '../output/destinations';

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
  { outputs, addressOf }: View,
  activity: Activity,
): SheetProps & { link?: string; total: number } {
  const review = reviewRows(activity.rows);
  const only =
    activity.options.category && review.categories[categoryIndex(review, activity.options.category)];
  const chosen = only ? only.members.map((at) => review.entries[at]) : review.entries;
  const link = webAddress(activity.address) ?? outputs[activity.id]?.link;
  return {
    ...forPupils(activity.options['ui-lang']),
    title: activity.title,
    entries: withAddresses(chosen.slice(0, MAX_WORDS), addressOf),
    total: chosen.length,
    wordLang: activity.options.lang,
    link,
    qr: paperQrOf(link),
  };
}

function Address({
  view: { t, activity, outputs, edit },
  isTooLong,
}: ViewProps & { isTooLong: boolean }): VNode {
  const error =
    activity.address.trim() && !webAddress(activity.address)
      ? t('formNeedsAddress')
      : isTooLong
        ? t('tooLongForQrCode')
        : undefined;
  return (
    <TextField
      label={t('publishedAddress')}
      value={activity.address}
      placeholder={outputs[activity.id]?.link ? t('gameLink') : 'https://…'}
      error={error}
      onInput={(value) => edit({ type: 'field', name: 'address', value })}
    />
  );
}

export function Paper({ view }: ViewProps): VNode {
  const { t, activity, shownActivities, display, show, send } = view;
  const { sheets } = display;
  const lists = shownActivities.map((one) => sheetPropsOf(view, one));
  const most = Math.max(...lists.map(({ total }) => total));
  const lacksLink = shownActivities.some(
    (one) => destinationOf(one).output === 'link' && !view.outputs[one.id],
  );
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
        {shownActivities.length === 1 && shownActivities[0] === activity && (
          <Address view={view} isTooLong={!!lists[0].link && !lists[0].qr} />
        )}
        <p class="note" hidden={most > 0 && most <= MAX_WORDS}>
          {most ? t('printLimit', { most: MAX_WORDS }) : t('needsWords')}
        </p>
        <Button
          class="primary"
          label={t('print')}
          isOff={!most || !sheets.length || lacksLink}
          onPress={print}
        />
        <p>
          <small>{t('printHelp')}</small>
        </p>
      </section>
      <div class="paper" role="group" aria-label={t('onPaper')} tabindex="0">
        {lists.flatMap((props, at) =>
          NAMES.filter(([sheet]) => props.total && sheets.includes(sheet)).map(([sheet]) => {
            const Drawn = SHEETS[sheet];
            return (
              <div key={`${at} ${sheet}`} lang={props.lang} dir={props.dir}>
                <Drawn {...props} />
              </div>
            );
          }),
        )}
      </div>
    </div>
  );
}
