import { otherAnswers, tidy } from '../lists/check';
import type { Assumed, Entry, Problem } from '../lists/entry';
import { decodeList, isZip } from '../lists/decode';
import { offersOf, type Offer } from '../lists/import/offers';
import { filesNamedIn, readAnyList, type ImportOptions, type ListData } from '../lists/import/read';
import { Judge } from '../lists/judge';
import { isMaster } from '../lists/master';
import { ListError } from '../lists/refusal';
import { MAX_FILE_BYTES, readActivity } from '../publish/reopen';
import { foldName } from '../scores/rows';
import { draftOf } from './activity';
import { isPicture, shrink, shrinkPacked } from './pictures';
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
  offers?: Offer[];
  /** The category of its rows that have none. */
  category?: string;
  /** What was in doubt about the files that were dropped with it. */
  earlierProblems?: Problem[];
}

const CAMERA_NAME = /^(img|dsc\w?|pxl|image|photo|screenshot)?[\W_]*\d/i;

const stem = (name: string): string => name.replace(/\.[^.]*$/, '');

/** The file whose lines name others of the files, with those others. */
async function indexAmong(files: File[]): Promise<{ index: File; named: string[] } | undefined> {
  for (const index of files.filter(({ size }) => size < 20_000)) {
    const others = files.filter((file) => file !== index).map(({ name }) => name);
    const text = await index
      .arrayBuffer()
      .then((bytes) => decodeList(new Uint8Array(bytes)).text)
      .catch(() => '');
    const named = filesNamedIn(text, others);
    if (isMaster(index)) return { index, named: named.length ? named : others };
    if (named.length) return { index, named };
  }
  return undefined;
}

/** Gets words into the table: pasted, from files, from pictures, or from a game that the builder made. */
export class Intake {
  private latest?: Source;

  constructor(private readonly workspace: Workspace) {}

  get source(): Source | undefined {
    return this.latest?.after === this.workspace.draft.rows ? this.latest : undefined;
  }

  /** What was in doubt about the last list. Editing a row does not settle that. */
  get problems(): Problem[] {
    const { problems = [], earlierProblems = [] } = (this.workspace.draft.rows.length && this.latest) || {};
    // While the other readings are on offer, their buttons say it.
    return [...earlierProblems, ...problems.filter(({ code }) => code !== 'ambiguous' || !this.source)];
  }

  /** The paste box stands for the last rows of the table, until one of the rows is edited. */
  paste(text: string): Promise<void> {
    const { rows, pasted } = this.workspace.draft;
    const options = text.trim()
      ? { columns: pasted.columns, separator: pasted.separator, prefer: pasted.prefer }
      : {};
    this.workspace.change({ pasted: { ...pasted, text } });
    return this.read({ data: text, options, before: rows.slice(0, rows.length - pasted.rows), problems: [] });
  }

  /** After a reload, makes the columns of the pasted list open to correction again. */
  recall(): void {
    const { text } = this.workspace.draft.pasted;
    if (text) void this.paste(text).then(() => this.workspace.tell(''));
  }

  async reread(options: ImportOptions = {}): Promise<void> {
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
    const { index, named = [] } = (await indexAmong(lists)) ?? {};
    const unnamed = lists.filter((file) => file !== index && !named.includes(file.name));
    const earlierProblems: Problem[] = [];
    const failures: string[] = [];
    const attempt = (file: File, work: Promise<void>): Promise<unknown> =>
      work.catch(({ message }: Error) =>
        failures.push(message.startsWith(file.name) ? message : `${file.name}: ${message}`),
      );

    for (const file of index ? [...unnamed, index] : unnamed) {
      const before = this.latest;
      await attempt(
        file,
        this.takeList(file, file === index ? lists : [], lists.length > 1, [...earlierProblems]),
      );
      if (this.latest !== before)
        earlierProblems.push(
          ...this.latest!.problems.slice(0, 100).map((found) => ({ file: file.name, ...found })),
        );
    }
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

  private async takeList(
    file: File,
    beside: File[],
    isOneOfMany: boolean,
    earlierProblems: Problem[],
  ): Promise<void> {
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
    const options = { name: file.name, files: new Map(beside.map((other) => [other.name, other])) };
    const category = isOneOfMany ? stem(file.name) : undefined;
    await this.take({
      data,
      options,
      before: this.workspace.draft.rows,
      problems: [],
      category,
      earlierProblems,
    });
  }

  private async read(source: Source): Promise<void> {
    await this.take(source).catch(({ message }: Error) => this.workspace.tell(message, true));
  }

  private async take(source: Source): Promise<void> {
    const { workspace } = this;
    const judge = new Judge(source.options.prefer);
    const options = { ...source.options, lang: workspace.draft.options.lang };
    const { drafts, problems, assumed } = await readAnyList(source.data, options, judge);
    const offers = offersOf(judge, options.prefer);
    const text = typeof source.data === 'string' ? source.data : undefined;
    const canBeAsked = offers.length || problems.some(({ code }) => code === 'hidden');
    if (!drafts.length && text === undefined && !canBeAsked)
      throw new ListError('list-empty', undefined, problems);
    const rows = drafts.map(({ answer, clue, category, image, also, note, audio }) => ({
      answer: tidy(answer),
      clue: tidy(clue),
      category: tidy(category) || source.category,
      image: image?.trim(),
      ...(also?.length && { also: otherAnswers({ answer, also }) }),
      ...(note && { note: tidy(note) }),
      ...(audio && { audio: audio.trim() }),
    }));
    if (typeof source.data !== 'string' && isZip(source.data as Uint8Array)) await shrinkPacked(rows);
    const after = [...source.before, ...rows];
    this.latest = { ...source, after, assumed, problems, offers };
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
