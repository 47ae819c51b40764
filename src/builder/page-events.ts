// The builder is the whole page, so these listeners last as long as it does.
import { watchTabs } from '../browser/tabs';
import { hasCode } from '../markbook/intake/senders';
import { readResults } from '../results/find';
import type { BuilderEvent } from './actors';
import { droppedFiles } from './drops/folders';
import { linkIn } from './drops/links';
import { isUnsavedKey } from './storage/unsaved';
import { LIBRARY_NEWS } from './services';

const hasFiles = ({ dataTransfer }: DragEvent): boolean => !!dataTransfer?.types.includes('Files');

/** A link that is dragged into a field is text for that field. */
const hasLink = ({ dataTransfer, target }: DragEvent): boolean =>
  !!dataTransfer?.types.includes('text/uri-list') && !(target as Element).matches?.('input, textarea');

const rowAt = ({ target }: Event): string | undefined =>
  (target as Element).closest?.<HTMLElement>('[data-row]')?.dataset.row;

/** A class page's code is no word, even where it has no result or is cut short. */
function holdsCodes(text: string): boolean {
  if (!hasCode(text)) return false;
  const { results, problems } = readResults(text);
  return results.length > 0 || problems.some(({ code }) => code === 'no-results' || code === 'cut-short');
}

export function watchPage(send: (event: BuilderEvent) => void, wouldLoseWork: () => boolean): void {
  watchTabs((news) => {
    if (news.type === 'PAGE_LEAVING') send(news);
    // A phone may end a hidden page with no further event.
    if (news.type === 'PAGE_HIDDEN') send({ type: 'FIELD_LEFT' });
    if (
      news.type === 'PAGE_SHOWN' ||
      ('key' in news && (news.key === LIBRARY_NEWS || isUnsavedKey(news.key)))
    )
      send({ type: 'CHANGED_ELSEWHERE' });
  });
  // Two windows on one file may not hear each other.
  addEventListener('focus', () => send({ type: 'CHANGED_ELSEWHERE' }));
  // eslint-disable-next-line compat/apis -- iOS never asks before leaving, and has nothing in its place.
  addEventListener('beforeunload', (event) => {
    send({ type: 'PAGE_LEAVING' });
    if (wouldLoseWork()) event.preventDefault();
  });
  addEventListener('change', () => send({ type: 'FIELD_LEFT' }));
  // A double click on a button that then goes away must not choose the option that slides under the pointer.
  let wasButton = false;
  addEventListener(
    'click',
    (event) => {
      const target = event.target as Element;
      if (event.detail === 1) wasButton = !!target.closest('button');
      else if (event.detail && wasButton && target.closest('label')) event.preventDefault();
    },
    true,
  );
  addEventListener('beforeprint', () => send({ type: 'SHOW', display: { isPrinting: true } }));
  addEventListener('afterprint', () => send({ type: 'SHOW', display: { isPrinting: false } }));

  // A class page's preview is a frame, which would take a drop for itself.
  addEventListener('dragenter', () => document.body.classList.add('dragging'));
  addEventListener('pointermove', () => document.body.classList.toggle('dragging', false));
  addEventListener('dragover', (event) => (hasFiles(event) || hasLink(event)) && event.preventDefault());
  addEventListener('drop', (event) => {
    if (hasLink(event) && !hasFiles(event)) {
      event.preventDefault();
      const link = event.dataTransfer!.getData('text/uri-list');
      if (linkIn(link)) send({ type: 'DROP', files: [new File([link], '')], isResults: false });
    }
    if (!hasFiles(event)) return;
    event.preventDefault();
    const names = Array.from(event.dataTransfer!.files, ({ name }) => name);
    send({ type: 'DROP', files: droppedFiles(event.dataTransfer!), names, row: rowAt(event) });
  });
  // Word and Excel put a picture of the copied text beside it, so a paste with text is text.
  addEventListener('paste', (event) => {
    const { files, types } = event.clipboardData!;
    const text = event.clipboardData!.getData('text/plain');
    const isInResults = (event.target as Element).id === 'codes';
    if (text && (isInResults || holdsCodes(text))) {
      event.preventDefault();
      return send({ type: 'DROP', files: [new File([text], '')], isResults: true });
    }
    if (linkIn(text) && !(event.target as Element).matches?.('input, .words textarea')) {
      event.preventDefault();
      return send({ type: 'DROP', files: [new File([text], '')], isResults: false });
    }
    if (text && !(event.target as Element).matches?.('input, textarea')) send({ type: 'PASTE', text });
    if (!files.length || types.includes('text/plain')) return;
    event.preventDefault();
    send({ type: 'DROP', files: Array.from(files), row: rowAt(event) });
  });

  addEventListener('keydown', (event) => {
    const key = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.slice(3).toLowerCase();
    const hasOwnUndo = (event.target as Element).closest?.('[data-own-undo], dialog');
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !/^[zy]$/.test(key) || hasOwnUndo) return;
    event.preventDefault();
    send({ type: key === 'y' || event.shiftKey ? 'REDO' : 'UNDO' });
  });
}
