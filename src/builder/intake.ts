import { otherAnswers, tidy } from '../lists/check';
import type { Assumed, Column, Entry, Problem } from '../lists/entry';
import { readAnyList, type ImportOptions, type ListData } from '../lists/import/read';
import { isMaster } from '../lists/master';
import { ListError } from '../lists/refusal';
import { MAX_FILE_BYTES, readActivity } from '../publish/reopen';
import { foldName } from '../scores/rows';
import { draftOf } from './activity';
import { isPicture, shrink } from './pictures';
import { isRecording, packRecording } from './recordings';
import { MEDIUM_NAMES, type Medium } from './review';
import type { Workspace } from './workspace';

const NOTHING_PASTED = { text: '', rows: 0 };

/** The list that came in last. Until the table is edited, it can be read again in another way. */
interface Source {
  data: ListData;
  options: ImportOptions;
  /** The rows that were there before it. */
  before: Entry[];
  /** The table as this source left it. */
  after?: Entry[];
  assumed?: Assumed;
  problems: Problem[];
}

const CAMERA_NAME = /^(img|dsc\w?|pxl|image|photo|screenshot)?[\W_]*\d/i;

const stem = (name: string): string => name.replace(/\.[^.]*$/, '');

/** Gets words into the table: pasted, from files, from pictures, or from a game that the builder made. */
export class Intake {
  private latest?: Source;

  constructor(private readonly workspace: Workspace) {}

  get source(): Source | undefined {
    return this.latest?.after === this.workspace.draft.rows ? this.latest : undefined;
  }

  /** What was in doubt about the last list. Editing a row does not settle that. */
  get problems(): Problem[] {
    return (this.workspace.draft.rows.length && this.latest?.problems) || [];
  }

  /** The paste box stands for the last rows of the table, until one of the rows is edited. */
  paste(text: string): Promise<void> {
    const { rows, pasted } = this.workspace.draft;
    const options = text.trim() ? { columns: pasted.columns, separator: pasted.separator } : {};
    this.workspace.change({ pasted: { ...pasted, text } });
    return this.read({ data: text, options, before: rows.slice(0, rows.length - pasted.rows), problems: [] });
  }

  /** After a reload, makes the columns of the pasted list open to correction again. */
  recall(): void {
    const { text } = this.workspace.draft.pasted;
    if (text) void this.paste(text).then(() => this.workspace.tell(''));
  }

  async reread(options: { columns?: Column[]; separator?: string } = {}): Promise<void> {
    if (this.source) await this.read({ ...this.source, options: { ...this.source.options, ...options } });
  }

  editRows(rows: Entry[], undoText?: string): void {
    const change = { rows, pasted: NOTHING_PASTED };
    if (undoText) this.workspace.replace(change, undoText);
    else this.workspace.change(change);
  }

  editRow(index: number, change: Partial<Entry>, undoText?: string): void {
    const rows = this.workspace.draft.rows.map((row, at) => (at === index ? { ...row, ...change } : row));
    this.editRows(rows, undoText);
  }

  async takeFiles(files: File[]): Promise<void> {
    const lists = files.filter((file) => !isPicture(file) && !isRecording(file));
    const master = lists.find(({ name }) => isMaster({ name }));
    const failures: string[] = [];
    const attempt = (file: File, work: Promise<void>): Promise<unknown> =>
      work.catch(({ message }: Error) =>
        failures.push(message.startsWith(file.name) ? message : `${file.name}: ${message}`),
      );

    for (const file of master ? [master] : lists) await attempt(file, this.takeList(file, lists));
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

  private async takeList(file: File, together: File[]): Promise<void> {
    if (file.size > MAX_FILE_BYTES) throw new ListError('list-too-big');
    const data = new Uint8Array(await file.arrayBuffer());
    const activity = await readActivity(data);
    if (activity) {
      const { playerAddress, scriptFolder } = this.workspace.draft;
      return this.workspace.replace(
        { ...(await draftOf(activity)), playerAddress, scriptFolder },
        `${file.name} is open for editing.`,
      );
    }
    const options = { name: file.name, files: new Map(together.map((other) => [other.name, other])) };
    const category = together.length > 1 ? stem(file.name) : undefined;
    await this.take({ data, options, before: this.workspace.draft.rows, problems: [] }, category);
  }

  private async read(source: Source): Promise<void> {
    await this.take(source).catch(({ message }: Error) => this.workspace.tell(message, true));
  }

  private async take(source: Source, usualCategory?: string): Promise<void> {
    const { workspace } = this;
    const { drafts, problems, assumed } = await readAnyList(source.data, {
      ...source.options,
      lang: workspace.draft.options.lang,
    });
    const text = typeof source.data === 'string' ? source.data : undefined;
    if (!drafts.length && text === undefined) throw new ListError('list-empty', undefined, problems);
    const rows = drafts.map(({ answer, clue, category, image, also, note, audio }) => ({
      answer: tidy(answer),
      clue: tidy(clue),
      category: tidy(category) || usualCategory,
      image: image?.trim(),
      ...(also?.length && { also: otherAnswers({ answer, also }) }),
      ...(note && { note: tidy(note) }),
      ...(audio && { audio: audio.trim() }),
    }));
    const after = [...source.before, ...rows];
    this.latest = { ...source, after, assumed, problems };
    workspace.change({
      rows: after,
      pasted: text === undefined ? NOTHING_PASTED : { ...source.options, text, rows: rows.length },
    });
    workspace.tell(
      rows.length
        ? `${rows.length.toLocaleString('en')} ${rows.length === 1 ? 'row was' : 'rows were'} read.`
        : '',
    );
  }
}
