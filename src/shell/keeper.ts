import { Preferences } from '../scores/preferences';
import { ANONYMOUS } from '../scores/rows';
import { scormSession, type Grade, type ScormSession } from '../scores/scorm';
import { localShelf, Shelf } from '../scores/shelf';
import type { GameResult, ScoreStore } from '../scores/store';
import { createLocalStore, createMemoryStore } from '../scores/stores';
import type { GameHost } from './game';
import { Progress, writeSavedGame, type Slot } from './progress';
import { Scorebook } from './scorebook';
import { customStore, type ShellSettings } from './setup';
import type { CommonTexts } from './texts';

const localStore = createLocalStore();
const memoryStore = createMemoryStore();
const localPreferences = new Preferences(localShelf());
const memoryPreferences = new Preferences(new Shelf());

export interface Notice {
  text: keyof CommonTexts;
  action?: [label: keyof CommonTexts, act: () => void];
}

/** Everything that outlasts a game: the score table, the saved game, preferences and the platform's grade. */
export class Keeper {
  readonly scorebook: Scorebook;
  readonly preferences: Preferences;
  /** Null where a platform was wanted and none was found. */
  readonly platform?: ScormSession | null;
  progress?: Progress;
  /** The game that has just ended went to the platform. */
  wasSent = false;
  /** This table and the element's earlier ones, any of which may hold a score to retry. */
  private readonly scorebooks: Scorebook[];
  private earlierWrites?: Promise<void>;

  constructor(
    private readonly host: GameHost,
    readonly storage: ShellSettings['storage'] = 'local',
    readonly key: string,
    private readonly onChange: () => void,
    previous?: Keeper,
  ) {
    // A platform's learner must never meet what another child left in this computer's storage.
    const isLocal = storage === 'local';
    const store = (): ScoreStore => customStore(host) ?? (isLocal ? localStore : memoryStore);
    this.scorebook = new Scorebook(key, store, onChange);
    this.scorebooks = [...(previous?.scorebooks ?? []), this.scorebook];
    this.preferences = isLocal ? localPreferences : memoryPreferences;
    if (storage === 'scorm') this.platform = scormSession(window);
  }

  /** Leaves the last session's saved game, and becomes the page's graded game if there is none. */
  beginSession(): void {
    this.earlierWrites = this.progress?.writing;
    this.progress = undefined;
    if (this.platform && !this.platform.owner?.isConnected) this.platform.owner = this.host;
  }

  /** This game is the attempt's first, and is still unfinished. */
  get isGrading(): boolean {
    return !!this.platform?.isGrading && this.platform.owner === this.host;
  }

  /** Turns to a player's saved game. */
  async open(player: string, fits: string): Promise<void> {
    const progress = (this.progress = new Progress(this.slotOf(player || ANONYMOUS), fits, this.onChange));
    // A slow store must have removed the last game before it is asked for one.
    if (this.earlierWrites) await this.earlierWrites;
    await progress.look();
    if (this.isGrading && progress.notice && !progress.offer) this.platform!.startAfresh();
  }

  keep(game: object | null, grade: () => Grade | undefined, isDone: boolean): void {
    const { progress, platform } = this;
    if (isDone) this.wasSent = this.isGrading;
    if (!this.isGrading) return progress?.keep(game);
    if (!progress?.hasLooked || progress.offer) return;
    const text = game && writeSavedGame(game, progress.fits);
    if (text === platform!.savedGame && !isDone) return;
    platform!.report(progress.notice === 'savedUnreadable' ? platform!.savedGame : text, grade(), isDone);
  }

  record(result: GameResult): Promise<boolean> {
    const { standings } = result;
    return this.scorebook.record(standings?.map((team) => ({ ...result, ...team })) ?? [result]);
  }

  notices(hasGrade: () => boolean): Notice[] {
    const { progress, scorebook } = this;
    const notices = this.storage === 'scorm' ? [this.platformNotice(hasGrade)] : [];
    const unsaved = this.scorebooks.filter((book) => book.unsaved.length);
    const retry = (): void => unsaved.forEach((book) => void book.retry());
    if (unsaved.length) notices.push({ text: 'scoreNotSaved', action: ['retry', retry] });
    if (scorebook.store() === localStore && localStore.isVolatile) notices.push({ text: 'storageBlocked' });
    if (this.isGrading && this.platform!.isUnreadable) notices.push({ text: 'savedUnreadable' });
    if (progress?.notice === 'savedUnreadable') {
      notices.push({ text: progress.notice, action: ['removeSaved', () => progress.removeUnreadable()] });
    } else if (progress?.notice) notices.push({ text: progress.notice });
    return notices;
  }

  private platformNotice(hasGrade: () => boolean): Notice {
    const { platform } = this;
    if (!platform) return { text: 'noPlatform' };
    if (platform.isFinished) return { text: platform.hasFailed ? 'platformRefused' : 'platformFinished' };
    if (platform.hasFailed) return { text: 'platformRefused', action: ['retry', () => platform.send()] };
    if (this.isGrading) return { text: hasGrade() ? 'graded' : 'completion' };
    if (platform.isGrading) return { text: 'practice' };
    return { text: this.wasSent ? 'resultSent' : 'practice', action: ['finish', () => platform.finish()] };
  }

  private slotOf(player: string): Slot {
    const { platform, key } = this;
    // A platform gets its game in `keep`, together with the grade.
    if (platform) return { load: () => (this.isGrading ? platform.savedGame : null), save: () => {} };
    const store = this.scorebook.store();
    return {
      load: () => store.loadProgress?.(key, player),
      save: (text) => store.saveProgress?.(key, player, text),
    };
  }
}
