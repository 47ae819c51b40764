// How a module adds rules to a game's machine.
import { assign, type AnyEventObject, type AnyStateMachine } from 'xstate';

export interface MachinePart<Context, Event = AnyEventObject> {
  guards?: Record<string, (context: Context, event: Event) => unknown>;
  /** Actions, each as the change that it makes to the context. */
  changes?: Record<string, (context: Context, event: Event, params: never) => object>;
  /** Further transitions, by the name of the state that they leave. */
  on?: Record<string, object>;
}

type Step = { context: never; event: never };

/** Adds the parts' guards and actions to a machine. Its `provide` would build the whole machine a second time. */
export function withParts<Machine extends AnyStateMachine>(
  parts: MachinePart<never, never>[],
  machine: Machine,
): Machine {
  const { guards, actions } = machine.implementations as Record<
    'guards' | 'actions',
    Record<string, unknown>
  >;
  for (const part of parts) {
    for (const [name, test] of Object.entries(part.guards ?? {}))
      guards[name] = ({ context, event }: Step) => !!test(context, event);
    for (const [name, change] of Object.entries(part.changes ?? {}))
      actions[name] = assign((step, params) =>
        change(step.context as never, step.event as never, params as never),
      );
  }
  return machine;
}

export const transitionsOf = (parts: MachinePart<never, never>[], state: string): object =>
  Object.assign({}, ...parts.map(({ on }) => on?.[state])) as object;

/** Makes a value at the first call, and gives the same one from then on. */
export function once<Value>(make: () => Value): () => Value {
  let value: Value;
  return () => (value ??= make());
}
