// What is made from the activities on screen: the preview, and their links or code.
import { assign, setup } from 'xstate';
import { actionsFor, shownActivities, task, type Read } from '../actors';
import { isPage } from '../class-page/plan';
import { pageVersion } from '../class-page/published';
import { messageOfError } from '../failures';
import type { Activity } from '../library/activity';
import { shownRefs } from '../storage/media';
import { isEqual } from '../../merge';
import { destinationOf } from './destinations';
import type { Shown } from './files';

export interface OutputContext {
  activities: Activity[];
  /** What else the output depends on: the settings' addresses, and the version of each class page. */
  inputs: string;
  /** Paper needs only the links, for their QR codes. */
  isForPaper?: boolean;
  /** By the activity's id. One that is out of date is taken away at once. */
  shown: Record<string, Shown | undefined>;
  previewed?: Activity;
  /** Counts the times that pictures or recordings have come from storage. */
  mediaLoads: number;
}

export type OutputEvent = { type: 'CHANGED' | 'OUTDATED' };

const action = actionsFor<OutputContext, OutputEvent>();

/** Without the fields that pupils do not get. */
const publishedPart = ({ handouts, lastHandout, address, group, plan, ...rest }: Activity): object => rest;

async function make(read: Read): Promise<OutputContext['shown']> {
  const { services, settings } = read('page');
  const { activities, isForPaper, shown: known } = read('output');
  const shown = { ...known };
  for (const activity of activities) {
    if (isForPaper && destinationOf(activity).output !== 'link') continue;
    shown[activity.id] ??= await services
      .shownFor(activity, read('library').activities, settings)
      .catch((error: unknown) => ({ error: messageOfError(error) }));
  }
  return shown;
}

export const outputMachine = setup({
  types: {} as { context: OutputContext; events: OutputEvent },
  actors: {
    loadMedia: task(async (read) => {
      const { media } = read('page').services;
      const wanted = [...new Set(read('output').activities.flatMap(shownRefs))].filter(
        (ref) => !media.get(ref),
      );
      return (await media.load(wanted)).length < wanted.length;
    }),
    make: task(make),
  },
  // The preview of a long list would hold up the next key.
  delays: { pause: ({ context }) => 250 + context.activities[0].rows.length / 2 },
  actions: {
    compare: action((before, { assign, send, read }) => {
      const { settings, display } = read('page');
      const activities = shownActivities(read);
      const versions = activities.filter(isPage).map((page) => pageVersion(page, read('library').activities));
      const inputs = JSON.stringify([settings.playerAddress, settings.scriptFolder, versions]);
      const now = { activities, inputs, isForPaper: display.screen === 'paper' };
      if (Object.entries(now).every(([name, value]) => isEqual(value, before[name as keyof typeof now])))
        return;
      const current = activities.filter(
        (one) =>
          inputs === before.inputs &&
          before.activities.some(
            (old) => old.id === one.id && isEqual(publishedPart(old), publishedPart(one)),
          ),
      );
      assign({
        ...now,
        shown: Object.fromEntries(current.map(({ id }) => [id, before.shown[id]])),
      });
      send('output', { type: 'OUTDATED' });
      send('planner', { type: 'CHANGED' });
    }),
  },
}).createMachine({
  id: 'output',
  description: 'The preview, and the links or code of the activities on screen.',
  context: { activities: [], inputs: '', shown: {}, mediaLoads: 0 },
  on: { CHANGED: { actions: 'compare' }, OUTDATED: '.loadingMedia' },
  initial: 'made',
  states: {
    made: { description: 'All is up to date.' },
    loadingMedia: {
      description: 'Their pictures and recordings come from storage.',
      invoke: {
        src: 'loadMedia',
        onDone: {
          target: 'waiting',
          actions: assign({ mediaLoads: ({ context, event }) => context.mediaLoads + Number(event.output) }),
        },
      },
    },
    waiting: { description: 'A further change may follow.', after: { pause: 'making' } },
    making: {
      description: 'The links or the code are packed.',
      invoke: {
        src: 'make',
        onDone: {
          target: 'made',
          actions: assign(({ context, event }) => ({
            shown: event.output,
            previewed: context.activities[0],
          })),
        },
      },
    },
  },
});
