import { asciiJson, findApi, sessionTime, spokenName, type ScormApi } from './api';
import { readVersioned } from '../browser/safe-storage';
import type { Item } from '../scores/store';

const VERSION = 1;
const MAX_STATE_LENGTH = 4096;
/** So many words are sure to fit those characters. */
export const MAX_GRADED_WORDS = 500;

/** What `cmi.suspend_data` holds: enough to send everything again after a commit was lost. */
interface State {
  game?: string | null;
  percent?: number;
  /** How many interactions came before this game's. */
  base: number;
  done?: boolean;
}

export interface Grade {
  percent: number;
  items: Item[];
}

/** A graded game as it stands. */
export interface Report {
  /** The saved game. Undefined leaves the stored one as it is. */
  game?: string | null;
  grade?: Grade;
  done: boolean;
}

/** One learner's visit from a learning platform. */
export class ScormSession {
  readonly learner: string;
  /** The attempt's first game is unfinished, and the platform is listening. */
  isGrading: boolean;
  isFinished = false;
  /** Of several games on a page, the one that is graded. */
  owner?: { isConnected: boolean };
  /** The platform refused something that it was sent. */
  hasFailed = false;
  /** The platform holds a state that this version cannot read, and must not overwrite. */
  readonly isUnreadable: boolean;
  private readonly isForCredit: boolean;
  private readonly state: State;
  private readonly startedAt = Date.now();
  private grade?: Grade;

  constructor(private readonly api: ScormApi) {
    this.learner = spokenName(this.get('core.student_name'));
    // Moodle saves what is written in review and preview modes too.
    this.isForCredit =
      !/browse|review/.test(this.get('core.lesson_mode')) && this.get('core.credit') !== 'no-credit';
    const text = this.get('suspend_data');
    const state = readVersioned<State>(text, VERSION);
    const isComplete = /^(completed|passed|failed)/.test(this.get('core.lesson_status'));
    this.state = state ?? { base: this.interactionCount() };
    this.isUnreadable = !!text && !state;
    this.isGrading = this.isForCredit && !(state ? state.done : isComplete);
    // Unless it is told "incomplete" at once, Moodle completes an unplayed attempt with 0.
    if (this.isGrading || (this.isForCredit && !isComplete)) this.send();
  }

  get savedGame(): string | null {
    return this.state.game ?? null;
  }

  /** Sends the game's state and, for a graded game, its words and percent so far. */
  report({ game = this.savedGame, grade, done }: Report): void {
    if (!this.isGrading || (game === this.savedGame && !done)) return;
    if (done && grade?.percent && grade.percent === this.state.percent) this.unsettleScore(grade.percent);
    this.grade = grade;
    Object.assign(this.state, { game, done });
    if (grade?.items.length) this.state.percent = grade.percent;
    this.isGrading = !done;
    this.send();
  }

  /** The saved game no longer fits, so the next one's words follow those already sent. */
  startAfresh(): void {
    this.state.base = this.interactionCount();
  }

  send(): void {
    if (this.isFinished) return;
    const { percent, done } = this.state;
    this.hasFailed = false;
    this.sendInteractions();
    if (percent !== undefined) {
      this.set('core.score.min', '0');
      this.set('core.score.max', '100');
      this.set('core.score.raw', String(percent));
    }
    const text = asciiJson({ version: VERSION, ...this.state });
    if (text.length > MAX_STATE_LENGTH) this.hasFailed = true;
    else if (!this.isUnreadable) this.set('suspend_data', text);
    this.set('core.lesson_status', done ? 'completed' : 'incomplete');
    this.set('core.exit', done ? '' : 'suspend');
    this.set('core.session_time', sessionTime(Date.now() - this.startedAt));
    this.expectTrue(() => this.api.LMSCommit(''));
  }

  finish(): void {
    if (this.isFinished) return;
    if (this.isGrading || this.hasFailed) this.send();
    this.isFinished = true;
    this.isGrading = false;
    this.expectTrue(() => this.api.LMSFinish(''));
  }

  /** Moodle sends only what has changed, so a percent that was lost offline would never be sent again. */
  private unsettleScore(percent: number): void {
    this.set('core.score.raw', String(percent - 1));
    this.expectTrue(() => this.api.LMSCommit(''));
  }

  /** Appends the words that the platform does not have yet, which also mends a lost commit. */
  private sendInteractions(): void {
    const items = this.grade?.items ?? [];
    if (!items.length) return;
    const count = this.interactionCount();
    const base = (this.state.base = Math.min(this.state.base, count));
    for (let at = count - base; at < items.length; at++) {
      const answer = items[at].answer.slice(0, 255).replace(/[\ud800-\udbff]$/, '');
      const fields = {
        id: `word-${base + at + 1}`,
        type: 'fill-in',
        // Moodle labels interactions by number, so this is what tells a teacher the word.
        'correct_responses.0.pattern': answer,
        student_response: items[at].solved ? answer : '',
        result: items[at].solved ? 'correct' : 'wrong',
      };
      for (const [field, value] of Object.entries(fields))
        this.set(`interactions.${base + at}.${field}`, value);
    }
  }

  private interactionCount(): number {
    return Number(this.get('interactions._count')) || 0;
  }

  private get(name: string): string {
    try {
      return String(this.api.LMSGetValue(`cmi.${name}`) ?? '');
    } catch {
      return '';
    }
  }

  private set(name: string, value: string): void {
    // Interactions are optional in SCORM 1.2: a platform without them still has the grade.
    const isOptional = name.startsWith('interactions');
    this.expectTrue(() => this.api.LMSSetValue(`cmi.${name}`, value), isOptional);
  }

  private expectTrue(call: () => string, isOptional = false): void {
    if (!succeeds(call) && !isOptional) this.hasFailed = true;
  }
}

function succeeds(call: () => string): boolean {
  try {
    return String(call()) === 'true';
  } catch {
    return false;
  }
}

const SESSION = Symbol.for('classroom-games.scorm');

/** The page's one session, shared by every element and copy of the script, or null with no platform. */
export function scormSession(page: Window & { [SESSION]?: ScormSession | null }): ScormSession | null {
  if (page[SESSION]) return page[SESSION];
  const api = findApi(page);
  if (!api || !succeeds(() => api.LMSInitialize(''))) return null;
  const session = new ScormSession(api);
  page.addEventListener('pagehide', () => session.finish());
  return (page[SESSION] = session);
}
