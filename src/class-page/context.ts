import type { SnapshotFrom } from 'xstate';
import type { TabNews } from '../browser/tabs';
import type { Environment } from '../host/environment';
import type { SessionNews } from '../host/module';
import type { Table } from '../locales/translate';
import type { platformMachine } from '../modules/platform/machine';
import type { Report, ScormSession } from '../scorm/session';
import type { FrameView } from '../ui/frame';
import type { CodeProblem } from './code';
import type { Keeper } from './keeper';
import type { PackedActivity, PackedPage } from './page';
import type { Turn } from './progress';
import type { Standing } from './standing';
import type { PageSource } from './view';

/** The module for learning platforms. */
export interface Platform {
  logic: typeof platformMachine;
  keeperOf: (environment: Environment, visit: ScormSession, send: (report: Report) => void) => Keeper;
  addToFrame: (view: FrameView, source: PageSource) => void;
  texts: Table;
  styles: string;
}

/** It is here once its script has run, which only a zip has. */
export const platforms: Platform[] = [];

/** An activity that is about to be played, with its words. */
export interface Chosen {
  activity: PackedActivity;
  phrases?: string;
}

/** How a game reaches its page. */
export interface PageLink {
  page: () => ClassPageContext;
  send: (event: ClassPageEvent) => void;
}

/** What the machine needs from the page around it. The unit tests pass their own. */
export interface PageInput {
  page: PackedPage;
  environment: Environment;
  platform?: Platform;
  /** Whether the browser's storage will be there at the next visit. */
  storageLasts: boolean;
  /** Resolves with the game once its scripts have run, and it may be shown. */
  prepare: (chosen: Chosen, storage: string) => Promise<object>;
  /** Shows the game until the returned function is called. */
  show: (game: object, link: PageLink) => () => void;
}

export interface ClassPageContext extends PageInput, Standing {
  keeper: Keeper;
  /** Present where a learning platform keeps the progress. */
  visit?: ScormSession;
  /** What is stored for her is damaged, or from a newer version. */
  isUnreadable?: boolean;
  /** Who was here before Not you? was pressed. */
  lastPlayer?: string;
  chosen?: Chosen;
  game?: object;
  /** The percent of the test in play, where she has done it before. */
  firstTry?: number;
  /** The key of a text that says how the last press went. */
  status?:
    | CodeProblem
    | 'restored'
    | 'nameNeeded'
    | 'codeCopied'
    | 'codeSelected'
    | 'codeSaved'
    | 'allHandedIn'
    | 'noTestInPreview';
  /** Her code is to have what she handed in before, too. */
  hasEverything?: boolean;
  /** She has played since she last kept her code. */
  hasUntakenWork?: boolean;
  /** The first screen is showing, so what lies below it may be drawn too. */
  isPainted?: boolean;
}

export type ClassPageEvent =
  | { type: 'NAME'; name: string }
  | { type: 'GROUP'; group: string }
  | ({ type: 'OPEN' } & Chosen)
  | { type: 'RESTORE'; source: string | Blob }
  // She keeps a code that she has copied or saved, but not one that only went into a form.
  | { type: 'CODE_TAKEN'; status?: ClassPageContext['status']; isKept?: boolean }
  | { type: 'NOT_YOU' | 'CHANGE_GROUP' | 'BACK' | 'RETRY' | 'REMOVE_UNREADABLE' | 'PAINTED' }
  | { type: 'SHOW_CODE' | 'EVERYTHING' | 'SENT' | 'ENTER_CODE' }
  // From the game, with the turns of a lesson that are new.
  | { type: 'STEP'; news: SessionNews; turns: Turn[] }
  | { type: 'PLATFORM_CHANGED'; platform: SnapshotFrom<typeof platformMachine> }
  | TabNews;
