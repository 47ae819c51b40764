// The last screen of a way that takes whole answers: it shows each try, and outlasts a reload.
import { h, type VNode } from '@stencil/core';
import styles from 'sheet:games/fill-blanks/review/review';
import type { Translate } from '../../../locales/translate';
import type { FillBlanksContext } from '../context';
import type { PlayProps } from '../play-screen';
import { addModule } from '../way';
import { keptResult, reopened } from './kept';
import { reviewTexts } from './texts';

/** Adds to each word of the review its picture, its wrong tries, and what it took to find it. */
export function reviewTries(
  { summary }: PlayProps,
  { list, played }: FillBlanksContext,
  _: string,
  { t }: { t: Translate<typeof reviewTexts> },
): void {
  for (const word of summary?.words ?? []) {
    const turns = played.filter(({ entry }) => entry === word.entry);
    const { misses = 0, hinted } = turns.at(-1) ?? {};
    const { image } = list.entries[word.entry];
    // A try with a blank in it only says how far the player got.
    const tries = turns.flatMap((turn) => turn.tries ?? []).filter((text) => !text.includes('_'));
    word.more = (): VNode => (
      <div class="tries">
        {image && <img src={image} alt="" referrerPolicy="no-referrer" />}
        {tries.length > 0 && <small>{t('yourTries')}</small>}
        {tries.map((text) => [' ', <bdi>{text}</bdi>])}
      </div>
    );
    if (word.solved && (misses || hinted))
      word.verdict = misses ? t('foundAtTry', { number: misses + 1 }) : t('foundWithHelp');
  }
}

addModule({
  texts: reviewTexts,
  styles,
  actor: { name: 'keptResult', logic: keptResult },
  shows: () => '',
  prepare: () => Promise.resolve({ adjust: reopened }),
});
