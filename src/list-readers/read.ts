// Finds out which form a file has, and hands it to that form's reader.
import { checkSize, isZip } from '../lists/clean';
import type { GameReadOptions, OpenFile, Reading } from '../lists/entry';
import { readGrammar } from '../lists/grammar';
import { looksLikeJson } from '../lists/json';
import { isMaster, masterLines, readMaster } from '../lists/master';
import { namesFiles, parseColumns } from '../lists/names';
import { ListError } from '../lists/refusal';
import { isWebPage } from '../lists/web-page';
import { decodeList } from './decode';
import { isAiken, isAnki, isGift, isXml } from './forms';
import { readAnyJson } from './json';
import { LIKELY, type Judge } from './judge';
import { readLines } from './text';
import { withPlainMarks } from './typed/marks';
import { readWording } from './wording';
import { readAnki } from './formats/anki';
import { readDocument } from './formats/document';
import { docxBlocks } from './formats/docx';
import { readAiken } from './formats/aiken';
import { readGift } from './formats/gift';
import { readH5p } from './formats/h5p';
import { readKvtml } from './formats/kvtml';
import { readGlossary, readMoodleQuiz } from './formats/moodle';
import { OpenDocument } from './formats/open-document';
import { Package } from './formats/package';
import { readSheets, type DocumentOptions } from './formats/parts';
import { ImportError, note } from './refusal';
import { xlsxSheets } from './formats/xlsx';
import { parseXml, type XmlNode } from './formats/xml';
import { hasMarkdownTable, markdownBlocks, withoutUnseen } from './markdown';

export type ListData = string | ArrayBuffer | ArrayBufferView | Blob;

export interface ImportOptions extends DocumentOptions, GameReadOptions {
  /** The files of a master list, by name. */
  files?: Record<string, ListData> | Map<string, ListData>;
  /** The `id`s of alternatives to take. */
  prefer?: string[];
}

async function contentOf(data: ListData): Promise<string | Uint8Array> {
  if (typeof data === 'string') return data;
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (data instanceof Blob) return new Uint8Array(await data.arrayBuffer());
  if (Object.prototype.toString.call(data) === '[object ArrayBuffer]') return new Uint8Array(data);
  throw new ImportError('not-a-list');
}

/** Runs a document's reader, and reports it if any hidden text was passed over. */
function mindingHidden(
  { hidden = false }: ImportOptions,
  read: (showsHidden: () => boolean) => Reading,
): Reading {
  let hasHidden = false;
  const reading = read(() => {
    hasHidden = true;
    return hidden;
  });
  if (hasHidden && !hidden) reading.problems.push(note('hidden', 1, { what: 'some text is' }));
  return reading;
}

const readOpenDocument = (content: XmlNode, options: ImportOptions, judge: Judge, file?: Package): Reading =>
  mindingHidden(options, (showsHidden) => {
    const document = new OpenDocument(content, showsHidden, file);
    return document.isSpreadsheet
      ? readSheets(document.sheets(!!options.hidden), options, judge)
      : readDocument(document.blocks(), options, judge);
  });

function readPackage(file: Package, options: ImportOptions, judge: Judge): Reading {
  const named = (pattern: RegExp): string | undefined => file.names.find((name) => pattern.test(name));
  const main = file.mainPart();
  if (main?.kind === 'workbook') return readSheets(xlsxSheets(file, main.path, options), options, judge);
  if (main)
    return mindingHidden(options, (showsHidden) =>
      readDocument(docxBlocks(file, main.path, showsHidden), options, judge),
    );
  if (named(/^h5p\.json$/)) return readH5p(file);
  if (/opendocument\.(text|spreadsheet)/.test(file.text('mimetype') ?? '') && file.text('content.xml'))
    return readOpenDocument(file.xml('content.xml')!, options, judge, file);
  throw new ImportError(named(/^collection\.anki/) ? 'zip-anki' : 'zip-unknown');
}

function readXml(root: XmlNode, options: ImportOptions, judge: Judge): Reading {
  if (root.name === 'glossary') return readGlossary(root);
  if (root.name === 'quiz') return readMoodleQuiz(root);
  if (root.name === 'kvtml') return readWording(readKvtml(root, judge), judge);
  if (root.name === 'document' && root.attributes.mimetype) return readOpenDocument(root, options, judge);
  throw new ImportError('xml-unknown');
}

const folded = (name: string): string => name.normalize().toLowerCase();

/** The files that a text's lines name, where at least half of its lines name one. */
export function filesNamedIn(text: string, files: string[]): string[] {
  if (!files.length || text.length > 20_000) return [];
  const lines = masterLines(text);
  const named = lines.flatMap(
    ({ names }) => files.find((file) => names.some((name) => folded(name) === folded(file))) ?? [],
  );
  return named.length >= lines.length / 2 ? named : [];
}

type Reader = (text: string, options: ImportOptions, judge: Judge) => Reading;

/** The reader of a form that is more than lines. */
function formReader(text: string): Reader | undefined {
  if (looksLikeJson(text)) return (json, _, judge) => readAnyJson(json, judge);
  const hasTables = hasMarkdownTable(text);
  if (!hasTables && isWebPage(text)) throw new ListError('list-web-page');
  if (isXml(text)) return (xml, options, judge) => readXml(parseXml(xml), options, judge);
  if (isAnki(text)) return (notes, options, judge) => readWording(readAnki(notes, options, judge), judge);
  if (hasTables)
    return (page, options, judge) =>
      readDocument(markdownBlocks(withPlainMarks(withoutUnseen(page))), options, judge);
  return isGift(text) ? readGift : isAiken(text) ? readAiken : undefined;
}

/** Reads a cleaned text in any form but a master list. */
export const readForm: Reader = (text, options, judge) =>
  (options.asGame && readGrammar(text, parseColumns(options.columns))) ||
  (formReader(text)?.(text, options, judge) ?? readLines(text, options, judge));

async function readZip(content: Uint8Array, options: ImportOptions, judge: Judge): Promise<Reading> {
  checkSize(content);
  const file = await Package.open(content);
  const reading = readPackage(file, options, judge);
  return { ...reading, problems: [...reading.problems, ...file.unusedPictures(reading.drafts)] };
}

function textOf(content: string | Uint8Array, { lang }: ImportOptions): ReturnType<typeof decodeList> {
  checkSize(content);
  if (content[0] === 0xd0 && content[1] === 0xcf && content[2] === 0x11) throw new ImportError('xls-old');
  return decodeList(content, lang);
}

async function readWithFiles(
  text: string,
  open: OpenFile,
  given: ImportOptions,
  judge: Judge,
): Promise<Reading> {
  const doubts = judge.takeProblems();
  const options = { ...given, columns: namesFiles(given.columns) ? undefined : given.columns };
  const reading = await readMaster(text, open, ({ data }) =>
    isZip(data)
      ? readZip(data as Uint8Array, options, judge)
      : readForm(textOf(data, options).text, options, judge),
  );
  return { ...reading!, problems: [...doubts, ...reading!.problems] };
}

/** Reads a text that may be a master list. */
async function readText(text: string, options: ImportOptions, judge: Judge): Promise<Reading> {
  const { files = {}, name = '', asGame, open } = options;
  // In a game, only `src` has files beside it.
  if (asGame)
    return open && isMaster(options, text)
      ? readWithFiles(text, open, options, judge)
      : readForm(text, options, judge);
  const readOther = formReader(text);
  if (readOther) return readOther(text, options, judge);

  const beside = (files instanceof Map ? [...files] : Object.entries(files)).filter(
    ([other]) => other !== name,
  );
  const namesOthers =
    filesNamedIn(
      text,
      beside.map(([other]) => other),
    ).length > 0;
  if (isMaster(options, text) || (namesOthers && judge.accepts('index', 'no-index', LIKELY, 1))) {
    const openGiven: OpenFile = async (wanted) => {
      const found =
        beside.find(([other]) => other === wanted) ??
        beside.find(([other]) => folded(other) === folded(wanted));
      return found && { data: await contentOf(found[1]) };
    };
    return readWithFiles(text, openGiven, options, judge);
  }
  const reading = readLines(text, options, judge);
  const isNamedIndex =
    /\b(index|topics|categories|contents)\.txt$/i.test(name) && reading.drafts.every(({ clue }) => !clue);
  if (isNamedIndex && !namesOthers) reading.problems.push(note('maybe-index', 1));
  return reading;
}

/** Every row of a list in any form, the unplayable ones included. */
export async function readAnyList(data: ListData, options: ImportOptions, judge: Judge): Promise<Reading> {
  const content = await contentOf(data);
  if (isZip(content)) return readZip(content as Uint8Array, options, judge);
  const { text, encoding } = textOf(content, options);
  const reading = await readText(text, options, judge);
  return encoding ? { ...reading, assumed: { encoding, ...reading.assumed } } : reading;
}
