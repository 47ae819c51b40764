// The missed words of any weeks, to tick for the next lesson.
import { h, type VNode } from '@stencil/core';
import { lessonChoices, wordsWith } from '../../../markbook/reports/lesson';
import type { Person } from '../../../markbook/people/identify';
import type { MarkbookProps } from '../../markbook/view';
import { Button, Select, Tick, type Choice } from '../controls';
import { commonMisspellings } from './hard-words';
import { Heading, Sign, WordText } from './parts';

const FEW_WEEKS = 6;
const MAX_WORDS = 60;
const MAX_PUPILS = 400;

export function LessonPage({ view, person }: MarkbookProps & { person?: Person }): VNode {
  const { t, table, scope, place, people, stay, send } = view;
  const choices = lessonChoices(table, person);
  const ticked = place.ticked ?? choices.suggested;
  const words = wordsWith(choices, ticked);
  const tick = (keys: string[], isOn: boolean): void =>
    stay({ ticked: [...ticked.filter((key) => !keys.includes(key)), ...(isOn ? keys : [])] });
  const weeks = choices.weeks.filter(
    ([, some], at) =>
      place.showsAll ||
      at < FEW_WEEKS ||
      some.some(({ word }) => choices.suggested.includes(word.key) || ticked.includes(word.key)),
  );
  const { classId, group } = scope;
  const members = [...people.values()].filter(
    (one) => one.classId === classId && !one.isLeftOut && !one.isOneResult,
  );
  const audiences: Choice[] = [
    ['', t('wholeClass')],
    ...table.groups.map((name): Choice => [
      `group ${name}`,
      t('aboutFile', { name: t('pupilGroup'), text: name }),
    ]),
    ...members
      .slice(0, MAX_PUPILS)
      .map(({ id, name }): Choice => [id, name])
      .sort((a, b) => a[1].localeCompare(b[1], view.lang)),
  ];
  const choose = (value: string): void =>
    stay({
      classId,
      person: people.has(value) ? value : undefined,
      group: /^group (.*)/.exec(value)?.[1],
      ticked: undefined,
    });
  const audience = person ? { pupil: person.id } : group ? { classId, group } : undefined;
  return (
    <div key="lesson" class="lesson">
      <Heading view={view} title={t('nextLesson')}>
        <Select
          label={t('setFor')}
          isBare
          value={person?.id ?? (group ? `group ${group}` : '')}
          choices={audiences}
          onChange={choose}
        />
        <div class="row buttons">
          <Button
            class="link"
            label={t('tickNone')}
            isOff={!words.length}
            onPress={() => stay({ ticked: [] })}
          />
          <Button
            class="primary"
            label={t('makeActivityOf', { count: words.length })}
            isOff={!words.length}
            onPress={() => send({ type: 'MAKE_LESSON', words, audience })}
          />
        </div>
      </Heading>
      <p>{t(weeks.length ? 'tickWordsHelp' : 'noHardWords')}</p>
      <div class="panels">
        {weeks.map(([column, all]) => {
          const keys = all.slice(0, MAX_WORDS).map(({ word }) => word.key);
          return (
            <section key={column.assignment.id} class="panel">
              <h3>
                <Tick
                  label={view.titleOf(column)}
                  isOn={keys.every((key) => ticked.includes(key))}
                  onChange={(isOn) => tick(keys, isOn)}
                />
                <small>{view.day(column.time)}</small>
              </h3>
              {all.slice(0, MAX_WORDS).map((facts) => {
                const { word, missed, played } = facts;
                return (
                  <label key={word.key} class="tick">
                    <input
                      type="checkbox"
                      checked={ticked.includes(word.key)}
                      onChange={({ target }) => tick([word.key], (target as HTMLInputElement).checked)}
                    />
                    <span>
                      <b>
                        <WordText word={word} />
                      </b>{' '}
                      {commonMisspellings(facts)}
                    </span>
                    <small>
                      {!missed ? (
                        <Sign view={view} mark="helped" />
                      ) : (
                        !person && t('missedBy', { missed, played })
                      )}
                    </small>
                  </label>
                );
              })}
            </section>
          );
        })}
      </div>
      <p hidden={weeks.length === choices.weeks.length}>
        <Button label={t('showAll')} onPress={() => stay({ showsAll: true })} />
      </p>
    </div>
  );
}
