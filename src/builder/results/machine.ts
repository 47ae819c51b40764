// The children's data. A change to it is a step of the library's Undo, which knows only an id for it.
import { assign, setup } from 'xstate';
import { msg } from '../../locales/teacher';
import { MAX_TITLE_LENGTH } from '../../publish/activity';
import { actionsFor, languageOf, openActivity, type Effects } from '../actors';
import { showing } from '../context';
import { byId, newId, type Activities } from '../library/activity';
import type { Change } from '../library/commit';
import { handedOut } from '../library/handouts';
import { joinTitles } from '../library/titles';
import { isEqual, merge } from '../../merge';
import type { Opened } from '../storage/opening';
import { splitRecords, withChanges, type Changes } from '../storage/records';
import { translator } from '../translate';
import { applyResultsEdit, practiceOf, type ResultsEdit } from './changes';
import { takeIn, type Intake } from './intake';
import { pupilDataOf, type AllPupilData, type PupilData } from './pupil-data';
import type { FileResults } from './read-results';

export interface ResultsContext {
  pupilData: AllPupilData;
  /** For Undo, by id. They are never stored. */
  steps: Record<string, [id: string, before: PupilData, after?: PupilData][]>;
  intake?: Intake;
}

export type ResultsEvent =
  | { type: 'EDIT_RESULTS'; edit: ResultsEdit }
  /** Makes an activity of these words of the open one. `name` is the pupil that it is for. */
  | { type: 'PRACTISE'; words: string[]; name?: string }
  /** These two add the children's part to a change, and pass it on to the library. */
  | { type: 'TAKE_IN'; change: Change; files: FileResults[]; restored: AllPupilData }
  | { type: 'ERASE'; change: Change }
  | { type: 'REPLAY'; steps: string[]; isUndo: boolean; binned: string[] }
  /** Another tab's changes have been merged in. */
  | { type: 'STORED'; pupilData: AllPupilData }
  | { type: 'CLOSE_INTAKE' };

const action = actionsFor<ResultsContext, ResultsEvent>();

function commit(
  { pupilData: old, steps }: ResultsContext,
  { assign, send }: Effects<ResultsContext>,
  own: Changes<PupilData>,
  change: Change,
): void {
  const ids = Object.keys(own).filter((id) =>
    own[id] ? !isEqual(own[id], pupilDataOf(old, id)) : id in old,
  );
  const pupilStep = ids.length ? newId() : undefined;
  if (pupilStep) {
    const pupilData = withChanges(old, Object.fromEntries(ids.map((id) => [id, own[id]])));
    assign({
      pupilData,
      steps: { ...steps, [pupilStep]: ids.map((id) => [id, pupilDataOf(old, id), own[id]]) },
    });
    send('storage', { type: 'SAVE', pupilData });
  }
  send('library', { type: 'CHANGE', ...change, pupilStep });
}

export const resultsMachine = setup({
  types: {} as { context: ResultsContext; events: ResultsEvent; input: Opened },
  guards: { hasIntake: ({ context }) => !!context.intake, hasNoIntake: ({ context }) => !context.intake },
  actions: {
    edit: action<'EDIT_RESULTS'>((context, effects, { edit }) => {
      const activity = openActivity(effects.read);
      const { data, label, key } = applyResultsEdit(pupilDataOf(context.pupilData, activity.id), edit);
      // The list is noted, so that the codes outlast its next edit.
      const changes = byId([edit.type === 'addCodes' ? handedOut(activity) : activity]);
      const told = key ? { key: `${key} ${activity.id}` } : { messages: [label] };
      commit(context, effects, { [activity.id]: data }, { changes, label, ...told });
      // It may name children too.
      if (edit.type === 'removeResults') effects.assign({ intake: undefined });
    }),
    practise: action<'PRACTISE'>((context, effects, { words, name }) => {
      const [activity, t] = [openActivity(effects.read), translator(languageOf(effects.read('page')))];
      const made = practiceOf(
        activity,
        words,
        joinTitles(activity.title, t('practiceTitle')).slice(0, MAX_TITLE_LENGTH),
      );
      const data = pupilDataOf(context.pupilData, activity.id);
      const own = name ? { [activity.id]: { ...data, practice: { ...data.practice, [made.id]: name } } } : {};
      const label = msg('activitiesAdded', { count: 1 });
      commit(context, effects, own, { changes: byId([made]), label, messages: [label], openId: made.id });
      effects.send('page', showing([made.id]));
    }),
    takeIn: action<'TAKE_IN'>((context, effects, { change, files, restored }) => {
      const { openId } = effects.read('editor');
      const activities: Activities = withChanges(effects.read('library').activities, change.changes);
      const taken = takeIn(
        files,
        context.intake?.strays ?? [],
        activities,
        { ...context.pupilData, ...restored },
        openId,
      );
      const { added } = taken.intake;
      const count = added.reduce((sum, [, some]) => sum + some, 0);
      const messages = [...(change.messages ?? []), ...(count ? [msg('resultsAdded', { count })] : [])];
      const [fullest] = [...added].sort(
        (a, b) => Number(b[0] === openId) - Number(a[0] === openId) || b[1] - a[1],
      );
      commit(
        context,
        effects,
        { ...restored, ...taken.pupilData },
        {
          ...change,
          changes: { ...change.changes, ...taken.activities },
          label: messages[0] ?? msg('filesDropped'),
          messages,
          openId: fullest?.[0] ?? change.openId,
        },
      );
      if (!files.length && !added.length) return;
      effects.assign({ intake: taken.intake });
      effects.send('page', { type: 'SHOW', display: { screen: 'results' } });
    }),
    erase: action<'ERASE'>((context, effects, { change }) => {
      const own = Object.entries(context.pupilData).map(([id, data]): [string, PupilData | undefined] => {
        const practice = Object.entries(data.practice).filter(([made]) => !(made in change.changes));
        return [id, id in change.changes ? undefined : { ...data, practice: Object.fromEntries(practice) }];
      });
      commit(context, effects, Object.fromEntries(own), change);
    }),
    replay: action<'REPLAY'>(
      ({ pupilData: old, steps: all }, { assign, send, read }, { steps, isUndo, binned }) => {
        let pupilData = old;
        for (const [id, before, after] of (isUndo ? [...steps].reverse() : steps).flatMap(
          (step) => all[step],
        )) {
          const [from, to] = isUndo ? [after, before] : [before, after];
          const now = from ? pupilDataOf(pupilData, id) : pupilData[id];
          const next =
            id in read('library').activities ? merge<PupilData | undefined>(from, now, to) : undefined;
          if (!binned.includes(id)) pupilData = withChanges(pupilData, { [id]: next });
        }
        assign({ pupilData });
        send('storage', { type: 'SAVE', pupilData });
      },
    ),
  },
}).createMachine({
  id: 'results',
  description: 'The children’s results and names.',
  context: ({ input }) => ({ pupilData: splitRecords(input.records).pupilData, steps: {} }),
  on: {
    EDIT_RESULTS: { actions: 'edit' },
    PRACTISE: { actions: 'practise' },
    TAKE_IN: { actions: 'takeIn' },
    ERASE: { actions: 'erase' },
    REPLAY: { actions: 'replay' },
    STORED: { actions: assign({ pupilData: ({ event }) => event.pupilData }) },
  },
  initial: 'idle',
  states: {
    idle: {
      description: 'No results have just come in.',
      always: { guard: 'hasIntake', target: 'reporting' },
    },
    reporting: {
      description: 'What came of the last results shows. Codes of unknown activities wait for the next drop.',
      always: { guard: 'hasNoIntake', target: 'idle' },
      on: { CLOSE_INTAKE: { actions: assign({ intake: undefined }) } },
    },
  },
});
