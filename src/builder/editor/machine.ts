// The open activity. It turns what the teacher does to it into changes for the library.
import { assign, setup } from 'xstate';
import type { Entry } from '../../lists/entry';
import { msg } from '../../locales/teacher';
import { actionsFor, languageOf, openActivity, type Effects } from '../actors';
import { isPage } from '../class-page/plan';
import { telling } from '../context';
import {
  activityLike,
  blankActivity,
  languageOptions,
  liveActivities,
  newId,
  type Activity,
} from '../library/activity';
import { nextTitle } from '../library/titles';
import { isEqual } from '../../merge';
import type { Opened } from '../storage/opening';
import { placeFiles } from '../words/placing';
import { isEditedByHand } from '../words/row-edits';
import { applyEdit, type Edit } from './edits';

export interface Typed {
  row: string;
  cell: keyof Entry;
  value: string;
}

export interface EditorContext {
  openId: string;
  /** Stands for an activity that is open and not yet in the library. It enters at its first change. */
  blank: Activity;
  /** The source that the paste box stands for, until a row is changed by hand. */
  pasteSource: string;
  /** A cell's text that the library has not had yet, with its activity's id and size. */
  typed?: Typed & { id: string; rows: number };
}

export type EditorEvent =
  | ({ type: 'TYPE' } & Typed)
  /** Changes the open activity, or those with these ids. */
  | { type: 'EDIT'; edit: Edit; ids?: string[] }
  | { type: 'OPEN'; id: string; selector?: string }
  /** `like` is the id of the activity whose options it takes. */
  | { type: 'NEW'; like?: string }
  /** `isFork`: the open words have moved to `openId`. `emptied`: Undo has taken back that activity's first change. */
  | { type: 'LIBRARY_CHANGED'; openId?: string; isFork?: boolean; emptied?: Activity }
  | { type: 'FLUSH' | 'FIELD_LEFT' | 'ROW_CHANGED' | 'LANGUAGE_CHANGED' };

/** A class page has no words and no purpose of its own. */
const PAGE_EDITS: Edit['type'][] = ['field', 'form'];

type Do = Effects<EditorContext>;

const action = actionsFor<EditorContext, EditorEvent>();

function edit({ blank }: EditorContext, { assign, send, read }: Do, wanted: Edit, ids: string[]): void {
  const results = ids
    .flatMap((id) => read('library').activities[id] ?? (id === blank.id ? blank : []))
    .filter((activity) => !isPage(activity) || PAGE_EDITS.includes(wanted.type))
    .map((activity) => applyEdit(activity, wanted));
  if (!results.length || (!read('library').activities[ids[0]] && isEqual(results[0].activity, blank))) return;
  const [{ label, key, isTold }] = results;
  if ('row' in wanted || wanted.type === 'swap') assign({ pasteSource: newId() });
  send('library', {
    type: 'CHANGE',
    changes: Object.fromEntries(results.map(({ activity }) => [activity.id, activity])),
    label,
    key: key && `${key} ${ids.join()}`,
    messages: isTold || ids.length > 1 ? [label] : [],
  });
}

function flush(editor: EditorContext, effects: Do): void {
  const { id, row, cell, value } = editor.typed!;
  effects.assign({ typed: undefined });
  edit(editor, effects, { type: 'cell', row, cell, value }, [id]);
}

/** Opens the wanted activity. Where that is deleted, the open one stays, or else another takes its place. */
function open(editor: EditorContext, { assign, send, read }: Do, wanted: string, isFork = false): void {
  const { activities } = read('library');
  const isThere = (id: string): boolean =>
    id in activities ? !activities[id].isDeleted : id === editor.blank.id;
  const found = [wanted, editor.openId].find(isThere) ?? liveActivities(activities).at(-1)?.id;
  const blank = found ? editor.blank : blankActivity(languageOf(read('page')), openActivity(read));
  const openId = found ?? blank.id;
  const isOther = openId !== editor.openId;
  // Reading the box's text again would take back what was done to its rows, in this tab or another.
  const keepsPaste = (!isOther || isFork) && !isEditedByHand(activities[openId] ?? blank, editor.pasteSource);
  assign({ openId, blank, pasteSource: keepsPaste ? editor.pasteSource : newId() });
  if (isOther)
    send('page', {
      type: 'SHOW',
      display: { page: 0, onlyRows: undefined, showsQr: false },
    });
  if (openId in activities && openId !== read('page').settings.lastOpen)
    send('page', { type: 'SET', settings: { lastOpen: openId } });
  send('output', { type: 'CHANGED' });
}

export const editorMachine = setup({
  types: {} as { context: EditorContext; events: EditorEvent; input: Opened },
  // A longer list takes longer to check and save, so it waits for a surer pause.
  delays: { pause: ({ context }) => 500 + (context.typed?.rows ?? 0) / 5 },
  actions: {
    start: action((_, { send }) => send('output', { type: 'CHANGED' })),
    hold: action<'TYPE'>((editor, effects, { row, cell, value }) => {
      const { typed, openId: id } = editor;
      if (typed && (typed.row !== row || typed.cell !== cell)) flush(editor, effects);
      const { rows, sources } = openActivity(effects.read);
      effects.assign({ typed: { id, row, cell, value, rows: rows.length } });
      // The paste box shrinks as it is emptied. Any later, that would move the table under the next click.
      if (sources.some((source) => source.id === editor.pasteSource))
        effects.assign({ pasteSource: newId() });
    }),
    flush: action(flush),
    edit: action<'EDIT'>((editor, effects, event) =>
      edit(editor, effects, event.edit, event.ids ?? [editor.openId]),
    ),
    // A waiting picture goes to a typed word only now, since “cat” may be the start of “caterpillar”.
    leaveField: action(({ openId: id }, { send, read }) => {
      const placed = placeFiles(openActivity(read));
      if (placed !== openActivity(read))
        send('library', {
          type: 'CHANGE',
          changes: { [id]: placed },
          isCause: ({ key, after }) => !!key && id in after,
        });
      send('library', { type: 'END_STEP' });
    }),
    open: action<'OPEN'>((editor, effects, { id, selector = '[aria-current]' }) => {
      open(editor, effects, id);
      effects.send('page', { type: 'SHOW', display: { screen: 'edit', focus: { selector } } });
    }),
    openNew: action<'NEW'>((editor, effects, { like }) => {
      const { send, read } = effects;
      const model = read('library').activities[like!] as Activity | undefined;
      // Pressed twice, it would count on from a title that was never used.
      if (like && !model) return;
      const blank = model
        ? {
            ...activityLike(model),
            title: nextTitle(
              model.title,
              liveActivities(read('library').activities).map(({ title }) => title),
            ),
          }
        : blankActivity(languageOf(read('page')), openActivity(read));
      open({ ...editor, blank }, effects, blank.id);
      send('page', { type: 'SHOW', display: { screen: 'edit', focus: { selector: '#paste' } } });
      send('page', model ? telling([msg('madeLike')]) : { type: 'TELL' });
    }),
    follow: action<'LIBRARY_CHANGED'>((editor, effects, { openId = editor.openId, isFork, emptied }) => {
      const blank =
        emptied && emptied.id !== editor.blank.id ? { ...activityLike(emptied), id: openId } : editor.blank;
      open({ ...editor, blank }, effects, openId, isFork);
      if (isFork && editor.typed) effects.assign({ typed: { ...editor.typed, id: openId } });
    }),
    // An activity that is still untouched follows the builder into another language.
    translateBlank: action(({ blank }, { assign, read }) =>
      assign({
        blank: { ...blank, options: { ...blank.options, ...languageOptions(languageOf(read('page'))) } },
      }),
    ),
  },
}).createMachine({
  id: 'editor',
  description: 'The open activity.',
  context: ({ input: { openId, blank } }) => ({ openId: openId ?? blank.id, blank, pasteSource: newId() }),
  entry: 'start',
  on: {
    TYPE: { target: '.typing', actions: 'hold' },
    EDIT: { actions: 'edit' },
    FIELD_LEFT: { actions: 'leaveField' },
    OPEN: { actions: 'open' },
    NEW: { actions: 'openNew' },
    LIBRARY_CHANGED: { actions: 'follow' },
    ROW_CHANGED: { actions: assign({ pasteSource: () => newId() }) },
    LANGUAGE_CHANGED: { actions: 'translateBlank' },
  },
  initial: 'idle',
  states: {
    idle: { description: 'The library has all that is on screen.' },
    typing: {
      description: 'A cell’s text is held until a pause or the next command, so that a key costs no work.',
      after: { pause: { target: 'idle', actions: 'flush' } },
      on: { FLUSH: { target: 'idle', actions: 'flush' } },
    },
  },
});
