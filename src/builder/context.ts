// What the builder's machine holds, and what it is sent.
import type { TeacherMessage } from '../locales/teacher';
import type { Answer, Question } from './drops/question';
import type { Drop, Dropped, DropReader } from './drops/read-drop';
import type { Edit } from './edits';
import type { Command } from './library/commands';
import type { Save, Settings } from './library/database';
import type { Draft } from './library/draft';
import type { Opened, Stores } from './library/opening';
import type { MicrophoneNews } from './media/microphone';
import type { Packed, Shown } from './output/files';
import type { Intake } from './results/intake';
import { chooseLanguage } from './translate';

/** What the machine needs from the browser. */
export interface Services extends Stores, DropReader {
  languages: readonly string[];
  shownFor: (draft: Draft, settings: Settings) => Promise<Shown>;
  packFiles: (drafts: Draft[], settings: Settings) => Promise<Packed>;
  download: (name: string, content: string | Uint8Array | Blob) => void;
  /** Tells other tabs, and asks the browser to keep the library for good. */
  afterSave: () => void;
}

export type Sheet = 'worksheet' | 'key' | 'test' | 'home' | 'cards';

/** What the page shows, apart from the library itself. None of it is stored. */
export interface Display {
  screen: 'edit' | 'paper' | 'results' | 'library';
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
  /** The key of the pupil whose attempts are shown. */
  pupil?: string;
  showsAllWords?: boolean;
  /** The results are drawn whole, and not a page at a time. */
  isPrinting?: boolean;
  search: string;
  selected: string[];
  showsBin: boolean;
  /** A new object moves the focus to that control. */
  focus?: { selector: string };
}

export interface Status {
  messages: TeacherMessage[];
  isError?: boolean;
  offersUndo?: boolean;
}

export interface Context extends Omit<Opened, 'openId'> {
  services: Services;
  tabId: string;
  openId: string;
  /** Stands for an activity that is open and not yet in the library. It enters at its first change. */
  blank: Draft;
  /** The source that the paste box stands for, until a row is changed by hand. */
  pasting: string;
  sending?: Save;
  /** The last save failed. It stays so while the next one is tried. */
  hasFailed: boolean;
  /** Another tab may have changed the library. */
  isOutdated: boolean;
  /** The media that could not be loaded. */
  lostMedia: string[];
  /** The ids of the activities that are being downloaded. */
  wanted: string[];
  drops: Drop[];
  dropped?: Dropped;
  question?: Question;
  intake?: Intake;
  recording?: { draft: Draft; row: string };
  /** The preview and the link or code, and what they were made from. They wait for a pause in typing. */
  output: { draft?: Draft; settings?: Settings; shown?: Shown; error?: TeacherMessage };
  previewed?: Draft;
  display: Display;
  status?: Status;
  /** The status whose time is running. */
  timedStatus?: Status;
}

export type BuilderEvent =
  /** Changes the open activity, or those with these ids. */
  | { type: 'EDIT'; edit: Edit; ids?: string[] }
  /** The teacher has left a field. */
  | { type: 'FIELD_LEFT' }
  | { type: 'ORGANISE'; command: Command; ids: string[] }
  | { type: 'OPEN'; id: string; selector?: string }
  /** `like` is the id of the activity whose options it takes. */
  | { type: 'NEW'; like?: string }
  | { type: 'UNDO' | 'REDO' }
  | { type: 'DROP'; files: Drop['files']; row?: string; isResults?: boolean }
  | { type: 'ANSWER'; answer: Answer }
  | { type: 'CANCEL' }
  | { type: 'RECORD'; row: string }
  | { type: 'STOP' }
  | MicrophoneNews
  | { type: 'DOWNLOAD'; ids: string[] }
  | { type: 'BACK_UP' | 'EXPORT_RESULTS' | 'CLOSE_INTAKE' }
  /** Makes an activity of these words of the open one. `name` is the pupil that it is for. */
  | { type: 'PRACTISE'; words: string[]; name?: string }
  /** A link or code was copied, opened, shown or printed. */
  | { type: 'HANDED_OUT' }
  | { type: 'SET'; settings: Settings }
  | { type: 'SHOW'; display: Partial<Display> }
  | { type: 'TELL'; status?: Status }
  | { type: 'CHANGED_ELSEWHERE' | 'PAGE_LEAVING' | 'RETRY' };

export const openDraft = ({ drafts, openId, blank }: Context): Draft => drafts[openId] ?? blank;

/** The activities whose sheets or table are on screen. */
export function shownDrafts(context: Context): Draft[] {
  const { screen, printed } = context.display;
  const chosen = screen === 'paper' && printed?.flatMap((id) => context.drafts[id] ?? []);
  return chosen && chosen.length ? chosen : [openDraft(context)];
}

export const languageOf = ({ settings, services }: Pick<Context, 'settings' | 'services'>): string =>
  chooseLanguage([settings.language, ...services.languages]);
