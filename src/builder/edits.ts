// Every change to one activity, with the words that tell it and that name it for Undo.
import type { Advice } from '../core/listing';
import type { Entry } from '../lists/entry';
import { msg, type TeacherMessage } from '../locales/teacher';
import type { Choices, Draft, Medium, Source } from './library/draft';
import { withPurpose } from './output/purposes';
import { applyResultsEdit, type ResultsEdit } from './results/changes';
import { addressFrom } from './results/form-link';
import { placeFiles, roomIn, waitingFiles } from './words/placing';
import { packedBytes } from './words/review';
import * as rows from './words/row-edits';

type Field = 'title' | 'group' | 'destination' | 'address' | 'classList' | 'counting';

export type Edit =
  | ResultsEdit
  | { type: 'field'; name: Field; value: string }
  | { type: 'option'; name: string; value: string }
  | { type: 'form'; link: string }
  | { type: 'purpose'; id: string }
  | { type: 'category'; name: string; isMixed: boolean }
  | { type: 'cure'; cure: NonNullable<Advice['cures']>[0][1] }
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
  draft: Draft;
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
  counting: msg('optionsChanged'),
  classList: msg('classListChanged'),
  address: msg('addressChanged'),
};
const OPTIONS_CHANGED = msg('optionsChanged');

export const fullMessage = (name: string): TeacherMessage =>
  msg('fileTooLarge', {
    name,
  });

const withSources = (draft: Draft, change: (source: Source) => Source): Draft => ({
  ...draft,
  sources: draft.sources.map(change),
});

function withOption(draft: Draft, name: string, value: string): Draft {
  const next = { ...draft, options: { ...draft.options, [name]: value } };
  if (name !== 'lang') return next;
  // The language decides how a file that is not Unicode is read.
  return withSources(next, (source) =>
    /^(?!utf)./.test(source.notes?.assumed.encoding ?? '') ? { ...source, isStale: true } : source,
  );
}

function placed(draft: Draft, id: string, row: string): Edited {
  const file = draft.files.find((one) => one.id === id);
  if (file && packedBytes(file.ref) > roomIn(draft))
    return { draft, label: fullMessage(file.name), isTold: true };
  return {
    draft: file ? rows.withFileInRow(draft, file, row) : draft,
    label: msg('filePlaced'),
  };
}

function pasted(draft: Draft, source: string, text: string): Edited {
  const next = rows.withPastedText(draft, source, text);
  const [was, now] = [draft, next].map(({ sources }) => sources.find(({ id }) => id === source)?.text ?? '');
  const [lines, left] = [was.split('\n').filter((line) => line.trim()), new Set(now.split('\n'))];
  if (lines.length > 2 && !draft.lastHandout.length && !lines.some((line) => left.has(line))) {
    const label = msg('wordsReplaced');
    return { draft: next, label, isTold: true };
  }
  // Typing is one step. Pasting or cutting is a step of its own.
  const key = Math.abs(now.length - was.length) === 1 ? 'paste' : undefined;
  return { draft: next, label: msg('pastedListChanged'), key };
}

export function applyEdit(draft: Draft, edit: Edit): Edited {
  const told = (next: Draft, label: TeacherMessage): Edited => ({ draft: next, label, isTold: true });
  const number = 'row' in edit ? draft.rows.findIndex(({ id }) => id === edit.row) + 1 : 0;
  switch (edit.type) {
    case 'field': {
      const key = edit.name === 'destination' || edit.name === 'counting' ? undefined : edit.name;
      return { draft: { ...draft, [edit.name]: edit.value }, label: FIELD_LABELS[edit.name], key };
    }
    case 'option':
      return {
        draft: withOption(draft, edit.name, edit.value),
        label: OPTIONS_CHANGED,
        key: `option ${edit.name}`,
      };
    case 'form': {
      const next = withOption(draft, 'hand-in', addressFrom(edit.link).address ?? '');
      return { draft: { ...next, form: edit.link }, label: FIELD_LABELS.address, key: 'form' };
    }
    case 'purpose':
      return { draft: withPurpose(draft, edit.id), label: OPTIONS_CHANGED };
    case 'category':
      return {
        draft: { ...withOption(draft, 'category', edit.name), mixesCategories: edit.isMixed },
        label: OPTIONS_CHANGED,
      };
    case 'cure': {
      const { cure } = edit;
      const change =
        cure === 'mixCategories' ? { mixesCategories: true } : { options: { ...draft.options, ...cure } };
      return { draft: { ...draft, ...change }, label: OPTIONS_CHANGED };
    }
    case 'paste':
      return pasted(draft, edit.source, edit.text);
    case 'reread':
      return {
        draft: withSources(draft, (source) =>
          source.id === edit.source
            ? { ...source, choices: { ...source.choices, ...edit.choices }, isStale: true }
            : source,
        ),
        label: msg('listReread'),
      };
    case 'removeSource': {
      const next = rows.withoutRows(draft, ({ source }) => source === edit.source);
      const sources = next.sources.filter(({ id }) => id !== edit.source);
      return told({ ...next, sources }, msg('wordsRemoved'));
    }
    case 'cell': {
      const value = edit.cell === 'also' ? edit.value.split(';') : edit.value;
      return {
        draft: rows.withCells(draft, edit.row, { [edit.cell]: value }),
        label: msg('rowChanged', { number }),
        key: `${edit.cell} ${edit.row}`,
      };
    }
    case 'pasteInCell':
      return told(rows.withPastedLines(draft, edit.row, edit.cell, edit.text), msg('linesBecameRows'));
    case 'addRow':
      return {
        draft: { ...draft, rows: [...draft.rows, { id: edit.row, answer: '' }] },
        label: msg('rowAdded'),
      };
    case 'removeRow':
      return told(
        rows.withoutRows(draft, ({ id }) => id === edit.row),
        msg('rowRemoved', { number }),
      );
    case 'removeMedium':
      return told(
        rows.withoutMedium(draft, edit.row, edit.medium),
        edit.medium === 'image' ? msg('pictureRemoved') : msg('recordingRemoved'),
      );
    case 'placeFile':
      return placed(draft, edit.file, edit.row);
    case 'rowsForFiles': {
      const files = waitingFiles(draft).filter(({ id }) => edit.files.includes(id));
      return told(placeFiles(rows.withRowsFor(draft, files)), msg('filesBecameRows'));
    }
    case 'removeFiles':
      return told(
        { ...draft, files: draft.files.filter(({ id }) => !edit.files.includes(id)) },
        msg('filesRemoved', { count: edit.files.length }),
      );
    case 'swap':
      return told(rows.withSwappedCells(draft), msg('columnsSwapped'));
    case 'clear':
      return told({ ...draft, rows: [], sources: [], files: [], pictureSize: 0 }, msg('listCleared'));
    default:
      return applyResultsEdit(draft, edit);
  }
}
