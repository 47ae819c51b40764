import { h, type VNode } from '@stencil/core';
import { missedByClass } from '../../results/summary';
import { Button } from '../controls';
import { MARK_NAMES, Sign, type SummaryProps } from './shared';

const FEW = 8;
const MANY = 200;
const MAX_MISSPELLINGS = 4;

/** A bar for each word, with its numbers and its common misspellings beside it. */
export function Hardest({ view, summary }: SummaryProps): VNode {
  const { t, activity, display, show, send } = view;
  const { hardest } = summary;
  const words = missedByClass(summary);
  const width = (count: number, played: number): Record<string, string> => ({
    width: `${(100 * count) / played}%`,
  });
  return (
    <section class="panel hardest">
      <h2>{t('hardestWords')}</h2>
      <p hidden={hardest.length > 0}>{t('noHardWords')}</p>
      <ol>
        {hardest
          .slice(0, display.showsAllWords ? MANY : FEW)
          .map(({ word, played, missed, helped, misspellings }) => (
            <li key={word}>
              <b lang={activity.options.lang}>
                <bdi>{word}</bdi>
              </b>
              <span class="bar" aria-hidden="true">
                <i class="missed" style={width(missed, played)} />
                <i class="helped" style={width(helped, played)} />
              </span>
              <span class="figures">
                {t('missedBy', { missed, played })}
                {helped > 0 && (
                  <span title={t(MARK_NAMES.helped)}>
                    {' · '}
                    <Sign mark="helped" /> {helped}
                  </span>
                )}
              </span>
              <small class="misspellings">
                {misspellings.slice(0, MAX_MISSPELLINGS).map(([text, count]) => [
                  <bdi>
                    <s>{text}</s>
                    {count > 1 && ` ×${count}`}
                  </bdi>,
                  ' ',
                ])}
              </small>
            </li>
          ))}
      </ol>
      <small hidden={!hardest.some(({ helped }) => helped)}>
        <Sign mark="helped" /> {t(MARK_NAMES.helped)}
      </small>
      <p class="row">
        {words.length > 0 && (
          <Button
            key="practise"
            class="primary"
            label={t('practiseMostMissed', { count: words.length })}
            onPress={() => send({ type: 'PRACTISE', words })}
          />
        )}
        {hardest.length > FEW && (
          <Button
            key="all"
            class="link"
            label={display.showsAllWords ? t('showFewer') : t('showAll')}
            onPress={() => show({ showsAllWords: !display.showsAllWords })}
          />
        )}
      </p>
    </section>
  );
}
