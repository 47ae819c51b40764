import type { AnyEventObject, SnapshotFrom } from 'xstate';
import type { Failure } from '../../core/game';
import type { savedGameMachine } from '../../host/saving/machine';
import type { scoresMachine } from '../../host/scores/machine';
import type { Panel, SessionContext, SessionEvent } from '../../host/session/context';
import type { Message } from '../../locales/translate';
import type { Translator } from '../../locales/translator';
import type { ViewProps } from '../../ui/screen';
import type { CommonTexts } from '../../ui/texts';

export type AnyViewProps = ViewProps<AnyEventObject, Record<string, unknown>>;

/** What a handler can use besides sending an event. */
export interface Effects {
  element: HTMLElement;
  announce: (text: string) => void;
}

/** What the view of a running session is made from. */
export interface ViewSource<Texts = CommonTexts> extends Translator<Texts>, Effects {
  session: SessionContext;
  isInspected: boolean;
  scores: SnapshotFrom<typeof scoresMachine>;
  savedGame: SnapshotFrom<typeof savedGameMachine>;
  /** Gives the snapshot of one of the host's actors. */
  snapshotOf: <Snapshot>(actor: string) => Snapshot;
  /** Sends an event to the session. */
  send: (event: SessionEvent) => void;
  /** Gives a handler that sends an event to another of the host's actors. */
  sending: (actor: string, event: AnyEventObject) => () => void;
  /** Gives a handler that opens a panel or, with none, closes it. */
  showing: (panel?: Panel) => () => void;
  /** Lines that modules add to a copied result. */
  reportLines: string[];
}

type T = ViewSource['t'];

export const say = (t: T, { key, values }: Message): string => t(key as never, values);

export const failureText = (t: T, { reason, takes }: Failure): string =>
  say(t, { ...reason, values: { ...reason.values, takes: takes ? say(t, takes) : '' } });
