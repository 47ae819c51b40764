// The class list, who is missing, and the names that may be one pupil's.
import { h, type VNode } from '@stencil/core';
import { liveActivities, nameOf } from '../../library/activity';
import { namesakesIn } from '../../results/names';
import type { Summary } from '../../results/summary';
import { Button, valueOf } from '../controls';
import { joined, type SummaryProps } from './shared';

const MAX_MERGES = 10;
const MAX_NAMES = 200;
const MAX_CLASSES = 4;

function Merges({ view: { t, editResults }, summary: { merges } }: SummaryProps): VNode {
  const merge = (some: Summary['merges']): void =>
    editResults({ type: 'mergeNames', pairs: some.map(([short, full]) => [short.key, full.name]) });
  const shown = merges.slice(0, MAX_MERGES);
  return (
    <div class="note merges" hidden={!merges.length}>
      {shown.map(([short, full]) => (
        <p key={short.key}>
          {t('askSamePupil', { name: short.name, other: full.name })}{' '}
          <Button label={t('merge')} onPress={() => merge([[short, full]])} />
        </p>
      ))}
      {shown.length > 1 && <Button key="all" label={t('mergeAll')} onPress={() => merge(shown)} />}
    </div>
  );
}

export function Class({ view, summary }: SummaryProps): VNode {
  const { t, pupils: data, pupilData, activities, editResults } = view;
  const { missing, pupils } = summary;
  const namesakes = namesakesIn(data.classList);
  const hasList = !!data.classList.trim();
  const strangers = hasList ? pupils.filter(({ isInClass }) => !isInClass) : [];
  const classes = new Map(
    liveActivities(activities).flatMap((other) =>
      pupilData[other.id]?.classList.trim() ? [[pupilData[other.id].classList, other]] : [],
    ),
  );
  const names = (some: { name: string }[]): VNode[] =>
    joined(some.slice(0, MAX_NAMES).map(({ name }) => name || t('noName')));
  return (
    <section class={{ panel: true, class: true, unlisted: !hasList }}>
      <h2>{t('whoIsMissing')}</h2>
      <p hidden={!hasList} class="missing">
        <b>{missing.length ? t('noResultYet', { number: missing.length }) : t('nobodyMissing')}</b>{' '}
        {names(missing)}
      </p>
      <p hidden={!strangers.length}>
        <b>{t('notOnClassList')}</b> {names(strangers)}
      </p>
      <p class="note" hidden={!namesakes.length}>
        {t('twoPupilsOneName', { name: namesakes[0] ?? '' })}
      </p>
      <Merges view={view} summary={summary} />
      <label class="field">
        <span>{t('pasteClassList')}</span>
        <textarea
          id="class-list"
          rows={3}
          dir={hasList ? 'auto' : undefined}
          spellcheck={false}
          value={data.classList}
          onInput={(event) => editResults({ type: 'classList', value: valueOf(event) })}
        />
      </label>
      <p class="row" hidden={hasList || !classes.size}>
        {[...classes.values()].slice(-MAX_CLASSES).map((other) => (
          <Button
            class="link"
            label={t('useClassOf', { name: nameOf(other) })}
            onPress={() => editResults({ type: 'takeClass', from: pupilData[other.id] })}
          />
        ))}
      </p>
    </section>
  );
}
