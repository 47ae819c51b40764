// The open class page: its plan, the dialogs about it, and its preview for one group on one day.
import { groupChoices } from '../../class-page/page';
import { assign, setup } from 'xstate';
import { msg, type TeacherMessage } from '../../locales/teacher';
import { actionsFor, languageOf, openActivity, task, type Effects, type Read } from '../actors';
import { messageOfError } from '../failures';
import { byId, nameOf } from '../library/activity';
import { translator } from '../translate';
import { newCalendar, today } from './calendar';
import { applyPlanEdit, type PlanEdit } from './edits';
import { slotsOf } from './parts';
import { pageOf, splitForPage, withLists } from './placing';
import { groupsOf, isPage, type Page } from './plan';
import { pageVersion, unplayable } from './published';

/** Whose page the preview shows, and when. */
export interface Viewpoint {
  group: string;
  today: string;
}

export interface PlannerContext {
  pageId?: string;
  /** What the teacher has chosen of the viewpoint. */
  chosen: Partial<Viewpoint>;
  /** What the preview is of: the page's version, and the viewpoint. */
  subject: string;
  pagePreview?: { html?: string; error?: TeacherMessage };
  /** The open dialog: about the item with this id, or for adding activities. */
  planDialog?: { item: string } | { search: string };
}

export type PlannerEvent =
  /** Puts these activities on that page, or on a new one. */
  | { type: 'PUT_ON_PAGE'; ids: string[]; pageId?: string }
  | { type: 'PLAN'; edit: PlanEdit }
  /** Text was pasted outside any field. */
  | { type: 'PASTE'; text: string }
  | { type: 'PREVIEW_AS'; viewpoint: Partial<Viewpoint> }
  | { type: 'PLAN_DIALOG'; dialog?: PlannerContext['planDialog'] }
  | { type: 'CHANGED' | 'OUTDATED' | 'CLOSED' };

const action = actionsFor<PlannerContext, PlannerEvent>();

/** By default it is the first group, today, or else the first day on which that group has a week. */
export function viewpointOf(page: Page, read: Read, { group, today: day }: Partial<Viewpoint>): Viewpoint {
  const slots = slotsOf(page, read('library').activities);
  const groups = groupChoices(slots);
  const own = groups.find((one) => one === group) ?? groups[0] ?? '';
  const [first = ''] = slots
    .flatMap((slot) => ((!slot.group || slot.group === own) && slot.opens) || [])
    .sort();
  return { group: own, today: day ?? [first, today()].sort()[1] };
}

function follow(before: PlannerContext, { assign, send, read }: Effects<PlannerContext>): void {
  const page = openActivity(read);
  if (!isPage(page)) return send('planner', { type: 'CLOSED' });
  const isOther = page.id !== before.pageId;
  const chosen = isOther ? {} : before.chosen;
  const subject = JSON.stringify([
    pageVersion(page, read('library').activities),
    viewpointOf(page, read, chosen),
  ]);
  assign({
    pageId: page.id,
    chosen,
    subject,
    ...(isOther && { pagePreview: undefined, planDialog: undefined }),
  });
  if (subject !== before.subject) send('planner', { type: 'OUTDATED' });
}

export const plannerMachine = setup({
  types: {} as { context: PlannerContext; events: PlannerEvent },
  actors: {
    makePreview: task(async (read): Promise<PlannerContext['pagePreview']> => {
      const [{ activities }, { pageId, chosen }] = [read('library'), read('planner')];
      const page = activities[pageId!] as Page;
      const error = unplayable(page, activities);
      if (error) return { error };
      return {
        html: await read('page').services.previewOf(page, activities, viewpointOf(page, read, chosen)),
      };
    }),
  },
  delays: { pause: 250 },
  actions: {
    follow: action(follow),
    choose: action<'PREVIEW_AS'>((planner, effects, { viewpoint }) =>
      follow({ ...planner, chosen: { ...planner.chosen, ...viewpoint } }, effects),
    ),
    edit: action<'PLAN'>((_, { send, read }, { edit }) => {
      const page = openActivity(read);
      if (!isPage(page)) return;
      const { activity, label, key, isTold } = applyPlanEdit(page, edit);
      send('library', {
        type: 'CHANGE',
        changes: byId([activity]),
        label,
        key: key && `${key} ${page.id}`,
        messages: isTold ? [label] : [],
      });
    }),
    dropText: action<'PASTE'>((_, { send, read }, { text }) => {
      if (read('page').display.screen !== 'edit' || read('drops').queue.length) return;
      send('drops', {
        type: 'DROP',
        files: [new File([text], `${openActivity(read).title.trim() || '…'}.txt`)],
      });
    }),
    put: action<'PUT_ON_PAGE'>((_, { send, read }, { ids, pageId }) => {
      const { activities } = read('library');
      const chosen = ids
        .flatMap((id) => activities[id] ?? [])
        .filter((one) => !isPage(one) && !one.isDeleted);
      const old = activities[pageId!];
      if (!chosen.length || (pageId && !isPage(old))) return;
      const { lists, changes } = isPage(old)
        ? splitForPage(chosen, groupsOf(old.plan.items), false)
        : splitForPage(chosen, [], chosen.length === 1);
      const untitled = translator(languageOf(read('page')))('classPage');
      const page = isPage(old)
        ? withLists(old, lists, activities)
        : pageOf(lists, untitled, newCalendar(read('page').services.languages));
      const label = pageId
        ? msg('planListsAdded', { count: lists.length, name: nameOf(page) })
        : msg('planMade');
      send('library', {
        type: 'CHANGE',
        ...{ label, messages: [label], openId: page.id },
        changes: { ...changes, [page.id]: page },
      });
      send('page', { type: 'SHOW', display: { screen: 'edit', selected: [] } });
    }),
  },
}).createMachine({
  id: 'planner',
  description: 'The open class page, and its preview for one group on one day.',
  context: { chosen: {}, subject: '' },
  on: {
    PUT_ON_PAGE: { actions: 'put' },
    CHANGED: { actions: 'follow' },
    OUTDATED: '.open.waiting',
  },
  initial: 'closed',
  states: {
    closed: {
      description: 'The open activity is no class page.',
      entry: assign({ subject: '', pagePreview: undefined, planDialog: undefined }),
    },
    open: {
      description: 'The teacher plans the weeks. Each change goes to the library.',
      on: {
        CLOSED: 'closed',
        PLAN: { actions: 'edit' },
        PASTE: { actions: 'dropText' },
        PREVIEW_AS: { actions: 'choose' },
        PLAN_DIALOG: { actions: assign({ planDialog: ({ event }) => event.dialog }) },
      },
      initial: 'waiting',
      states: {
        waiting: { description: 'A further change may follow.', after: { pause: 'previewing' } },
        previewing: {
          description: 'The page is built as that group would see it on that day.',
          invoke: {
            src: 'makePreview',
            onDone: { target: 'shown', actions: assign({ pagePreview: ({ event }) => event.output }) },
            onError: {
              target: 'shown',
              actions: assign({ pagePreview: ({ event }) => ({ error: messageOfError(event.error) }) }),
            },
          },
        },
        shown: { description: 'The preview is up to date, or says why there is none.' },
      },
    },
  },
});
