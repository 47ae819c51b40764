// A pasted text or a dropped file, and how it was read.
import { otherAnswers, tidy } from '../lists/check';
import { decodeList, isZip } from '../lists/decode';
import type { Assumed, Entry, Problem } from '../lists/entry';
import { offersOf, type Offer } from '../lists/import/offers';
import { filesNamedIn, readAnyList, type ImportOptions } from '../lists/import/read';
import { Judge } from '../lists/judge';
import { isMaster } from '../lists/master';
import { ListError } from '../lists/refusal';
import { shrinkPacked } from './pictures';

export interface SourceInput {
  data: string | Uint8Array;
  options: ImportOptions;
  /** The category of its rows that have none. */
  category?: string;
}

export interface Source extends SourceInput {
  rows: Entry[];
  assumed: Assumed;
  problems: Problem[];
  offers: Offer[];
}

export const hasHiddenParts = ({ options, problems }: Pick<Source, 'options' | 'problems'>): boolean =>
  !!options.hidden || problems.some(({ code }) => code === 'hidden');

/** A file with nothing to play, and nothing to ask about, is refused. */
export async function readSource(input: SourceInput, lang?: string): Promise<Source> {
  const { data, options } = input;
  const judge = new Judge(options.prefer, true);
  const { drafts, problems, assumed } = await readAnyList(data, { ...options, lang }, judge);
  const offers = offersOf(judge, options.prefer);
  const isFile = typeof data !== 'string';
  if (isFile && !drafts.length && !offers.length && !hasHiddenParts({ options, problems }))
    throw new ListError('list-empty', undefined, problems);
  const rows = drafts.map(({ answer, clue, category, image, also, note, audio }) => ({
    answer: tidy(answer),
    clue: tidy(clue),
    category: tidy(category) || input.category,
    image: image?.trim(),
    ...(also?.length && { also: otherAnswers({ answer, also }) }),
    ...(note && { note: tidy(note) }),
    ...(audio && { audio: audio.trim() }),
  }));
  if (isFile && isZip(data)) await shrinkPacked(rows);
  return { ...input, rows, assumed, problems, offers };
}

/** The file whose lines name others of the files, with those others. */
export async function indexAmong(files: File[]): Promise<{ index: File; named: string[] } | undefined> {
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
