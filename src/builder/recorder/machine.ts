// Records the teacher's voice for one word, or for its sentence.
import { sendTo, setup } from 'xstate';
import { msg } from '../../locales/teacher';
import { actionsFor, openActivity } from '../actors';
import { telling } from '../context';
import type { Activity, Row } from '../library/activity';
import { microphone, type MicrophoneNews } from './microphone';
import { MAX_SECONDS } from './recordings';
import type { Forked } from '../library/machine';

export type Sound = 'audio' | 'sentenceAudio';

export interface RecorderContext {
  /** The word, and its activity, as they were when the microphone was pressed. */
  target?: { activity: Activity; row: Row; medium: Sound };
}

export type RecorderEvent =
  { type: 'RECORD'; row: string; medium?: Sound } | { type: 'STOP' } | MicrophoneNews | Forked;

const action = actionsFor<RecorderContext, RecorderEvent>();

export const recorderMachine = setup({
  types: {} as { context: RecorderContext; events: RecorderEvent },
  actors: { microphone },
  delays: { longest: (MAX_SECONDS / 2) * 1000 },
  actions: {
    setTarget: action<'RECORD'>((_, { assign, read }, event) => {
      const activity = openActivity(read);
      const row = activity.rows.find(({ id }) => id === event.row) ?? { id: event.row, answer: '' };
      assign({ target: { activity, row, medium: event.medium ?? 'audio' } });
    }),
    followFork: action<'FORKED'>(({ target }, { assign }, { id, activity }) => {
      if (target!.activity.id === id) assign({ target: { ...target!, activity } });
    }),
    forget: action((_, { assign }) => assign({ target: undefined })),
    // A recording takes the same way as a sound file that is dropped on its row.
    deliver: action<'RECORDED'>(({ target }, { send }, { sound }) => {
      const name = `${target!.row.answer.trim() || '?'}${target!.medium === 'audio' ? '' : ' - sentence'}.wav`;
      const file = new File([sound], name, { type: 'audio/wav' });
      send('drops', { type: 'DROP', files: [file], target });
    }),
    report: action((_, { send }) => send('page', telling([msg('noMicrophone')], true))),
  },
}).createMachine({
  id: 'recorder',
  description: 'Records the teacher’s voice for one word, or for its sentence.',
  context: {},
  initial: 'off',
  states: {
    off: {
      description: 'The microphone is let go.',
      entry: 'forget',
      on: { RECORD: { target: 'on', actions: 'setTarget' } },
    },
    on: {
      description: 'The microphone is held.',
      invoke: { id: 'microphone', src: 'microphone' },
      on: {
        FORKED: { actions: 'followFork' },
        RECORDED: { target: 'off', actions: 'deliver' },
        MICROPHONE_FAILED: { target: 'off', actions: 'report' },
      },
      initial: 'starting',
      states: {
        starting: {
          description: 'The browser may ask for permission.',
          on: { LISTENING: 'listening', STOP: '#recorder.off' },
        },
        listening: {
          description: 'The teacher speaks.',
          tags: 'listening',
          after: { longest: 'stopping' },
          on: { STOP: 'stopping' },
        },
        stopping: { description: 'The sound is collected.', entry: sendTo('microphone', { type: 'STOP' }) },
      },
    },
  },
});
