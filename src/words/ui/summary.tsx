import { h, type VNode } from '@stencil/core';
import type { Translate } from '../../locales/translate';
import { buttons, type ButtonList } from '../../ui/button';
import { ScoreTable, type ScoreTableProps } from '../../ui/score-table';
import type { WordTexts } from '../texts';
import { UNTRANSLATED } from './untranslated';

export interface ReviewedWord {
  entry: number;
  lang: string;
  answer: string;
  clue?: string;
  note?: string;
  solved: boolean;
  /** By default, whether it was found. */
  verdict?: string | (() => VNode);
  /** What a module adds below the word. */
  more?: () => VNode;
}

export interface SummaryProps {
  t: Translate<WordTexts>;

  words: ReviewedWord[];
  shareButtons: ButtonList;
  belowReview?: () => VNode;
  scoreTable?: ScoreTableProps;
}

/** The lower half of the last screen: the words with their clues, and the score table. */
export const Summary = ({ t, words, shareButtons, belowReview, scoreTable }: SummaryProps): VNode => (
  <div key="summary" class="summary">
    <div class="score-table">
      <div class="sheet" role="group" aria-label={t('review')} tabindex="0">
        <ul part="review" class="review">
          {words.map(({ lang, answer, clue, note, solved, verdict, more }) => (
            <li class={solved ? 'good' : 'bad'}>
              <span lang={lang} {...UNTRANSLATED}>
                <b dir="auto">{answer}</b> {note && [<bdi>{`(${note})`}</bdi>, ' ']}
                <span>
                  <bdi>{clue}</bdi>
                </span>
                {more?.()}
              </span>{' '}
              {typeof verdict === 'function' ? (
                verdict()
              ) : (
                <i>{verdict ?? t(solved ? 'wordFound' : 'wordMissed')}</i>
              )}
            </li>
          ))}
        </ul>
      </div>
      {belowReview?.()}
      <div key="share" class="actions links">
        {buttons(shareButtons)}
      </div>
    </div>
    {scoreTable && <ScoreTable {...scoreTable} />}
  </div>
);
