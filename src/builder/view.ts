// Turns the machine's snapshot into the plain data and handlers that the screens draw.
import type { SnapshotFrom } from 'xstate';
import { languageOf, openDraft, shownDrafts, type BuilderEvent, type Context, type Display } from './context';
import type { Edit } from './edits';
import type { Draft } from './library/draft';
import type { builderMachine } from './machine';
import { translator, type Translate } from './translate';
import { reviewRows, type Review } from './words/review';

export interface View extends Pick<
  Context,
  | 'drafts'
  | 'display'
  | 'settings'
  | 'history'
  | 'status'
  | 'question'
  | 'keeping'
  | 'hasFailed'
  | 'pasting'
  | 'output'
  | 'intake'
> {
  t: Translate;
  lang: string;
  draft: Draft;
  shownDrafts: Draft[];
  review: Review;
  unreadable: number;
  isBusy: boolean;
  /** The row that is being recorded. */
  recording?: { row: string; isListening: boolean };
  /** The data address of one of the library's pictures or recordings. */
  addressOf: (ref: string) => string | undefined;
  send: (event: BuilderEvent) => void;
  edit: (edit: Edit, ids?: string[]) => void;
  show: (display: Partial<Display>) => void;
}

export interface ViewProps {
  view: View;
}

export function connect(snapshot: SnapshotFrom<typeof builderMachine>, send: View['send']): View {
  const { context } = snapshot;
  const { drafts, display, settings, history, status, question, keeping, hasFailed, pasting, output } =
    context;
  const [draft, lang] = [openDraft(context), languageOf(context)];
  return {
    ...{ drafts, display, settings, history, status, question, keeping, hasFailed, pasting, output },
    intake: context.intake,
    t: translator(lang),
    lang,
    draft,
    shownDrafts: shownDrafts(context),
    review: reviewRows(draft.rows),
    unreadable: context.unreadable.length,
    isBusy: snapshot.hasTag('busy'),
    recording: snapshot.matches({ ready: { microphone: 'on' } })
      ? {
          row: context.recording!.row,
          isListening: snapshot.matches({ ready: { microphone: { on: 'listening' } } }),
        }
      : undefined,
    addressOf: (ref) => context.services.media.address(ref),
    send,
    edit: (edit, ids) => send({ type: 'EDIT', edit, ids }),
    show: (change) => send({ type: 'SHOW', display: change }),
  };
}
