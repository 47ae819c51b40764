// What may be written around a word in its cell: markup, a note in brackets, or another spelling.
import type { Draft, Reading } from '../lists/entry';
import { CLOSE, LIKELY, type Choice, type Judge } from './judge';
import { plainText } from './formats/html';
import { areGapped, gapsOf } from './gaps';
import { distinct, share } from './shape';
import { withNotesApart } from './word-notes';

const INLINE = 'b|i|u|em|strong|span|font|div|p|li|a|sup|sub|mark';
const TAG = new RegExp(`</?(?:${INLINE})(?: [^<>]*)?>|\\*\\*|\``, 'gi');
const WRAPPED = new RegExp(`<(${INLINE})(?: [^<>]*)?>[^<>]+</\\1>|\\*\\*.+\\*\\*`, 'i');
const SOUND = /\[sound:[^[\]]{1,200}\]/g;
const ENTITY = /&(?:[a-z]{2,8}|#\d{2,6}|#x[\da-f]{2,5});/gi;
/** Markdown's link, code and emphasis around a whole cell. */
const MARKDOWN = /^\s*(?:\[([^[\]]+)\]\([^()]*\)|`([^`]+)`|\*([^*\s][^*]*)\*|_([^_\s][^_]*)_)\s*$/;

const LINK = /\[([^[\]]{1,200})\]\([#./h][^()\s]{0,500}\)/g;
const EMPHASIS = /(?<=[ (])([_*])([(\p{L}][^_*]{0,80}[)\p{L}])\1(?!\w)/gu;
const CLOZE = /\{\{c\d{1,3}::([^{}:]{1,200})(?:::[^{}]{0,200})?\}\}/g;

const withoutTags = (text?: string): string | undefined =>
  text
    ?.replace(/<br ?\/?>/gi, ' ')
    .replace(TAG, '')
    .replace(MARKDOWN, '$1$2$3$4')
    .replace(LINK, '$1');

/** An entity by itself is what a computing lesson asks for. */
export const withoutEntities = (text?: string, keeps?: RegExp): string | undefined =>
  text?.includes('&') && /\p{L}/u.test(text.replace(ENTITY, ''))
    ? text.replace(ENTITY, (entity) => (keeps?.test(plainText(entity)) ? entity : plainText(entity)))
    : text;

/** `(to) swim`, `l'élève (m/f)` or `run [v]`. */
const NOTE = /^[([]([^()[\]]+)[)\]] +(.+)$|^(.+?) +[([]([^()[\]]+)[)\]]$/;
/** `étudiant(e)`, `colo(u)r` or `amigo/a`. */
const OPTIONAL = /(?<=\p{L})\(-?(\p{L}{1,4})\)|o\/-?(a)$/u;
const SLASH = /(?<=\p{L}{3}) ?\/ ?(?=\p{L}{3})/u;

const inLastBrackets = ({ answer = '' }: Draft): string | undefined =>
  NOTE.exec(answer.trim().slice(0, 200))?.[4];

function inParts(draft: Draft): Draft {
  const text = draft.answer?.trim() ?? '';
  if (text.length > 200 || !/[([/]/.test(text)) return draft;
  const [, before, after, word = after ?? text, note = before] = NOTE.exec(text) ?? ([] as undefined[]);
  const forms = OPTIONAL.test(word)
    ? [word.replace(OPTIONAL, (found) => (found[0] === 'o' ? 'o' : '')), word.replace(OPTIONAL, '$1$2')]
    : word.split(SLASH);
  if (!note && forms.length < 2) return draft;
  const also = [forms.slice(1), draft.also ?? []].flat();
  return { ...draft, answer: forms[0], also, note: [note, draft.note].filter(Boolean).join(', ') };
}

/** `le chien (dog)`. */
function withClue(draft: Draft): Draft {
  const [, answer, clue, note] =
    /^(.+?)\*? +[([]([^()[\]]+)[)\]][\s,;:–-]*(.*)/.exec(draft.answer?.trim().slice(0, 2000) ?? '') ?? [];
  return clue && !draft.clue ? { ...draft, answer, clue, note: note || draft.note } : draft;
}

export function readWording({ drafts, problems, assumed }: Reading, judge: Judge): Reading {
  if (areGapped(drafts.map(({ answer = '' }) => answer))) drafts = drafts.flatMap(gapsOf);
  const tagged = drafts.find(
    ({ answer = '', clue = '' }) =>
      WRAPPED.test(answer.slice(0, 500)) ||
      MARKDOWN.test(answer.slice(0, 500)) ||
      `${answer} ${clue}`.slice(0, 500).search(EMPHASIS) > 0 ||
      WRAPPED.test(clue.slice(0, 2000)) ||
      MARKDOWN.test(clue.slice(0, 500)) ||
      /.<br ?\/?>|\]\([#./h]/.test(clue.slice(0, 2000)),
  );
  // Where a tag alone is an answer, the list is about tags.
  const isAboutTags = (): boolean => drafts.some(({ answer = '' }) => /^\s*<[^<>]+>\s*$/.test(answer));
  if (tagged && judge.accepts('no-tags', 'tags', isAboutTags() ? -1 : 2 * CLOSE, tagged.line))
    drafts = drafts.map((draft) => ({
      ...draft,
      answer: withoutTags(draft.answer)?.replace(EMPHASIS, '$2'),
      clue: withoutTags(draft.clue)?.replace(EMPHASIS, '$2'),
    }));

  drafts = drafts.map((draft) => ({
    ...draft,
    answer: withoutEntities(draft.answer)?.replace(SOUND, ''),
    clue: withoutEntities(draft.clue)?.replace(CLOZE, '$1').replace(SOUND, ''),
    sentence: draft.sentence?.replace(CLOZE, '$1'),
  }));

  const insides = drafts.flatMap((draft) => (!draft.clue && inLastBrackets(draft)) || []);
  // A gender or a word class repeats, and a meaning does not.
  const areClues =
    insides.length > Math.max(2, drafts.length * 0.7) && distinct(insides) > insides.length * 0.8;
  if (!areClues) drafts = withNotesApart(drafts, judge);
  const compound = drafts.find((draft) => inParts(draft) !== draft);
  // Beside a clue, what nearly every word has in brackets is a note.
  const areNotes = drafts.length > 7 && share(drafts, (draft) => draft.clue && inLastBrackets(draft)) > 0.8;
  const choices: Choice<(draft: Draft) => Draft>[] = [
    { kind: 'as-written', score: 0, value: (draft) => draft, isAside: areClues || areNotes },
    { kind: 'in-parts', score: areNotes ? LIKELY : -1, value: inParts, isAside: true },
    {
      kind: 'brackets-clue',
      score: areClues ? LIKELY : insides.length > drafts.length / 2 ? -1 : -Infinity,
      value: withClue,
    },
  ];
  if (compound) drafts = drafts.map(judge.pick(choices, compound.line));
  return { drafts, problems: [...problems, ...judge.takeProblems()], assumed };
}
