import type { Message } from '../locales/translate';
import { isRow, ranked } from '../scores/rows';
import { readScoreFile, ScoreFileError, writeScoreFile } from '../scores/score-file';
import type { GameResult, ScoreRow, ScoreStore } from '../scores/store';
import { answerOf } from './patience';
import { download } from './download';
import type { CommonTexts } from './texts';

const FILE_NAME = 'Score.txt';
const LARGEST_FILE = 5_000_000;

type Picker = (options: { suggestedName: string }) => Promise<FileSystemFileHandle>;

/** One score table, as the screen needs it: its rows, what was not saved yet, and `Score.txt`. */
export class Scorebook {
  rows: ScoreRow[] = [];
  unsaved: GameResult[] = [];
  /** How the last thing done with the table went. */
  status?: Message<keyof CommonTexts>;
  private file?: FileSystemFileHandle;
  private listings = 0;

  constructor(
    readonly key: string,
    readonly store: () => ScoreStore,
    private readonly onChange: () => void,
  ) {}

  /** False where the rows could not be read, or a later reading has overtaken this one. */
  async refresh(): Promise<boolean> {
    const listing = ++this.listings;
    let isFresh = false;
    await this.attempt(async () => {
      const rows = ranked((await this.store().list(this.key)).filter(isRow));
      isFresh = listing === this.listings;
      if (isFresh) this.rows = rows;
    });
    return isFresh;
  }

  async record(results: GameResult[]): Promise<boolean> {
    this.status = undefined;
    await Promise.all(results.map((result) => this.recordOne(result)));
    return this.afterChange();
  }

  retry(): Promise<boolean> {
    return this.record(this.unsaved.splice(0));
  }

  async clear(): Promise<void> {
    this.status = undefined;
    await this.attempt(() => this.store().clear(this.key));
    await this.refresh();
  }

  async loadFile(file: File): Promise<void> {
    try {
      const rows = readScoreFile(file.size > LARGEST_FILE ? '' : new Uint8Array(await file.arrayBuffer()));
      this.status = { key: 'scoresLoaded', values: { count: rows.length } };
      await this.attempt(() => this.store().merge!(this.key, rows));
    } catch (error) {
      const { code, line } = error instanceof ScoreFileError ? error : new ScoreFileError('score-file-bad');
      this.status = { key: code, values: { line } };
    }
    await this.afterChange();
  }

  /** Saves to a file that is then kept up to date, where the browser allows it; else downloads one. */
  async saveFile(): Promise<void> {
    // A table that could not be read would be saved as an empty one.
    if (!(await this.refresh())) return;
    try {
      this.file = await (window as unknown as { showSaveFilePicker: Picker }).showSaveFilePicker({
        suggestedName: FILE_NAME,
      });
      await this.writeFile();
    } catch (error) {
      if ((error as Error).name !== 'AbortError')
        download(FILE_NAME, writeScoreFile(this.rows), 'text/plain');
    }
  }

  private async recordOne(result: GameResult): Promise<void> {
    try {
      await answerOf(async () => {
        await this.store().record(this.key, result);
        // A store that answers after all has the game, and Retry must not record it again.
        this.unsaved = this.unsaved.filter((other) => other !== result);
        this.onChange();
      });
    } catch {
      this.unsaved.push(result);
      this.onChange();
    }
  }

  private async afterChange(): Promise<boolean> {
    const isFresh = await this.refresh();
    if (isFresh) await this.writeFile();
    return isFresh;
  }

  private async writeFile(): Promise<void> {
    try {
      const stream = await this.file?.createWritable();
      await stream?.write(writeScoreFile(this.rows));
      await stream?.close();
    } catch {
      this.status = { key: 'fileNotSaved' };
      this.onChange();
    }
  }

  private async attempt(use: () => Promise<void>): Promise<void> {
    await answerOf(use).catch(() => (this.status = { key: 'storeFailed' }));
    this.onChange();
  }
}
