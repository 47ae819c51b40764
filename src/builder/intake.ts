import { tidy } from '../lists/check';
import type { Entry } from '../lists/entry';
import type { ImportOptions } from '../lists/import/read';
import { ListError } from '../lists/refusal';
import { MAX_FILE_BYTES, readActivity } from '../publish/reopen';
import { foldName } from '../scores/rows';
import { draftOf } from './activity';
import { isPicture, shrink } from './pictures';
import { isRecording, packRecording } from './recordings';
import { MEDIUM_NAMES, type Medium } from './review';
import { indexAmong, readSource, type Source } from './source';
import type { Workspace } from './workspace';

const NOTHING_PASTED = { text: '', rows: 0 };
const CAMERA_NAME = /^(img|dsc\w?|pxl|image|photo|screenshot)?[\W_]*\d/i;

const stem = (name: string): string => name.replace(/\.[^.]*$/, '');
const rowsIn = (sources: Source[]): number => sources.reduce((sum, { rows }) => sum + rows.length, 0);
const rowsRead = (count: number): string =>
  count ? `${count.toLocaleString('en')} ${count === 1 ? 'row was' : 'rows were'} read.` : '';

/** Gets words into the table: pasted, from files, from pictures, or from a game that the builder made. */
export class Intake {
  /** The sources of the table's last rows, and the table that they were last seen in. */
  private known = { sources: [] as Source[], length: 0, storageKey: '' };

  constructor(private readonly workspace: Workspace) {}

  /** They can be read again in another way, until a row is added or removed by hand. */
  get sources(): Source[] {
    const { rows, storageKey } = this.workspace.draft;
    const isSameTable =
      rows.length === this.known.length && storageKey.replace(/.*:/, '') === this.known.storageKey;
    return isSameTable ? this.known.sources : [];
  }

  /** The paste box stands for the last rows of the table, until one of the rows is edited. */
  async paste(text: string): Promise<void> {
    const { workspace } = this;
    const { columns, separator, prefer } = workspace.draft.pasted;
    workspace.change({ pasted: { ...workspace.draft.pasted, text } });
    await this.telling(async () => {
      const source = await readSource({
        data: text,
        options: text.trim() ? { columns, separator, prefer } : {},
      });
      const { rows, pasted } = workspace.draft;
      const others = this.sources.filter(
        (one, at, { length }) =>
          at < length - 1 || typeof one.data !== 'string' || pasted.rows !== one.rows.length,
      );
      this.show([...others, source], [...rows.slice(0, rows.length - pasted.rows), ...source.rows]);
      workspace.tell(rowsRead(source.rows.length));
    });
  }

  /** After a reload, makes the columns of the pasted list open to correction again. */
  recall(): void {
    const { text } = this.workspace.draft.pasted;
    if (text) void this.paste(text).then(() => this.workspace.tell(''));
  }

  /** Reads a source in another way. Edits to its rows go, and Undo brings them back. */
  reread(source: Source, options: ImportOptions): Promise<void> {
    const { workspace } = this;
    return this.telling(async () => {
      const next = await readSource(
        { ...source, options: { ...source.options, ...options } },
        workspace.draft.options.lang,
      );
      if (!this.sources.includes(source)) return;
      const { rows } = workspace.draft;
      const start = this.startOf(source);
      const undoText = this.isEdited(source)
        ? 'The list was read again, without your edits to its rows.'
        : undefined;
      const sources = this.sources.map((one) => (one === source ? next : one));
      this.show(
        sources,
        [...rows.slice(0, start), ...next.rows, ...rows.slice(start + source.rows.length)],
        undoText,
      );
      if (!undoText) workspace.tell(rowsRead(next.rows.length));
    });
  }

  /** The language decides how a file that is not Unicode is read. */
  async followLanguage(): Promise<void> {
    for (const source of this.sources)
      if (/^(?!utf)./.test(source.assumed.encoding ?? '') && !this.isEdited(source))
        await this.reread(source, {});
  }

  editRows(rows: Entry[], undoText?: string): void {
    const change = { rows, pasted: NOTHING_PASTED };
    if (rows.length !== this.known.length) this.known.sources = [];
    if (undoText) this.workspace.replace(change, undoText);
    else this.workspace.change(change);
  }

  editRow(index: number, change: Partial<Entry>, undoText?: string): void {
    const rows = this.workspace.draft.rows.map((row, at) => (at === index ? { ...row, ...change } : row));
    this.editRows(rows, undoText);
  }

  async takeFiles(files: File[]): Promise<void> {
    const lists = files.filter((file) => !isPicture(file) && !isRecording(file));
    const { index, named = [] } = (await indexAmong(lists)) ?? {};
    const failures: string[] = [];
    const attempt = (file: File, work: Promise<unknown>): Promise<unknown> =>
      work.catch(({ message }: Error) =>
        failures.push(message.startsWith(file.name) ? message : `${file.name}: ${message}`),
      );

    let count = 0;
    for (const file of lists.filter(({ name }) => !named.includes(name))) {
      const taken = this.takeList(file, file === index ? lists : [], lists.length > 1);
      await attempt(
        file,
        taken.then((rows) => (count += rows)),
      );
    }
    if (count) this.workspace.tell(rowsRead(count));
    for (const file of files.filter(isPicture)) await attempt(file, this.takeMedium('image', file));
    for (const file of files.filter(isRecording)) await attempt(file, this.takeMedium('audio', file));
    if (failures.length) this.workspace.tell(failures.join(' '), true);
  }

  /** With no row named, a picture or a recording goes to the rows that name its file or its word, or else makes a row. */
  async takeMedium(medium: Medium, file: File, index?: number): Promise<void> {
    const packed = { [medium]: await (medium === 'image' ? shrink(file) : packRecording(file)) };
    const { rows } = this.workspace.draft;
    const word = CAMERA_NAME.test(file.name) ? '' : tidy(stem(file.name).replaceAll('_', ' '));
    const fits = (row: Entry, at: number): boolean =>
      index === undefined
        ? foldName(row[medium]?.split('/').pop() ?? '') === foldName(file.name) ||
          (!!word && foldName(row.answer) === foldName(word))
        : at === index;
    this.editRows(
      rows.some(fits)
        ? rows.map((row, at) => (fits(row, at) ? { ...row, ...packed } : row))
        : [...rows, { answer: word, ...packed }],
    );
    this.workspace.tell(`The ${MEDIUM_NAMES[medium]} ${file.name} was added.`);
  }

  /** Returns the number of rows that it added. */
  private async takeList(file: File, beside: File[], isOneOfMany: boolean): Promise<number> {
    const { workspace } = this;
    if (file.size > MAX_FILE_BYTES) throw new ListError('list-too-big');
    const data = new Uint8Array(await file.arrayBuffer());
    const activity = await readActivity(data);
    if (activity) {
      const { playerAddress, scriptFolder } = workspace.draft;
      this.known.sources = [];
      workspace.replace(
        { ...(await draftOf(activity)), playerAddress, scriptFolder },
        `${file.name} is open for editing.`,
      );
      return 0;
    }
    const options = { name: file.name, files: new Map(beside.map((other) => [other.name, other])) };
    const source = await readSource(
      { data, options, category: isOneOfMany ? stem(file.name) : undefined },
      workspace.draft.options.lang,
    );
    this.show([...this.sources, source], [...workspace.draft.rows, ...source.rows]);
    return source.rows.length;
  }

  private startOf(source: Source): number {
    return this.known.length - rowsIn(this.sources.slice(this.sources.indexOf(source)));
  }

  private isEdited(source: Source): boolean {
    const start = this.startOf(source);
    return source.rows.some((row, at) => row !== this.workspace.draft.rows[start + at]);
  }

  private show(sources: Source[], rows: Entry[], undoText?: string): void {
    const { workspace } = this;
    const last = sources.at(-1)!;
    const isPasted =
      typeof last.data === 'string' && last.rows.every((row, at) => row === rows.at(at - last.rows.length));
    const pasted = isPasted
      ? { ...last.options, text: last.data as string, rows: last.rows.length }
      : NOTHING_PASTED;
    this.known = { sources, length: rows.length, storageKey: workspace.draft.storageKey.replace(/.*:/, '') };
    if (undoText) workspace.replace({ rows, pasted }, undoText);
    else workspace.change({ rows, pasted });
  }

  private async telling(work: () => Promise<void>): Promise<void> {
    await work().catch(({ message }: Error) => this.workspace.tell(message, true));
  }
}
