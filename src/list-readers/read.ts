// Finds out which form a file has, and hands it to that form's reader.
import { checkSize, decodeList, isZip } from './decode';
import { LIMITS, type Reading } from '../lists/entry';
import { isAiken, isAnki, isGift, isWebPage, isXml } from './forms';
import { looksLikeJson } from './json';
import { LIKELY, type Judge } from './judge';
import { isMaster, masterLines, readMaster } from '../lists/master';
import { ListError } from '../lists/refusal';
import { readText } from './text';
import { readWording } from './wording';
import { readAnki } from './formats/anki';
import { readDocument } from './formats/document';
import { docxBlocks } from './formats/docx';
import { readAiken, readGift } from './formats/gift';
import { readH5p } from './formats/h5p';
import { readKvtml } from './formats/kvtml';
import { readGlossary, readMoodleQuiz } from './formats/moodle';
import { OpenDocument } from './formats/open-document';
import { Package } from './formats/package';
import { readSheets, type DocumentOptions } from './formats/parts';
import { ImportError, note } from './refusal';
import { xlsxSheets } from './formats/xlsx';
import { parseXml, type XmlNode } from './formats/xml';

export type ListData = string | ArrayBuffer | ArrayBufferView | Blob;

export interface ImportOptions extends DocumentOptions {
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
  const [workbook, document] = [named(/^xl\/workbook\d*\.xml$/), named(/^word\/document\d*\.xml$/)];
  if (workbook) return readSheets(xlsxSheets(file, workbook, options), options, judge);
  if (document)
    return mindingHidden(options, (showsHidden) =>
      readDocument(docxBlocks(file, document, showsHidden), options, judge),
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

async function readPlainText(text: string, options: ImportOptions, judge: Judge): Promise<Reading> {
  const { files = {}, name = '' } = options;
  const beside = (files instanceof Map ? [...files] : Object.entries(files)).filter(
    ([other]) => other !== name,
  );
  const namesOthers =
    filesNamedIn(
      text,
      beside.map(([other]) => other),
    ).length > 0;
  if (isMaster(options, text) || (namesOthers && judge.accepts('index', 'no-index', LIKELY, 1))) {
    const doubts = judge.takeProblems();
    const open = async (wanted: string): Promise<string | Uint8Array | undefined> => {
      const found =
        beside.find(([other]) => other === wanted) ??
        beside.find(([other]) => folded(other) === folded(wanted));
      return found && contentOf(found[1]);
    };
    const reading = await readMaster(text, options, open, judge);
    return { ...reading, problems: [...doubts, ...reading.problems] };
  }
  const reading = readText(text, options, judge);
  const isNamedIndex =
    /\b(index|topics|categories|contents)\.txt$/i.test(name) && reading.drafts.every(({ clue }) => !clue);
  if (isNamedIndex && !namesOthers) reading.problems.push(note('maybe-index', 1));
  return reading;
}

function readForm(text: string, options: ImportOptions, judge: Judge): Reading | Promise<Reading> {
  if (looksLikeJson(text) || isWebPage(text)) return readText(text, options, judge);
  if (isXml(text)) return readXml(parseXml(text), options, judge);
  if (isAnki(text)) return readWording(readAnki(text, options, judge), judge);
  if (isGift(text)) return readGift(text);
  return isAiken(text) ? readAiken(text) : readPlainText(text, options, judge);
}

/** Every row of a list in any form, the unplayable ones included. */
export async function readAnyList(data: ListData, options: ImportOptions, judge: Judge): Promise<Reading> {
  const content = await contentOf(data);
  if (typeof content !== 'string' && isZip(content)) {
    if (content.length > LIMITS.packageBytes) throw new ListError('list-too-big');
    const file = new Package(content);
    const reading = readPackage(file, options, judge);
    return { ...reading, problems: [...reading.problems, ...file.unusedPictures(reading.drafts)] };
  }
  checkSize(content);
  if (content[0] === 0xd0 && content[1] === 0xcf && content[2] === 0x11) throw new ImportError('xls-old');
  const { text, encoding } = decodeList(content, options.lang);
  const reading = await readForm(text, options, judge);
  return encoding ? { ...reading, assumed: { encoding, ...reading.assumed } } : reading;
}
