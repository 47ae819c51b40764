import { fromCallback, type AnyEventObject, type CallbackActorLogic } from 'xstate';

/** How long a store may take before the player is told. A later answer still counts. */
export const STORE_TIMEOUT_MS = 5000;
const MAX_RETRIES = 3;

/** What a retrying actor tells its parent. `TROUBLE` may still be followed by either of the others. */
export type Progress<Output> = { type: 'DONE'; output: Output } | { type: 'TROUBLE' } | { type: 'GAVE_UP' };

/** An actor that asks a store, and asks again after a failure or a long silence, with ever longer pauses. */
export const retrying = <Input>(
  work: (input: Input) => Promise<unknown>,
): CallbackActorLogic<AnyEventObject, Input> =>
  fromCallback<AnyEventObject, Input>(({ input, sendBack }) => {
    let timer: ReturnType<typeof setTimeout>;
    /** The number of the try that is waited for. */
    let current = 0;
    function wait(milliseconds: number, next: () => void): void {
      clearTimeout(timer);
      timer = setTimeout(next, milliseconds);
    }
    function attempt(): void {
      const own = current;
      function fail(): void {
        if (own !== current) return;
        if (++current <= MAX_RETRIES) wait(500 * 2 ** current, attempt);
        sendBack({ type: current > MAX_RETRIES ? 'GAVE_UP' : 'TROUBLE' });
      }
      wait(STORE_TIMEOUT_MS, () => {
        wait(2 * STORE_TIMEOUT_MS, fail);
        sendBack({ type: 'TROUBLE' });
      });
      work(input).then((output) => own === current && sendBack({ type: 'DONE', output }), fail);
    }
    attempt();
    return () => {
      current = -1;
      clearTimeout(timer);
    };
  });
