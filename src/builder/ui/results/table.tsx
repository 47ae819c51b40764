// The table of pupils by words.
import { h, type VNode } from '@stencil/core';
import type { Mark } from '../../results/attempts';
import { SIGNS } from '../../results/export';
import type { Summary, WordFacts } from '../../results/summary';
import type { ViewProps } from '../../view';
import { Button } from '../controls';
import { Pager } from '../word-table';
import { MARK_NAMES, percentIn, Sign, type SummaryProps } from './shared';

const PAGE = 40;
const MAX_WORDS = 120;
/** On paper: as many words as fit across a page, and as many pupils as a browser prints in a few seconds. */
const PRINTED_WORDS = 20;
const PRINTED_PUPILS = 400;

function Grid({ view, pupils, words }: ViewProps & { pupils: Summary['pupils']; words: WordFacts[] }): VNode {
  const { t, activity, show } = view;
  const names = Object.fromEntries(Object.entries(MARK_NAMES).map(([mark, name]) => [mark, t(name)]));
  return (
    <table class="grid">
      <thead>
        <tr>
          <th scope="col">{t('name')}</th>
          <th scope="col">{t('score')}</th>
          {words.map(({ word }) => (
            <th scope="col" class="word" lang={activity.options.lang} title={word}>
              <bdi>{word}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {pupils.map(({ key, name, counted, attempts }) => (
          <tr key={key}>
            <th scope="row">
              <Button class="link" label={name || t('noName')} onPress={() => show({ pupil: key })} />
              {attempts.length > 1 && <small title={t('attempts')}>{` ×${attempts.length}`}</small>}
            </th>
            <td class="score">{percentIn(view, counted.percent)}</td>
            {words.map(({ word }) => {
              const { mark, tries = [] } = counted.words?.get(word) ?? {};
              const label = mark && [names[mark], ...tries].join(', ');
              return (
                <td class={mark} title={label} aria-label={label}>
                  {mark && SIGNS[mark]}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Table({ view, summary: { pupils, words } }: SummaryProps): VNode {
  const { t, display } = view;
  const pages = Math.ceil(pupils.length / PAGE);
  const page = Math.min(display.page, pages - 1);
  const shown = words.slice(0, MAX_WORDS);
  const parts = Array.from(
    { length: Math.ceil(shown.length / PRINTED_WORDS) || 1 },
    (_, at) => at * PRINTED_WORDS,
  );
  const isCut = words.length > MAX_WORDS || (!!display.isPrinting && pupils.length > PRINTED_PUPILS);
  return (
    <section class="panel pupils">
      <h2>{t('pupils')}</h2>
      <p class="row legend">
        {(Object.keys(MARK_NAMES) as Mark[]).map((mark) => (
          <span>
            <Sign mark={mark} /> {t(MARK_NAMES[mark])}
          </span>
        ))}
        <span>{t('notPlayed')}</span>
      </p>
      <div class="scroller" role="group" aria-label={t('pupils')} tabindex="0">
        {display.isPrinting ? (
          parts.map((start) => (
            <Grid
              view={view}
              pupils={pupils.slice(0, PRINTED_PUPILS)}
              words={shown.slice(start, start + PRINTED_WORDS)}
            />
          ))
        ) : (
          <Grid view={view} pupils={pupils.slice(page * PAGE, (page + 1) * PAGE)} words={shown} />
        )}
      </div>
      <p class="note" hidden={!isCut}>
        {t('tableTooLarge')}
      </p>
      <Pager view={view} page={page} pages={pages} />
    </section>
  );
}
