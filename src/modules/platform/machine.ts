import { assign, setup } from 'xstate';
import type { TabNews } from '../../browser/tabs';
import type { ModuleInput, SessionNews } from '../../host/module';
import { scormSession, type Report, type ScormSession } from '../../scorm/session';
import { reportOf } from './account';

/** Open edX creates its API only after the game's frame has started to load. */
const SEARCH_MS = 5000;
const POLL_MS = 100;
/** Typed letters wait at most so long for a commit. */
const CHECK_MS = 15_000;

export interface PlatformContext extends ModuleInput {
  visit?: ScormSession;
}

export type PlatformEvent =
  | { type: 'CONNECT' | 'SEND' | 'FINISH' }
  | SessionNews
  | TabNews
  /** A class page makes its own reports. */
  | { type: 'SESSION'; report: Report };

/** The visit is shared by every game on the page, and changes in place. The `assign` has the guards looked at again. */
const onVisit = (
  act: (visit: ScormSession, context: PlatformContext, event: PlatformEvent) => unknown,
): never =>
  assign(({ context, event }: { context: PlatformContext; event: PlatformEvent }) => {
    if (context.visit) act(context.visit, context, event);
    return {};
  }) as never;

/** The learning platform, as one game sees it. */
export const platformMachine = setup({
  types: {} as { context: PlatformContext; events: PlatformEvent; input: ModuleInput },
  delays: {
    searchTime: SEARCH_MS,
    pollTime: POLL_MS,
    checkTime: ({ context }) => Math.min(CHECK_MS, context.visit!.freshFor),
  },
  guards: {
    isFound: ({ context }) => !!context.visit,
    isGraded: ({ context: { visit, owner } }) => visit!.isGrading && visit!.owner === owner,
    isOver: ({ context: { visit, owner } }) => !visit!.isGrading || visit!.owner !== owner,
    isStale: ({ context }) => !context.visit!.freshFor,
    hasFailed: ({ context }) => context.visit!.hasFailed,
    isSameAttempt: ({ context, event }) => 'key' in event && event.key === context.visit!.attemptKey,
  },
  actions: {
    find: assign({ visit: ({ context }) => scormSession(context.environment.window) ?? undefined }),
    // Of several games on a page, the first that connects is graded for as long as it is in the page.
    claim: onVisit((visit, { owner }) => visit.owner?.isConnected || (visit.owner = owner)),
    report: onVisit((visit, { environment }, event) => {
      const report = 'report' in event ? event.report : reportOf(visit, event as SessionNews);
      if (report && visit.report(report)) environment.announceWrite(visit.attemptKey);
    }),
    hide: onVisit((visit, _, { type }) => visit.setHidden(type === 'PAGE_HIDDEN')),
    supersede: onVisit((visit) => visit.supersede()),
    sendUnsent: onVisit((visit) => visit.sendUnsent()),
    resend: onVisit((visit) => visit.send()),
    sendAnyway: onVisit((visit) => visit.send(true)),
    finish: onVisit((visit) => visit.finish()),
  },
}).createMachine({
  id: 'platform',
  description: 'Finds the learning platform, and sends it the graded game.',
  context: ({ input: { environment, owner } }) => ({ environment, owner }),
  initial: 'unused',
  states: {
    unused: { description: 'No platform is wanted.', on: { CONNECT: 'searching' } },
    searching: {
      description: 'The platform’s API may appear a little late.',
      always: { guard: 'isFound', target: 'connected' },
      after: { searchTime: 'absent' },
      initial: 'polling',
      states: {
        polling: {
          description: 'The frames above are searched.',
          entry: 'find',
          after: { pollTime: { target: 'polling', reenter: true } },
        },
      },
    },
    absent: {
      description: 'There is no platform, so no grade is sent.',
      always: { guard: 'isFound', target: 'connected' },
      on: { CONNECT: { actions: 'find' } },
    },
    connected: {
      description: 'The platform is listening.',
      entry: 'claim',
      on: {
        CONNECT: { target: 'connected', reenter: true },
        SEND: { guard: 'hasFailed', actions: 'sendAnyway' },
        BACK_ONLINE: { guard: 'hasFailed', actions: 'resend' },
        WRITTEN_ELSEWHERE: { guard: 'isSameAttempt', actions: 'supersede' },
      },
      initial: 'practice',
      states: {
        practice: {
          description: 'Nothing that is played now is sent.',
          always: { guard: 'isGraded', target: 'grading' },
          on: { FINISH: { target: 'finished', actions: 'finish' } },
        },
        grading: {
          description: 'The attempt’s first game is sent as it is played.',
          always: [
            { guard: 'isOver', target: 'practice' },
            { guard: 'isStale', target: 'stale' },
          ],
          after: { checkTime: { target: 'grading', reenter: true, actions: 'sendUnsent' } },
          on: {
            SESSION: { actions: 'report' },
            PAGE_HIDDEN: { actions: 'hide' },
            PAGE_SHOWN: { actions: 'hide' },
          },
        },
        stale: {
          description: 'Another tab or device may have gone on, so the activity must be launched afresh.',
        },
        finished: { description: 'The visit is over.' },
      },
    },
  },
});
