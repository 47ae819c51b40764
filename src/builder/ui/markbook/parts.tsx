// The small parts that several of the markbook's pages have.
import { h, type VNode } from '@stencil/core';
import type { TeacherKey } from '../../../locales/teacher';
import type { Counting } from '../../../markbook/book';
import type { Mark, Outcome, Word } from '../../../markbook/marking/attempts';
import type { Person } from '../../../markbook/people/identify';
import { classIdsOf } from '../../../markbook/reports/table';
import { signOf } from '../../markbook/wording';
import type { MarkbookProps, MarkbookView } from '../../markbook/view';
import { Button, Select, type Choice } from '../controls';

export const MARK_NAMES: Record<Mark, TeacherKey> = {
  right: 'right',
  helped: 'rightWithHelp',
  missed: 'missed',
  learning: 'beingLearned',
};

export const countingChoices = ({ t }: MarkbookView): [Counting, string][] => [
  ['first', t('firstAttempt')],
  ['best', t('bestAttempt')],
  ['latest', t('latestAttempt')],
];

export const markText = ({ t }: MarkbookView, { mark, stars }: Pick<Outcome, 'mark' | 'stars'>): string =>
  stars === undefined ? t(MARK_NAMES[mark]) : t('starsOfThree', { number: stars });

export const Sign = ({ view, ...outcome }: MarkbookProps & Pick<Outcome, 'mark' | 'stars'>): VNode => (
  <b class={`sign ${outcome.mark}`} role="img" aria-label={markText(view, outcome)}>
    {signOf(outcome)}
  </b>
);

/** A clue that was asked for is followed by the word that was shown. */
export const WordText = ({ word: { text, answer, label, isReversed } }: { word: Word }): VNode => (
  <bdi>
    {isReversed ? text : label}
    {isReversed && <small>{` (${answer})`}</small>}
  </bdi>
);

export const Misspellings = ({ texts }: { texts: [text: string, count?: number][] }): VNode => (
  <span class="misspellings">
    {texts.map(([text, count = 1]) => [
      <bdi>
        <s>{text}</s>
        {count > 1 && ` ×${count}`}
      </bdi>,
      ' ',
    ])}
  </span>
);

/** Each keeps its own direction. */
export const factsIn = (facts: (string | false | undefined)[]): VNode[] =>
  facts.filter(Boolean).flatMap((fact, at) => [at ? ' · ' : '', <bdi>{fact}</bdi>]);

export const PupilLink = ({ view, person }: MarkbookProps & { person: Person }): VNode => (
  <Button
    class="link"
    label={view.nameOf(person)}
    onPress={() => view.go({ view: 'pupil', person: person.id })}
  />
);

const MAX_NAMES = 40;

export const Names = ({ view, people }: MarkbookProps & { people: Person[] }): VNode => (
  <p class="names">
    {people.slice(0, MAX_NAMES).map((person) => [<PupilLink view={view} person={person} />, ' '])}
    {people.length > MAX_NAMES && view.t('andOthers', { number: people.length - MAX_NAMES })}
  </p>
);

/** A page's heading, with the way back, and its buttons as children. */
export const Heading = ({ view, title }: MarkbookProps & { title: string }, children: VNode[]): VNode => (
  <header class="row titlebar">
    <Button class="link back" label={view.t('backToMarkbook')} onPress={() => view.go({ view: 'table' })} />
    <h2 tabindex="-1">
      <bdi>{title}</bdi>
    </h2>
    {children}
  </header>
);

/** Each is there only where there is a choice. */
export function ScopeChoice({ view, hasGroups = true }: MarkbookProps & { hasGroups?: boolean }): VNode {
  const { t, book, scope, place, show, classNameOf } = view;
  const ids = classIdsOf(book);
  const groups = view.table.groups.map((group): Choice => [group, group]);
  const choose = (classId: string, group?: string): void =>
    show({ page: 0, place: { ...place, classId, group, ticked: undefined } });
  return (
    <div class="row scope">
      {ids.length > 1 && (
        <Select
          label={t('schoolClass')}
          isBare
          value={scope.classId}
          choices={ids.map((id) => [id, classNameOf(id)])}
          onChange={(id) => choose(id)}
        />
      )}
      {hasGroups && groups.length > 0 && (
        <Select
          label={t('pupilGroup')}
          isBare
          value={scope.group ?? ''}
          choices={[['', t('wholeClass')], ...groups]}
          onChange={(group) => choose(scope.classId, group || undefined)}
        />
      )}
    </div>
  );
}

const MAX_CHOICES = 1000;

/** Everyone that this person could be merged with, or give a result to. The likely ones come first. */
export function othersThan({ people, lang, book, classNameOf }: MarkbookView, person: Person): Choice[] {
  const { compare } = new Intl.Collator(lang, { numeric: true });
  const rank = (one: Person): number =>
    person.candidates.includes(one) ? 0 : one.isStranger ? 3 : one.classId === person.classId ? 1 : 2;
  return [...people.values()]
    .filter((one) => one !== person && !one.isOneResult && !(one.isStranger && one.isLeftOut))
    .sort((a, b) => rank(a) - rank(b) || compare(a.name, b.name))
    .slice(0, MAX_CHOICES)
    .map(({ id, name, classId }) => [
      id,
      book.register.classes.length > 1 || !classId !== !book.register.classes.length
        ? `${name} · ${classNameOf(classId)}`
        : name,
    ]);
}

/** Its `select` keeps what was chosen until the form is sent. */
export const PersonField = ({ label, choices }: { label: string; choices: Choice[] }): VNode => (
  <label class="field">
    <span>{label}</span>
    <select name="person">
      <option value="" />
      {choices.map(([id, name]) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  </label>
);

/** Gives a form's `onSubmit`. */
export const submitting =
  (take: (fields: Record<string, string>) => void) =>
  (event: Event): void => {
    event.preventDefault();
    take(Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Record<string, string>);
  };
