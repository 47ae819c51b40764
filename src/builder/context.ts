// What the page's own machine holds, and what it is sent.
import type { TeacherMessage } from '../locales/teacher';
import type { Viewpoint } from './class-page/machine';
import type { Page } from './class-page/plan';
import type { DropReader } from './drops/read-drop';
import type { Activities, Activity } from './library/activity';
import type { BridgeEvent } from './markbook/bridge';
import type { Place } from './markbook/place';
import type { Packed, Shown } from './output/files';
import type { Settings } from './storage/database';
import type { Stores } from './storage/unsaved';

/** What the actors need from the browser. */
export interface Services extends Stores, DropReader {
  languages: readonly string[];
  /** `library` has a class page's lists. */
  shownFor: (activity: Activity, library: Activities, settings: Settings) => Promise<Shown>;
  packFiles: (
    activities: Activity[],
    library: Activities,
    settings: Settings,
    pupils: Record<string, string>,
  ) => Promise<Packed>;
  previewOf: (page: Page, library: Activities, viewpoint: Viewpoint) => Promise<string>;
  download: (name: string, content: string | Uint8Array | Blob) => void;
  /** Tells other tabs, and asks the browser to keep the library for good. */
  afterSave: () => void;
}

export type Sheet = 'worksheet' | 'key' | 'test' | 'home' | 'cards';

/** What the page shows, apart from the library itself. None of it is stored. */
export interface Display {
  screen: 'edit' | 'paper' | 'markbook' | 'library';
  page: number;
  /** The table shows its further fields. */
  showsMore: boolean;
  /** The rows that had a note when the teacher asked to see only those. They stay while being mended. */
  onlyRows?: string[];
  showsOptions: boolean;
  showsQr: boolean;
  sheets: Sheet[];
  /** The ids of the activities on paper. By default, the open one. */
  printed?: string[];
  place: Place;
  /** The markbook's tables are drawn whole, and not a page at a time. */
  isPrinting?: boolean;
  search: string;
  selected: string[];
  showsBin: boolean;
  /** The class pages whose lists the library shows. */
  unfolded: string[];
  /** A new object moves the focus to that control. */
  focus?: { selector: string };
}

export interface Status {
  messages: TeacherMessage[];
  isError?: boolean;
  offersUndo?: boolean;
}

export interface PageContext {
  services: Services;
  settings: Settings;
  display: Display;
  status?: Status;
  isSaving: boolean;
}

export type PageEvent =
  | { type: 'SET'; settings: Settings }
  | { type: 'SHOW'; display: Partial<Display> }
  /** With no status, the line is emptied. */
  | { type: 'TELL'; status?: Status }
  /** The library has a new step of Undo. */
  | { type: 'STEP_ADDED' }
  | { type: 'SAVING'; isSaving: boolean }
  | BridgeEvent;

export const telling = (messages: TeacherMessage[], isError = false): PageEvent => ({
  type: 'TELL',
  status: { messages, isError },
});

/** Several activities are shown in the library, selected, and one in the editor. */
export const showing = (ids: string[]): PageEvent => ({
  type: 'SHOW',
  display:
    ids.length > 1 ? { screen: 'library', selected: ids, search: '', showsBin: false } : { screen: 'edit' },
});
