import { h, type VNode } from '@stencil/core';
import { nameOf } from '../../library/draft';
import { summaryOf } from '../../results/summary';
import type { ViewProps } from '../../view';
import { Button, Select } from '../controls';
import { Class } from './class';
import { Hardest } from './hardest';
import { Intake } from './intake';
import { Pupil } from './pupil';
import { percentIn, type SummaryProps } from './shared';
import { Table } from './table';

function Overview({ view, summary }: SummaryProps): VNode {
  const { t, draft, edit, show, send } = view;
  const { pupils, attempts, average, unresolved } = summary;
  // The page must be drawn whole before the browser's dialog stops it.
  function print(): void {
    show({ isPrinting: true });
    setTimeout(() => window.print());
  }
  return (
    <section class="panel overview">
      <h2 dir="auto">{t(nameOf(draft))}</h2>
      <p class="totals">
        <b>{t('{count} pupil|{count} pupils', { count: pupils.length })}</b>
        <b>{t('Average {percent}', { percent: percentIn(view, average) })}</b>
        <b>{t('{count} result|{count} results', { count: attempts })}</b>
      </p>
      <div class="row">
        <Select
          label={t('The attempt that counts')}
          value={draft.counting}
          choices={[
            ['first', t('The first')],
            ['best', t('The best')],
            ['latest', t('The latest')],
          ]}
          onChange={(value) => edit({ type: 'field', name: 'counting', value })}
        />
        <Button label={t('Print')} onPress={print} />
        <Button label={t('Export a spreadsheet')} onPress={() => send({ type: 'EXPORT_RESULTS' })} />
      </div>
      <p class="note" hidden={!unresolved}>
        {t(
          '{count} result is of a version of this list that is not in your library, so only its score is shown. Drop that version’s file or backup here.|{count} results are of a version of this list that is not in your library, so only their scores are shown. Drop that version’s file or backup here.',
          { count: unresolved },
        )}
      </p>
    </section>
  );
}

export function Results({ view }: ViewProps): VNode {
  const { t, draft, lang, edit } = view;
  const summary = summaryOf(draft, lang);
  const props = { view, summary };
  const hasAny = summary.pupils.length > 0;
  return (
    <div key="results" class="results">
      <Intake view={view} />
      {hasAny ? (
        <div class="reports">
          <Overview {...props} />
          <Hardest {...props} />
        </div>
      ) : (
        <section class="panel reports">
          <h2>{t('No results yet')}</h2>
          <p>
            {t(
              'Each finished game gives the pupil a result code. They can press “Copy result” and send it to you, or hand it in through a form that you set up in step 3.',
            )}
          </p>
          <p>{t('On a shared computer, press the cup in the game, and save its result codes.')}</p>
        </section>
      )}
      <Class {...props} />
      <div>{hasAny && <Table {...props} />}</div>
      <p class="row privacy">
        <small>
          {t(
            'Results are reported by the pupils’ own browsers, and can be forged. They stay in this browser, and go into your backups.',
          )}
        </small>
        {(draft.results.length > 0 || draft.classList) && (
          <Button
            label={t('Delete these results and names')}
            onPress={() => edit({ type: 'removeResults' })}
          />
        )}
      </p>
      <div>
        <Pupil {...props} />
      </div>
    </div>
  );
}
