// Turns the actors' snapshots into the plain data and handlers that the screens draw.
import type { Actor, AnyActorRef, AnyMachineSnapshot } from 'xstate';
import type { MarkbookContext } from '../markbook/machine';
import {
  languageOf,
  openActivity,
  readerOf,
  shownActivities,
  type ActorName,
  type BuilderEvent,
} from './actors';
import { viewpointOf, type PlannerContext, type Viewpoint } from './class-page/machine';
import type { Page } from './class-page/plan';
import type { Display, PageContext } from './context';
import { dateLocale } from './dates';
import type { DropsContext } from './drops/machine';
import type { Edit } from './editor/edits';
import type { EditorContext } from './editor/machine';
import type { Activity } from './library/activity';
import type { LibraryContext } from './library/machine';
import type { builderMachine } from './machine';
import type { OutputContext } from './output/machine';
import type { RecorderContext } from './recorder/machine';
import type { StorageContext } from './storage/machine';
import { translator, type Translate } from './translate';
import { reviewRows, type Review } from './words/review';
import { findRow } from './words/row-edits';

export type Builder = Actor<typeof builderMachine>;

/** All that the page shows of the actors. It is drawn again only when one of these has changed. */
export interface PageState
  extends
    Pick<PageContext, 'display' | 'settings' | 'status'>,
    LibraryContext,
    Pick<EditorContext, 'pasteSource'>,
    Pick<DropsContext, 'question' | 'progress'>,
    RecorderContext,
    Pick<PlannerContext, 'chosen' | 'pagePreview' | 'planDialog'>,
    Pick<OutputContext, 'previewed' | 'mediaLoads'>,
    Pick<MarkbookContext, 'book' | 'intake' | 'classLists'>,
    Pick<StorageContext, 'persistence' | 'hasFailed' | 'unreadable'> {
  activity: Activity;
  outputs: OutputContext['shown'];
  isBusy: boolean;
  isListening: boolean;
}

export interface View extends PageState, Pick<EditorContext, 'typed'> {
  t: Translate;
  lang: string;
  shownActivities: Activity[];
  review: Review;
  /** The locale for dates. */
  dateLang: () => string;
  viewpointOf: (page: Page) => Viewpoint;
  /** The id of the row that is being recorded. */
  recordedRow?: string;
  recordedMedium?: string;
  /** The data address of one of the library's pictures or recordings. */
  addressOf: (ref: string) => string | undefined;
  send: (event: BuilderEvent) => void;
  edit: (edit: Edit, ids?: string[]) => void;
  show: (display: Partial<Display>) => void;
}

export interface ViewProps {
  view: View;
}

export function stateOf(builder: Builder): PageState {
  const read = readerOf(builder.system);
  const snapshotOf = (name: ActorName): AnyMachineSnapshot =>
    (builder.system.get(name) as AnyActorRef).getSnapshot() as AnyMachineSnapshot;
  const [{ display, settings, status }, { question, progress }] = [read('page'), read('drops')];
  const [{ shown, previewed, mediaLoads }, { book, intake, classLists }] = [read('output'), read('markbook')];
  const { persistence, hasFailed, unreadable } = read('storage');
  const { chosen, pagePreview, planDialog } = read('planner');
  const isWaiting = builder.getSnapshot().matches({ ready: 'waiting' });
  return {
    ...read('library'),
    ...{ display, settings, question, progress, previewed, mediaLoads, book, intake, classLists },
    ...{ persistence, hasFailed, unreadable, chosen, pagePreview, planDialog },
    status: isWaiting ? undefined : status,
    activity: openActivity(read),
    pasteSource: read('editor').pasteSource,
    target: read('recorder').target,
    outputs: shown,
    isBusy:
      isWaiting ||
      (['library', 'drops', 'downloads'] as const).some((name) => snapshotOf(name).hasTag('busy')),
    isListening: snapshotOf('recorder').hasTag('listening'),
  };
}

export function connect(builder: Builder): View {
  const [read, shown] = [readerOf(builder.system), stateOf(builder)];
  const { activity, target } = shown;
  const lang = languageOf(read('page'));
  const send: View['send'] = (event) => builder.send(event);
  return {
    ...shown,
    t: translator(lang),
    lang,
    typed: read('editor').typed,
    shownActivities: shownActivities(read),
    review: reviewRows(activity.rows),
    dateLang: () => dateLocale(lang, read('page').services.languages),
    viewpointOf: (page) => viewpointOf(page, read, shown.chosen),
    recordedMedium: target?.medium,
    recordedRow: target?.activity.id === activity.id ? findRow(activity.rows, target.row)?.id : undefined,
    addressOf: (ref) => read('page').services.media.address(ref),
    send,
    edit: (edit, ids) => send({ type: 'EDIT', edit, ids }),
    show: (display) => send({ type: 'SHOW', display }),
  };
}

/** Whether closing the page now would lose something. It is asked after `PAGE_LEAVING`. */
export function wouldLoseWork(builder: Builder): boolean {
  const read = readerOf(builder.system);
  if (!builder.getSnapshot().matches('ready')) return false;
  const { hasFailed, isAtRisk } = read('storage');
  return hasFailed || !!isAtRisk || read('drops').queue.length > 0 || !!read('recorder').target;
}
