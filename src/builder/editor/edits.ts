// Every change to one activity, with the words that tell it and that name it for Undo.
import type { Advice } from '../../core/listing';
import type { Entry } from '../../lists/entry';
import { msg, type TeacherMessage } from '../../locales/teacher';
import type { Choices, Activity, Medium, Source } from '../library/activity';
import { withPurpose } from '../output/purposes';

import { addressFrom } from '../markbook/form-link';
import { placeFiles, roomIn, waitingFiles } from '../words/placing';
import { packedBytes } from '../words/review';
import * as rows from '../words/row-edits';

type Field = 'title' | 'group' | 'destination' | 'address';

export type Edit =
  | { type: 'field'; name: Field; value: string }
  | { type: 'option'; name: string; value: string }
  | { type: 'form'; link: string }
  | { type: 'purpose'; id: string }
  | { type: 'category'; name: string; isMixed: boolean }
  | { type: 'fix'; fix: NonNullable<Advice['fixes']>[0][1] }
  | { type: 'paste'; source: string; text: string }
  | { type: 'reread'; source: string; choices: Choices }
  | { type: 'removeSource'; source: string }
  | { type: 'cell'; row: string; cell: keyof Entry; value: string }
  | { type: 'pasteInCell'; row: string; cell: keyof Entry; text: string }
  | { type: 'addRow' | 'removeRow'; row: string }
  | { type: 'removeMedium'; row: string; medium: Medium }
  | { type: 'placeFile'; file: string; row: string }
  | { type: 'rowsForFiles' | 'removeFiles'; files: string[] }
  | { type: 'swap' | 'clear' };

export interface Edited {
  activity: Activity;
  label: TeacherMessage;
  /** Edits that follow each other with this key are one step of Undo. */
  key?: string;
  /** It takes something away or changes much, so the page says so and offers Undo. */
  isTold?: boolean;
}

const FIELD_LABELS: Record<Field, TeacherMessage> = {
  title: msg('titleChanged'),
  group: msg('groupChanged'),
  destination: msg('destinationChanged'),

  address: msg('addressChanged'),
};
const OPTIONS_CHANGED = msg('optionsChanged');

const withSources = (activity: Activity, change: (source: Source) => Source): Activity => ({
  ...activity,
  sources: activity.sources.map(change),
});

function withOption(activity: Activity, name: string, value: string): Activity {
  const next = { ...activity, options: { ...activity.options, [name]: value } };
  if (name !== 'lang') return next;
  // The language decides how a file that is not Unicode is read.
  return withSources(next, (source) =>
    /^(?!utf)./.test(source.notes?.assumed.encoding ?? '') ? { ...source, isStale: true } : source,
  );
}

function placed(activity: Activity, id: string, row: string): Edited {
  const file = activity.files.find((one) => one.id === id);
  if (file && packedBytes(file.ref) > roomIn(activity))
    return { activity, label: msg('fileTooLarge', { name: file.name }), isTold: true };
  return {
    activity: file ? rows.withFileInRow(activity, file, row) : activity,
    label: msg('filePlaced'),
  };
}

function pasted(activity: Activity, source: string, text: string): Edited {
  const next = rows.withPastedText(activity, source, text);
  const [was, now] = [activity, next].map(
    ({ sources }) => sources.find(({ id }) => id === source)?.text ?? '',
  );
  const [lines, left] = [was.split('\n').filter((line) => line.trim()), new Set(now.split('\n'))];
  if (lines.length > 2 && !activity.lastHandout.length && !lines.some((line) => left.has(line))) {
    const label = msg('wordsReplaced');
    return { activity: next, label, isTold: true };
  }
  // Typing is one step. Pasting or cutting is a step of its own.
  const key = Math.abs(now.length - was.length) === 1 ? 'paste' : undefined;
  return { activity: next, label: msg('pastedListChanged'), key };
}

export function applyEdit(activity: Activity, edit: Edit): Edited {
  const told = (next: Activity, label: TeacherMessage): Edited => ({ activity: next, label, isTold: true });
  const number = 'row' in edit ? activity.rows.findIndex(({ id }) => id === edit.row) + 1 : 0;
  switch (edit.type) {
    case 'field': {
      const key = edit.name === 'destination' ? undefined : edit.name;
      return { activity: { ...activity, [edit.name]: edit.value }, label: FIELD_LABELS[edit.name], key };
    }
    case 'option':
      return {
        activity: withOption(activity, edit.name, edit.value),
        label: OPTIONS_CHANGED,
        key: `option ${edit.name}`,
      };
    case 'form': {
      const next = withOption(activity, 'hand-in', addressFrom(edit.link).address ?? '');
      return { activity: { ...next, form: edit.link }, label: FIELD_LABELS.address, key: 'form' };
    }
    case 'purpose':
      return { activity: withPurpose(activity, edit.id), label: OPTIONS_CHANGED };
    case 'category':
      return {
        activity: { ...withOption(activity, 'category', edit.name), mixesCategories: edit.isMixed },
        label: OPTIONS_CHANGED,
      };
    case 'fix': {
      const { fix } = edit;
      const change =
        fix === 'mixCategories' ? { mixesCategories: true } : { options: { ...activity.options, ...fix } };
      return { activity: { ...activity, ...change }, label: OPTIONS_CHANGED };
    }
    case 'paste':
      return pasted(activity, edit.source, edit.text);
    case 'reread':
      return {
        activity: withSources(activity, (source) =>
          source.id === edit.source
            ? {
                ...source,
                choices: { ...source.choices, ...edit.choices },
                isTaught: undefined,
                isStale: true,
              }
            : source,
        ),
        label: msg('listReread'),
      };
    case 'removeSource': {
      const next = rows.withoutRows(activity, ({ source }) => source === edit.source);
      const sources = next.sources.filter(({ id }) => id !== edit.source);
      return told({ ...next, sources }, msg('wordsRemoved'));
    }
    case 'cell': {
      const value = edit.cell === 'also' || edit.cell === 'wrong' ? edit.value.split(';') : edit.value;
      return {
        activity: rows.withCells(activity, edit.row, { [edit.cell]: value }),
        label: msg('rowChanged', { number }),
        key: `${edit.cell} ${edit.row}`,
      };
    }
    case 'pasteInCell':
      return told(rows.withPastedLines(activity, edit.row, edit.cell, edit.text), msg('linesBecameRows'));
    case 'addRow':
      return {
        activity: { ...activity, rows: [...activity.rows, { id: edit.row, answer: '' }] },
        label: msg('rowAdded'),
      };
    case 'removeRow':
      return told(
        rows.withoutRows(activity, ({ id }) => id === edit.row),
        msg('rowRemoved', { number }),
      );
    case 'removeMedium':
      return told(
        rows.withoutMedium(activity, edit.row, edit.medium),
        edit.medium === 'image' ? msg('pictureRemoved') : msg('recordingRemoved'),
      );
    case 'placeFile':
      return placed(activity, edit.file, edit.row);
    case 'rowsForFiles': {
      const files = waitingFiles(activity).filter(({ id }) => edit.files.includes(id));
      return told(placeFiles(rows.withRowsFor(activity, files)), msg('filesBecameRows'));
    }
    case 'removeFiles':
      return told(
        { ...activity, files: activity.files.filter(({ id }) => !edit.files.includes(id)) },
        msg('filesRemoved', { count: edit.files.length }),
      );
    case 'swap':
      return told(rows.withSwappedCells(activity), msg('columnsSwapped'));
    case 'clear':
      return told({ ...activity, rows: [], sources: [], files: [], pictureSize: 0 }, msg('listCleared'));
  }
}
