import { h, type VNode } from '@stencil/core';
import type { Played } from '../../games/shared/puzzle';
import type { WordList } from '../../games/shared/word-list';
import { ScoreTable, type ScoreColumn } from '../score-table';
import { ReportButtons } from '../self-report';
import type { WordShell } from './shell';

export const WORD_SCORE_COLUMNS: ScoreColumn[] = ['best', 'last', 'games'];

interface SummaryProps {
  shell: WordShell;
  list: WordList;
  played: Played[];
  isPractice?: boolean;
}

/** The lower half of the last screen: the words with their clues, and the score table. */
export function Summary({ shell, list, played, isPractice }: SummaryProps): VNode {
  const { t } = shell.ui;
  return (
    <div key="summary" class="summary">
      <div class="score-table">
        <div class="sheet" role="group" aria-label={t('review')} tabindex="0">
          <ul part="review" class="review">
            {played.map(({ entry, solved }) => (
              <li class={solved ? 'good' : 'bad'}>
                <span lang={list.alphabet.lang}>
                  <b dir="auto">{list.entries[entry].answer}</b>{' '}
                  <span>
                    <bdi>{list.entries[entry].clue}</bdi>
                  </span>
                </span>{' '}
                <i>{t(solved ? 'wordFound' : 'wordMissed')}</i>
              </li>
            ))}
          </ul>
        </div>
        <div class="actions links">{!isPractice && <ReportButtons shell={shell} />}</div>
      </div>
      {!shell.keeper.platform && <ScoreTable shell={shell} columns={WORD_SCORE_COLUMNS} />}
    </div>
  );
}
