import { assign, setup } from 'xstate';
import type { Report, ScormSession } from '../../scorm/session';
import type { Environment } from '../environment';

/** Open edX creates its API only after the game's frame has started to load. */
const SEARCH_MS = 5000;
const POLL_MS = 100;

export interface PlatformInput {
  environment: Environment;
  /** Of several games on a page, the first that connects is graded for as long as it is in the page. */
  owner: { isConnected: boolean };
}

export interface PlatformContext extends PlatformInput {
  session?: ScormSession;
}

export type PlatformEvent =
  | { type: 'CONNECT' | 'RETRY' | 'FINISH' }
  | ({ type: 'REPORT' } & Report)
  | { type: 'WRITTEN_ELSEWHERE'; key: string };

/** The learning platform, as one game sees it. */
export const platformMachine = setup({
  types: {} as { context: PlatformContext; events: PlatformEvent; input: PlatformInput },
  delays: { searchTime: SEARCH_MS, pollTime: POLL_MS },
  guards: {
    isFound: ({ context }) => !!context.session,
    isGraded: ({ context: { session, owner } }) => session!.isGrading && session!.owner === owner,
    hasFailed: ({ context }) => context.session!.hasFailed,
    isSameAttempt: ({ context, event }) => 'key' in event && event.key === context.session!.attemptKey,
    isOver: ({ context }) => !context.session!.isGrading,
  },
  actions: {
    find: assign({ session: ({ context }) => context.environment.findPlatform() ?? undefined }),
    claim: assign(({ context: { session, owner } }) => {
      if (!session!.owner?.isConnected) session!.owner = owner;
      return {};
    }),
    report: assign(({ context, event }) => {
      context.session!.report(event as Report);
      return {};
    }),
    tellOtherTabs: ({ context }) => context.environment.announceWrite(context.session!.attemptKey),
    supersede: assign(({ context }) => {
      context.session!.supersede();
      return {};
    }),
    resend: ({ context }) => context.session!.send(),
    finish: ({ context }) => context.session!.finish(),
  },
}).createMachine({
  id: 'platform',
  description: 'Finds the learning platform, and sends it the graded game.',
  context: ({ input }) => input,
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
        RETRY: { guard: 'hasFailed', actions: 'resend' },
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
          entry: 'tellOtherTabs',
          always: { guard: 'isOver', target: 'practice' },
          on: {
            REPORT: [{ guard: 'isGraded', actions: 'report' }, { target: 'practice' }],
            WRITTEN_ELSEWHERE: { guard: 'isSameAttempt', target: 'superseded', actions: 'supersede' },
          },
        },
        superseded: { description: 'The attempt goes on in a newer tab, which this one must not overwrite.' },
        finished: { description: 'The visit is over.' },
      },
    },
  },
});
