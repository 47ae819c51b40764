// One word of an activity: where it is corrected, or another spelling is accepted.
import { h, type VNode } from '@stencil/core';
import type { Column } from '../../../markbook/reports/table';
import { misspellingsOf, wordsIn } from '../../../markbook/reports/words';
import type { MarkbookProps } from '../../markbook/view';
import { Button } from '../controls';
import { factsIn, Misspellings, submitting, WordText } from './parts';

const MAX_MISSPELLINGS = 40;

export function WordDialog({ view, column }: MarkbookProps & { column: Column }): VNode | null {
  const { t, place, stay, editBook } = view;
  const facts = wordsIn(column).find(({ word }) => word.key === place.word);
  if (!facts) return null;
  const { word, missed, played } = facts;
  const { activity, label, isReversed, answer, clue } = word;
  const isInList = word.order < Infinity;
  const close = (): void => stay({ word: undefined });
  function correct({ to }: Record<string, string>): void {
    close();
    if (to.trim() && to !== answer) editBook({ type: 'correct', activity, label, to });
  }
  function accept(text: string): void {
    close();
    editBook({ type: 'accept', activity, label, isReversed, text });
  }
  return (
    <dialog key="word" class="details" aria-labelledby="details" onClose={close}>
      <header class="row">
        <h2 id="details">
          <WordText word={word} />
        </h2>
        <Button label={t('close')} onPress={close} />
      </header>
      <p>
        <small>
          {factsIn([view.titleOf(column), !isReversed && clue, t('missedBy', { missed, played })])}
        </small>
      </p>
      <ul>
        {misspellingsOf(facts)
          .slice(0, MAX_MISSPELLINGS)
          .map((misspelling) => (
            <li class="row">
              <Misspellings texts={[misspelling]} />
              {isInList && (
                <Button
                  class="link"
                  label={t('acceptSpelling')}
                  name={t('aboutFile', { name: t('acceptSpelling'), text: misspelling[0] })}
                  onPress={() => accept(misspelling[0])}
                />
              )}
            </li>
          ))}
      </ul>
      <form class="row settings" hidden={!isInList || isReversed} onSubmit={submitting(correct)}>
        <label class="field">
          <span>{t('correctWord')}</span>
          <input name="to" dir="auto" required autocomplete="off" value={answer} />
        </label>
        <button>{t('correctAndMark')}</button>
      </form>
      <small>{t(isInList ? 'correctHelp' : 'wordLeftList')}</small>
    </dialog>
  );
}
