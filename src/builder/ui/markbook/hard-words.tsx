import { h, type VNode } from '@stencil/core';
import { misspellingsOf, type WordFacts } from '../../../markbook/reports/words';
import type { MarkbookProps } from '../../markbook/view';
import { Misspellings, Sign, WordText } from './parts';

const MAX_MISSPELLINGS = 3;

export const commonMisspellings = (facts: WordFacts): VNode => (
  <Misspellings texts={misspellingsOf(facts).slice(0, MAX_MISSPELLINGS)} />
);

/** A bar for each word, with its numbers and its common misspellings. Its children are its buttons. */
export function HardWords({ view, words }: MarkbookProps & { words: WordFacts[] }, children: VNode[]): VNode {
  const { t, stay } = view;
  const width = (count: number, played: number): Record<string, string> => ({
    width: `${(100 * count) / played}%`,
  });
  return (
    <section class="panel hardest">
      <h3>{t('hardestWords')}</h3>
      <p hidden={words.length > 0}>{t('noHardWords')}</p>
      <ol>
        {words.map((facts) => {
          const { word, played, missed, helped } = facts;
          return (
            <li key={word.key}>
              <button
                type="button"
                class="link"
                onClick={() => stay({ activity: word.activity, word: word.key, person: undefined })}
              >
                <WordText word={word} />
              </button>
              <small class="figures">
                {t('missedBy', { missed, played })}
                {helped > 0 && [' · ', <Sign view={view} mark="helped" />, ` ${helped}`]}
              </small>
              <span class="meter" aria-hidden="true">
                <i class="missed" style={width(missed, played)} />
                <i class="helped" style={width(helped, played)} />
              </span>
              {commonMisspellings(facts)}
            </li>
          );
        })}
      </ol>
      <p class="row" hidden={!words.length}>
        {children}
      </p>
    </section>
  );
}
