import type { SnapshotFrom } from 'xstate';
import type { Tune } from '../../browser/sound';
import type { Failure } from '../../core/game';
import type { HostContext, HostMachineEvent } from '../../host/context';
import type { hostMachine } from '../../host/machine';
import type { Message } from '../../locales/translate';
import type { Translator } from '../../locales/translator';
import type { CommonTexts } from '../../ui/texts';

export type HostSnapshot = SnapshotFrom<typeof hostMachine>;

/** What the frame's view is made from. */
export interface ViewSource extends Translator<CommonTexts> {
  context: HostContext;
  send: (event: HostMachineEvent) => void;
  /** What a handler can do besides sending an event. */
  effects: {
    announce: (text: string) => void;
    play: (tune: Tune) => void;
    /** Returns false where the browser refuses. */
    print: (text: string, dir: string) => boolean;
    /** The text of the `slot="title"` child. */
    title: () => string | null | undefined;
  };
}

type T = ViewSource['t'];

export const say = (t: T, { key, values }: Message): string => t(key as never, values);

export const failureText = (t: T, { reason, takes }: Failure): string =>
  say(t, { ...reason, values: { ...reason.values, takes: takes ? say(t, takes) : '' } });
