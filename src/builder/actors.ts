// How the builder's actors meet. Each changes only its own context. It may read the others', and send them events.
import { enqueueActions, fromPromise, type AnyActorRef, type PromiseActorLogic } from 'xstate';
import type { MarkbookContext, MarkbookEvent } from '../markbook/machine';
import type { PlannerContext, PlannerEvent } from './class-page/machine';
import type { PageContext, PageEvent } from './context';
import type { DropsContext, DropsEvent } from './drops/machine';
import type { EditorContext, EditorEvent } from './editor/machine';
import type { Activity } from './library/activity';
import type { LibraryContext, LibraryEvent } from './library/machine';
import type { Along } from './markbook/bridge';
import type { DownloadEvent } from './output/downloads';
import type { OutputContext, OutputEvent } from './output/machine';
import type { RecorderContext, RecorderEvent } from './recorder/machine';
import type { StorageContext, StorageEvent } from './storage/machine';
import { chooseLanguage } from './translate';

interface Actors {
  page: [PageContext, PageEvent];
  library: [LibraryContext, LibraryEvent];
  editor: [EditorContext, EditorEvent];
  planner: [PlannerContext, PlannerEvent];
  drops: [DropsContext, DropsEvent];
  recorder: [RecorderContext, RecorderEvent];
  output: [OutputContext, OutputEvent];
  downloads: [object, DownloadEvent];
  markbook: [MarkbookContext, MarkbookEvent<Along>];
  storage: [StorageContext, StorageEvent];
}

export type ActorName = keyof Actors;
export type BuilderEvent = Actors[ActorName][1];

/** Gives an actor's context. */
export type Read = <Name extends ActorName>(name: Name) => Actors[Name][0];

/** What an action may do. Changes and events take effect in order, once it has returned. */
export interface Effects<Context> {
  assign: (change: Partial<Context>) => void;
  send: <Name extends ActorName>(to: Name, event: Actors[Name][1]) => void;
  read: Read;
}

export const readerOf =
  (system: AnyActorRef['system']): Read =>
  (name) =>
    ((system.get(name) as AnyActorRef).getSnapshot() as { context: never }).context;

type Action<Context extends object, Event extends BuilderEvent> = ReturnType<
  typeof enqueueActions<Context, Event, undefined, Event, never, never, never, never, never>
>;

/** Gives the function that makes an actor's actions. `Seen` is the type of the event that one handles, or that event. */
export const actionsFor =
  <Context extends object, Event extends BuilderEvent>() =>
  <Seen extends Event['type'] | object>(
    decide: (
      context: Context,
      effects: Effects<Context>,
      event: Seen extends string ? Event & { type: Seen } : Seen,
    ) => void,
  ): Action<Context, Event> =>
    enqueueActions(({ context, event, enqueue, system }) =>
      decide(
        context,
        {
          assign: (change) => enqueue.assign(() => change),
          send: (to, message) => enqueue.sendTo(system.get(to) as AnyActorRef, message),
          read: readerOf(system),
        },
        event as never,
      ),
    );

/** Work that takes time. */
export const task = <Output, Input = undefined>(
  work: (read: Read, input: Input) => Promise<Output>,
): PromiseActorLogic<Output, Input> => fromPromise(({ system, input }) => work(readerOf(system), input));

export const languageOf = ({ settings, services }: Pick<PageContext, 'settings' | 'services'>): string =>
  chooseLanguage([settings.language, ...services.languages]);

export const openActivity = (read: Read): Activity =>
  read('library').activities[read('editor').openId] ?? read('editor').blank;

/** The activities whose sheets or table are on screen. */
export function shownActivities(read: Read): Activity[] {
  const { screen, printed } = read('page').display;
  const chosen = screen === 'paper' && printed?.flatMap((id) => read('library').activities[id] ?? []);
  return chosen && chosen.length ? chosen : [openActivity(read)];
}
