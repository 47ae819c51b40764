import { connectTo, findApiFrame, sessionTime, spokenName, type Connection } from './api';
import type { InteractionWriter, ReportedWord } from './interactions';
import { MAX_STATE_LENGTH, readState, writeState, type State } from './state';

export interface Grade {
  /** Absent until a word has been played. */
  percent?: number;
  words: ReportedWord[];
  /** It comes with the grade, so that a game with none does not carry it. */
  Writer: typeof InteractionWriter;
}

/** A graded game as it stands. */
export interface Report {
  /** The saved game. Undefined leaves the stored one as it is. */
  game?: string | null;
  /** Identifies its list and options. */
  fingerprint: string;
  grade?: Grade;
  levels?: string;
  done: boolean;
  /** The grade is one over many visits, which a longer page may lower. */
  isRunning?: boolean;
  /** The pupil has pressed something in this visit. */
  isPlay?: boolean;
  /** Only a letter was typed, which can wait for the next commit. */
  canWait?: boolean;
}

/**
 * A page knows only the values of its own launch, and the last write wins. After so long without a press, or out of
 * sight, the pupil may have gone on with another device.
 */
const IDLE_MS = 5 * 60_000;
const HIDDEN_MS = 2 * 60_000;

type Page = Pick<Window, 'navigator'> & Partial<Pick<Window, 'location'>>;

/** One learner's visit from a learning platform. */
export class ScormSession {
  readonly learner: string;
  /** The same in every tab in which this learner has this package open. */
  readonly attemptKey: string;
  /** The attempt has gone on in another tab. */
  isSuperseded = false;
  readonly isPreview: boolean;
  /** The attempt's first game is unfinished, and the platform is listening. */
  isGrading: boolean;
  isFinished = false;
  /** Of several games on a page, the one that is graded. */
  owner?: { isConnected: boolean };
  /** The last commit was refused, or is held back because the browser is offline. */
  hasFailed = false;
  /** The platform holds a state that this version cannot read, and must not overwrite. */
  readonly isUnreadable: boolean;
  /** The pupil has agreed to lose a saved game that cannot be read. */
  mayReplaceGame = false;
  private readonly state: State;
  private readonly startedAt = Date.now();
  /** A platform on this computer, or in an app, works although the browser calls itself offline. */
  private readonly needsNetwork: boolean;
  private activeAt = Date.now();
  private hiddenAt = Infinity;
  /** Typed letters are waiting for a commit. */
  private hasUnsent = false;
  /** The pupil has played since a running grade was last sent again. */
  private hasPlayed = false;
  private interactions?: InteractionWriter;
  private latest?: Report;

  constructor(
    private readonly platform: Connection,
    private readonly page: Page,
    /** Loads the platform's page again, which launches the activity afresh. */
    readonly relaunch: () => void,
  ) {
    const [mode, status, text] = ['core.lesson_mode', 'core.lesson_status', 'suspend_data'].map(platform.get);
    const state = readState(text);
    const isComplete = /^(completed|passed|failed)/.test(status);
    // Moodle saves what is written in review and preview modes too.
    const isForCredit = !/browse|review/.test(mode) && platform.get('core.credit') !== 'no-credit';
    this.learner = spokenName(platform.get('core.student_name'));
    this.attemptKey = `scorm ${platform.get('core.student_id')} ${page.location?.pathname}`;
    this.needsNetwork = page.navigator?.onLine;
    this.isPreview = mode === 'browse';
    this.isUnreadable = !!text && !state;
    this.isGrading = isForCredit && !(state ? state.done : isComplete);
    this.state = state ?? {};
    // Without a state, the score is this attempt's only if the attempt was begun or has ended.
    const score = !state && (text || !this.isGrading) ? parseFloat(platform.get('core.score.raw')) : NaN;
    if (score >= 0) this.state.percent = Math.round(score);

    // Moodle completes an attempt with 0 where it ends as "not attempted", in a preview too.
    if (this.isGrading || (isForCredit && !isComplete)) this.send();
    else if (this.isPreview && /^(not attempted)?$/.test(status)) {
      platform.set('core.lesson_status', 'browsed');
      platform.call('LMSCommit');
    }
  }

  get savedGame(): string | null {
    return this.state.game ?? null;
  }

  get isOld(): boolean {
    return !!this.state.isOld;
  }

  get levels(): string | undefined {
    return this.state.levels;
  }

  /** The grade that stands for this attempt. */
  get percent(): number | undefined {
    return this.state.percent;
  }

  /** For how many more milliseconds this page may write. */
  get freshFor(): number {
    const end = Math.min(this.activeAt + IDLE_MS, this.hiddenAt + HIDDEN_MS);
    return this.isSuperseded ? 0 : Math.max(0, end - Date.now());
  }

  /** A game that was finished while the page was fresh is sent however long the network takes to come back. */
  private get maySend(): boolean {
    return this.freshFor > 0 || (!!this.latest?.done && !this.isSuperseded);
  }

  setHidden(isHidden: boolean): void {
    if (isHidden) this.sendBeforeLeaving();
    if (this.freshFor) this.hiddenAt = isHidden ? Date.now() : Infinity;
  }

  /** Sends the game's state and, for a graded game, its words and percent so far. Returns whether the pupil played on. */
  report(report: Report): boolean {
    const { state } = this;
    const { game = this.savedGame, levels = state.levels, grade, done, isPlay, canWait } = report;
    if (!this.isGrading || !this.freshFor) return false;
    this.activeAt = Date.now();
    if (this.latest && game === this.savedGame && levels === state.levels && !done) return false;
    const before = state.percent;
    this.latest = report;
    Object.assign(state, { game, levels, done });
    // A replaced package may have fewer of the pupil's words, but takes no grade away.
    if (grade?.percent !== undefined)
      state.percent = Math.max(grade.percent, (!report.isRunning && before) || 0);
    this.isGrading = !done;
    this.hasUnsent = true;
    this.hasPlayed ||= !!isPlay;
    if (done && before && before === state.percent) this.nudgeScore(before);
    if (!canWait) this.send();
    return !!isPlay;
  }

  sendUnsent(): void {
    if (this.hasUnsent) this.send();
  }

  /** A page that is no longer fresh sends only where the pupil `insists`. */
  send(insists?: boolean): void {
    if (this.isFinished || !(this.maySend || insists)) return;
    const { platform, state } = this;
    const isRunning = this.latest?.isRunning;
    // Until the attempt ends, a single game's score is sent only where it rises.
    const hasScore =
      state.done || isRunning
        ? state.percent !== undefined
        : state.percent! > (parseFloat(platform.get('core.score.raw')) || 0);
    this.hasUnsent = false;
    let isWhole = this.writeInteractions();
    const text = writeState(state);
    // Learning never ends, since Moodle would keep nothing more. Open edX, which counts no interactions, needs a status to grade.
    const isComplete =
      state.done ||
      (state.levels && (isRunning || state.percent === 100) && !platform.get('interactions._count'));
    const values = [
      ...(!hasScore
        ? []
        : [
            ['core.score.min', '0'],
            ['core.score.max', '100'],
            ['core.score.raw', String(state.percent)],
          ]),
      ...(this.isUnreadable || text.length > MAX_STATE_LENGTH ? [] : [['suspend_data', text]]),
      ['core.lesson_status', isComplete ? 'completed' : 'incomplete'],
      ['core.exit', state.done ? '' : 'suspend'],
      ['core.session_time', sessionTime(Date.now() - this.startedAt)],
    ];
    const refused = values.filter(([name, value]) => !platform.set(name, value));
    this.hasFailed = !this.commit() || refused.length > 0 || text.length > MAX_STATE_LENGTH;
    while (state.done && !isWhole) {
      isWhole = this.writeInteractions();
      this.commit();
    }
  }

  supersede(): void {
    this.isSuperseded = true;
  }

  finish(): void {
    // With `LMSFinish`, a platform would store a stale page's copy of an open attempt.
    if (this.isFinished || (!this.maySend && (this.isGrading || this.hasFailed))) return;
    this.hasUnsent ||= this.hasFailed;
    this.sendBeforeLeaving();
    if (this.isGrading) this.platform.set('core.session_time', sessionTime(Date.now() - this.startedAt));
    this.isFinished = true;
    this.isGrading = false;
    this.hasFailed = !this.platform.call('LMSFinish') || this.hasFailed;
  }

  /** A running grade has no last commit to mend a lost one. So all of it goes again, spelled otherwise. */
  private sendBeforeLeaving(): void {
    const { state } = this;
    if (this.latest?.isRunning && this.hasPlayed && this.maySend) {
      [this.hasPlayed, this.hasUnsent, state.isRespelled] = [false, true, !state.isRespelled];
      if (state.percent) this.nudgeScore(state.percent);
    }
    this.sendUnsent();
  }

  private writeInteractions(): boolean {
    const { grade, fingerprint, done } = this.latest ?? {};
    if (!grade) return true;
    this.interactions ??= new grade.Writer(this.platform, this.state);
    return this.interactions.write(grade.words, fingerprint!, done!);
  }

  /** Moodle answers "true" to a commit that it loses offline, and never sends those values again. */
  private commit(): boolean {
    return (!this.needsNetwork || this.page.navigator.onLine) && this.platform.call('LMSCommit');
  }

  /**
   * Commits the final percent in another form, so that a platform that sends only changes sends it again.
   * Moodle compares numbers and not spellings, so it gets a millionth more, which its gradebook rounds away.
   */
  private nudgeScore(percent: number): void {
    const { platform } = this;
    platform.set('core.score.raw', `${percent}.0`);
    if (percent < 100 && platform.get('core.score.raw') === String(percent))
      platform.set('core.score.raw', `${percent}.000001`);
    this.commit();
  }
}

const SESSION = Symbol.for('classroom-games.scorm');

/** The page's one session, shared by every element and copy of the script, or null with no platform. */
export function scormSession(page: Window & { [SESSION]?: ScormSession | null }): ScormSession | null {
  if (page[SESSION]) return page[SESSION];
  const frame = findApiFrame(page);
  const platform = frame && connectTo(frame.API!);
  if (!platform?.call('LMSInitialize')) return null;
  const session = new ScormSession(platform, page, () => frame!.location.reload());
  page.addEventListener('pagehide', () => session.finish());
  return (page[SESSION] = session);
}
