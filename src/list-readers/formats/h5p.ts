// The words of H5P's Fill in the Blanks, Flashcards, Crossword and choice questions, also inside a Column, a Question Set or a book.
import type { Draft, Problem, Reading } from '../../lists/entry';
import { parseJson, type JsonNode } from '../../lists/json-tree';
import type { ListError } from '../../lists/refusal';
import { plainText } from './html';
import type { Package } from './package';
import { gapEntries, readingOf, rightOptions, withGaps, type Gap } from './questions';
import { ImportError, note } from '../refusal';

const field = (node: JsonNode | undefined, ...path: string[]): JsonNode | undefined =>
  path.reduce((parent, name) => parent?.children?.find((child) => child.name === name), node);

const wordsAt = (node: JsonNode | undefined, ...path: string[]): string =>
  plainText(field(node, ...path)?.text ?? '');

/** Other right answers follow a slash, unless a backslash is before it. */
function answersIn(text: string): Gap {
  const [answer, ...also] = text.split(/(?<!\\)\//).map((one) => one.replace(/\\([/:])/g, '$1'));
  return { answer, also };
}

/** `*browser/web-browser:A tip*`. */
function blank(inside: string): Gap {
  const [answers, ...tip] = inside.split(/(?<!\\):/);
  return { ...answersIn(answers), hint: tip.join(':') };
}

function entriesOf(
  library: string,
  content: JsonNode | undefined,
  file: Package,
): Omit<Draft, 'line'>[] | undefined {
  const items = (name: string): JsonNode[] => field(content, name)?.children ?? [];
  if (library === 'H5P.Blanks') {
    const paragraphs = items('questions').flatMap(({ text = '' }) => text.split(/<\/p>|<br ?\/?>/));
    return paragraphs.flatMap((html) => gapEntries(withGaps(plainText(html), /\*([^*]+)\*/, blank)));
  }
  if (library === 'H5P.Flashcards') {
    return items('cards').map((card) => ({
      ...answersIn(wordsAt(card, 'answer')),
      clue: wordsAt(card, 'text') || wordsAt(card, 'tip'),
      image: file.picture(`content/${field(card, 'image', 'path')?.text?.replace(/#tmp$/, '')}`),
    }));
  }
  if (library !== 'H5P.Crossword') return undefined;
  return items('words').map((word) => ({ answer: wordsAt(word, 'answer'), clue: wordsAt(word, 'clue') }));
}

/** The first option of a single choice is the right one. */
function questionsOf(library: string, content: JsonNode | undefined): Omit<Draft, 'line'>[] | undefined {
  const optionsOf = (node?: JsonNode): JsonNode[] => field(node, 'answers')?.children ?? [];
  if (library === 'H5P.SingleChoiceSet') {
    return (field(content, 'choices')?.children ?? []).map((choice) => {
      const [answer, ...wrong] = optionsOf(choice).map((option) => wordsAt(option));
      return { answer, wrong, clue: wordsAt(choice, 'question') };
    });
  }
  if (library !== 'H5P.MultiChoice') return undefined;
  const options = optionsOf(content).map((option) => ({
    text: wordsAt(option, 'text'),
    weight: Number(!!field(option, 'correct')?.isTrue),
  }));
  return [{ ...rightOptions(options), clue: wordsAt(content, 'question') }];
}

function jsonIn(file: Package, path: string): JsonNode {
  try {
    return parseJson(file.text(path) ?? '');
  } catch (error) {
    throw (error as ListError).code === 'list-bad-json' ? new ImportError('zip-damaged') : error;
  }
}

/** A line is an entry's position. */
function readContent(root: JsonNode, mainLibrary: string | undefined, read: typeof questionsOf): Reading {
  const drafts: Draft[] = [];
  const problems: Problem[] = [];

  /** Returns whether there was anything inside to read or report. */
  function visit(node: JsonNode | undefined, library?: string): boolean {
    const entries = library ? read(library.split(' ')[0], node) : undefined;
    for (const entry of entries ?? []) drafts.push({ ...entry, line: drafts.length + 1 });
    if (entries) return true;
    const inner = field(node, 'library')?.text;
    const found = inner
      ? [visit(field(node, 'params'), inner)]
      : (node?.children ?? []).map((child) => visit(child));
    if (
      found.includes(true) ||
      !library ||
      /Text|Image|Link|Shape|Audio|Video/.test(library.replace('DragText', ''))
    )
      return found.includes(true);
    return !!problems.push(note('other-content', drafts.length + 1));
  }

  visit(root, mainLibrary);
  return readingOf(drafts, problems);
}

/** Questions with options are read where a file has no words of the other kinds. */
export function readH5p(file: Package): Reading {
  const root = jsonIn(file, 'content/content.json');
  const library = field(jsonIn(file, 'h5p.json'), 'mainLibrary')?.text;
  const words = readContent(root, library, (name, content) => entriesOf(name, content, file));
  const reading = words.drafts.length ? words : readContent(root, library, questionsOf);
  if (!reading.drafts.length) throw new ImportError('h5p-unknown');
  return reading;
}
