import { h, type VNode } from '@stencil/core';
import { changesOf, show } from './describe';
import { eventLabel, stateLabel } from './internals';
import type { NumberedStep, Subject } from './subject';

interface LogProps {
  subject: Subject;
  filter: string;
  showsAnswers: boolean;
  onFilter: (filter: string) => void;
  /** Given for a history that can be rewound. */
  onGoTo?: (position: number) => void;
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

/** A host's event may carry a whole snapshot, which would fill the log. */
const clipped = (text: string): string => (text.length > 400 ? `${text.slice(0, 400)}…` : text);

/** A step never changes, so it is described once, and again only when answers are shown or hidden. */
const described = new WeakMap<NumberedStep, Entry>();

function entryOf(step: NumberedStep, showsAnswers: boolean): Entry {
  if (described.get(step)?.showsAnswers !== showsAnswers) {
    const { type, ...payload } = step.event;
    const head =
      eventLabel(type) + (Object.keys(payload).length ? ` ${clipped(show(payload, showsAnswers))}` : '');
    const move = `${stateLabel(step.before)} → ${stateLabel(step.after)}`;
    const [ignored, changes] = [step.ignored && `Ignored: ${step.ignored}`, changesOf(step, showsAnswers)];
    const searched = [head, move, ignored, ...changes].join(' ').toLowerCase();
    described.set(step, { number: step.number, head, move, ignored, changes, searched, showsAnswers });
  }
  return described.get(step)!;
}

/** Scrolls the log, and not the page, to the step that the game shows, or to the last before it that the filter leaves. */
export function revealPosition(log: Element): void {
  const entry = log.querySelector('li:not(.later)');
  if (!entry) return;
  const [view, box] = [log.getBoundingClientRect(), entry.getBoundingClientRect()];
  if (box.top < view.top || box.bottom > view.bottom)
    log.scrollTop += box.top - view.top - Math.max(0, (view.height - box.height) / 2);
}

export function Log({ subject, filter, showsAnswers, onFilter, onGoTo }: LogProps): VNode {
  const { log, position } = subject;
  const wanted = filter.trim().toLowerCase();
  const steps = log.around(position);
  const entries = steps
    .map((step) => entryOf(step, showsAnswers))
    .filter(({ searched }) => searched.includes(wanted))
    .reverse();
  const [first, last] = [steps[0]?.number, steps.at(-1)?.number];
  const numberOf = (number: number): VNode =>
    onGoTo ? (
      <button type="button" aria-label={`Go to step ${number}`} onClick={() => onGoTo(number)}>
        {String(number)}
      </button>
    ) : (
      <span>{number}</span>
    );
  return (
    <div key="history" class="history">
      <div class="row">
        <input
          class="grow"
          type="search"
          aria-label="Filter the log"
          placeholder="Filter the log"
          value={filter}
          onInput={({ target }) => onFilter((target as HTMLInputElement).value)}
        />
        {steps.length < log.count && <span>{`${first}–${last} of ${log.count}`}</span>}
      </div>
      <ol part="log" class="log" aria-label="Events, newest first" tabindex="0">
        {entries.map(({ number, head, move, ignored, changes }) => (
          <li
            key={number}
            part="entry"
            class={{ ignored: !!ignored, later: number > position }}
            aria-current={number === position ? 'step' : undefined}
          >
            {numberOf(number)}
            <div>
              <b>{head}</b> <p>{move}</p> {ignored && <p class="why">{ignored}</p>}
              {changes.map((change) => (
                <p class="change">{` ${change}`}</p>
              ))}
            </div>
          </li>
        ))}
        {onGoTo && first === 1 && (
          <li key="start" aria-current={position ? undefined : 'step'}>
            {numberOf(0)}
            <b>The start</b>
          </li>
        )}
      </ol>
    </div>
  );
}
