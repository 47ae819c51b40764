// Anki's gaps, such as `{{c1::Paris::a city}}`. A gap may hold others.
import { LIMITS } from '../../lists/entry';
import { ListError } from '../../lists/refusal';
import { gapEntries, type Gap, type Question } from './questions';

export const CLOZE = /\{\{c(\d[\d,]{0,50})::/;
const TOKEN = /(\{\{c\d[\d,]{0,50}::|\}+)/;
/** Anki's own limit. */
const MAX_DEPTH = 10;

interface Cloze {
  group: string;
  hint?: string;
  parts: (string | Cloze)[];
  /** Its text's own braces that are still open, as in `x^{2`. */
  braces: number;
}

function addText(cloze: Cloze, text: string, mayHint: boolean): void {
  cloze.braces += text.split('{').length - text.split('}').length;
  if (cloze.hint !== undefined) return void (cloze.hint += text);
  const at = mayHint ? text.indexOf('::') : -1;
  if (at >= 0) cloze.hint = text.slice(at + 2);
  const before = typeof cloze.parts.at(-1) === 'string' ? (cloze.parts.pop() as string) : '';
  cloze.parts.push(before + (at < 0 ? text : text.slice(0, at)));
}

function parse(text: string): Cloze['parts'] {
  const open: Cloze[] = [{ group: '', parts: [], braces: 0 }];
  let count = 0;
  for (let token of text.split(TOKEN)) {
    const group = CLOZE.exec(token)?.[1];
    if (group && open.length <= MAX_DEPTH) {
      if (++count > LIMITS.entries) throw new ListError('list-too-long');
      open.push({ group, parts: [], braces: 0 });
      continue;
    }
    while (open.length > 1 && token.startsWith('}}')) {
      const cloze = open.pop()!;
      // In `{{c1::x^{2}}}`, the first brace is the answer's.
      const own = Math.max(0, Math.min(cloze.braces, token.length - 2));
      addText(cloze, token.slice(0, own), false);
      open.at(-1)!.parts.push(cloze);
      token = token.slice(own + 2);
    }
    if (token) addText(open.at(-1)!, token, open.length > 1 && !group);
  }
  // A gap that is never closed is text.
  return open.flatMap(({ parts }) => parts);
}

const revealed = (part: string | Cloze): string =>
  typeof part === 'string' ? part : part.parts.map(revealed).join('');

/** The text, with the gaps that lie this deep. */
const piecesAt = (parts: Cloze['parts'], depth: number): (string | Gap)[] =>
  parts.flatMap((part) => {
    if (typeof part === 'string') return part;
    return depth ? piecesAt(part.parts, depth - 1) : { ...part, answer: revealed(part) };
  });

export function clozeEntries(text: string): Question['drafts'] {
  const parts = parse(text);
  let drafts: Question['drafts'] = [];
  for (let depth = 0; ; depth++) {
    const found = gapEntries(piecesAt(parts, depth));
    // A masked part of a picture has a shape in place of a word.
    drafts = drafts.concat(found.filter(({ answer }) => !answer?.startsWith('image-occlusion:')));
    if (!found.length) return drafts;
  }
}
