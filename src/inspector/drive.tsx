import { h, type VNode } from '@stencil/core';
import type { AnyEventObject, Snapshot } from 'xstate';
import { Button } from '../ui/button';
import { acceptedEvents, eventLabel } from './internals';
import { tryOut, type Subject } from './subject';

/** Payloads to start from, for the games' events. */
const SAMPLES = new Map<string, object>([
  ['GUESS', { letter: 'E' }],
  ['TYPE', { letter: 'E' }],
  ['NAME', { name: 'Tester' }],
  ['CATEGORY', { name: 'Animals' }],
  ['ADJUST', { team: 0, purse: 'total', amount: 100 }],
  ['THROW', { choice: 'rock' }],
  ['TALLY', { tally: { wins: 0, losses: 0, ties: 0 } }],
]);

export interface Driving {
  type?: string;
  /** What was typed, by event. */
  payloads: Map<string, string>;
}

function eventFrom(type: string, text: string): AnyEventObject {
  let payload: unknown;
  try {
    payload = JSON.parse(text.trim() || '{}');
  } catch {
    // It is refused below, with the rest.
  }
  if (typeof payload !== 'object' || !payload || Array.isArray(payload)) {
    throw new Error('The payload must be a JSON object, such as {"letter": "E"}.');
  }
  // A wildcard stands for many events, so there the payload names one.
  return type.endsWith('*') ? { type: type.replace('*', 'any'), ...payload } : { ...payload, type };
}

interface DriveProps {
  subject: Subject;
  snapshot: Snapshot<unknown>;
  driving: Driving;
  attempt: (work: () => void) => void;
}

export function Drive({ subject, snapshot, driving, attempt }: DriveProps): VNode {
  const accepted = acceptedEvents(snapshot);
  const types = accepted.length ? accepted : ['*'];
  const type = types.find((other) => other === driving.type) ?? types[0];
  const payload = (): string =>
    driving.payloads.get(type) ??
    JSON.stringify(SAMPLES.get(type) ?? (type.endsWith('*') ? { type: 'EVENT' } : {}));
  const send = (): void =>
    attempt(() => {
      const event = eventFrom(type, payload());
      try {
        tryOut(snapshot, event);
      } catch (cause) {
        throw new Error(
          `That payload would crash the machine, so it was not sent: ${(cause as Error).message}`,
          { cause },
        );
      }
      subject.send(event);
    });
  return (
    <div class="row" role="group" aria-label="Drive">
      <select
        aria-label="Event"
        onChange={({ target }) => attempt(() => (driving.type = (target as HTMLSelectElement).value))}
      >
        {types.map((other) => (
          <option key={other} value={other} selected={other === type}>
            {eventLabel(other)}
          </option>
        ))}
      </select>
      <input
        class="grow"
        aria-label="Payload, as JSON"
        value={payload()}
        spellcheck={false}
        onInput={({ target }) =>
          attempt(() => driving.payloads.set(type, (target as HTMLInputElement).value))
        }
        onKeyDown={({ key }) => key === 'Enter' && send()}
      />
      <Button label="Send" variant="primary" onPress={send} />
    </div>
  );
}
