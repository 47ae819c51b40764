import { h, type VNode } from '@stencil/core';
import { changesOf, show } from './describe';
import { eventLabel, stateLabel } from './internals';
import { MAX_STEPS, type NumberedStep, type Subject } from './subject';
import { Timeline } from './timeline';

interface LogProps {
  subject: Subject;
  filter: string;
  showsAnswers: boolean;
  onFilter: (filter: string) => void;
}

interface Entry {
  number: number;
  head: string;
  move: string;
  ignored?: string;
  changes: string[];
  searched: string;
  showsAnswers: boolean;
}

/** A step never changes, so it is described once, and again only when answers are shown or hidden. */
const described = new WeakMap<NumberedStep, Entry>();

function entryOf(step: NumberedStep, showsAnswers: boolean): Entry {
  if (described.get(step)?.showsAnswers !== showsAnswers) {
    const { type, ...payload } = step.event;
    const head = eventLabel(type) + (Object.keys(payload).length ? ` ${show(payload, showsAnswers)}` : '');
    const move = `${stateLabel(step.before)} → ${stateLabel(step.after)}`;
    const [ignored, changes] = [step.ignored && `Ignored: ${step.ignored}`, changesOf(step, showsAnswers)];
    const searched = [head, move, ignored, ...changes].join(' ').toLowerCase();
    described.set(step, { number: step.number, head, move, ignored, changes, searched, showsAnswers });
  }
  return described.get(step)!;
}

export function Log({ subject, filter, showsAnswers, onFilter }: LogProps): VNode {
  const wanted = filter.trim().toLowerCase();
  const entries = subject.log.steps
    .map((step) => entryOf(step, showsAnswers))
    .filter(({ searched }) => searched.includes(wanted))
    .reverse();
  return (
    <div class="history">
      <input
        type="search"
        aria-label="Filter the log"
        placeholder="Filter the log"
        value={filter}
        onInput={({ target }) => onFilter((target as HTMLInputElement).value)}
      />
      <ol part="log" class="log" aria-label={`The last ${MAX_STEPS} events, newest first`} tabindex="0">
        {entries.map(({ number, head, move, ignored, changes }) => (
          <li
            key={number}
            part="entry"
            class={{ ignored: !!ignored, now: number === subject.position, later: number > subject.position }}
          >
            {subject instanceof Timeline ? (
              <button type="button" aria-label={`Go to step ${number}`} onClick={() => subject.goTo(number)}>
                {number}
              </button>
            ) : (
              <span>{number}</span>
            )}
            <div>
              <b>{head}</b> <p>{move}</p> {ignored && <p class="why">{ignored}</p>}
              {changes.map((change) => (
                <p class="change">{` ${change}`}</p>
              ))}
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
