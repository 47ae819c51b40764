import { h, type VNode } from '@stencil/core';
import type { AnyEventObject, Snapshot } from 'xstate';
import { Button } from '../ui/button';
import { acceptedEvents, eventLabel } from './internals';
import type { Subject } from './subject';

/** Does something that the user asked for, and shows why where it fails. */
export type Attempt = (work: () => unknown) => void;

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
  attempt: Attempt;
}

export function Drive({ subject, snapshot, driving, attempt }: DriveProps): VNode {
  const accepted = acceptedEvents(snapshot);
  const types = accepted.length ? accepted : ['*'];
  const type = types.find((other) => other === driving.type) ?? types[0];
  const payload = (): string => driving.payloads.get(type) ?? JSON.stringify(subject.example(type));
  const send = (): void => attempt(() => subject.send(eventFrom(type, payload())));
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
        onBlur={() => driving.payloads.get(type) === '' && attempt(() => driving.payloads.delete(type))}
        onKeyDown={({ key }) => key === 'Enter' && send()}
      />
      <Button label="Send" variant="primary" onPress={send} />
    </div>
  );
}
