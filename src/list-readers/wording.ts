// What may be written around a word in its cell: markup, a note in brackets, or another spelling.
import type { Draft, Reading } from '../lists/entry';
import { LIKELY, type Choice, type Judge } from './judge';

const INLINE = 'b|i|u|em|strong|span|font|div|p|li|a|sup|sub|mark';
const TAG = new RegExp(`</?(?:${INLINE})(?: [^<>]*)?>|^\\s*\\*\\*|\\*\\*\\s*$`, 'gi');
const WRAPPED = new RegExp(`<(${INLINE})(?: [^<>]*)?>[^<>]+</\\1>|^\\s*\\*\\*.+\\*\\*\\s*$`, 'i');
const ENTITIES: Record<string, string> = {
  '&amp;': '&',
  '&nbsp;': ' ',
  '&quot;': '"',
  '&#39;': "'",
  '&lt;': '<',
  '&gt;': '>',
};

const withoutTags = (text?: string): string | undefined =>
  text
    ?.replace(/<br ?\/?>/gi, ' ')
    .replace(TAG, '')
    .replace(/&#?\w{2,4};/g, (entity) => ENTITIES[entity] ?? entity);

/** `(to) swim`, `l'élève (m/f)` or `run [v]`. */
const NOTE = /^[([]([^()[\]]+)[)\]] +(.+)$|^(.+?) +[([]([^()[\]]+)[)\]]$/;
/** `étudiant(e)`, `colo(u)r` or `amigo/a`. */
const OPTIONAL = /(?<=\p{L})\(-?(\p{L}{1,4})\)|o\/-?(a)$/u;
const SLASH = /(?<=\p{L}{3}) ?\/ ?(?=\p{L}{3})/u;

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
  const [, , , answer, clue] = NOTE.exec(draft.answer?.trim().slice(0, 2000) ?? '') ?? [];
  return clue && !draft.clue ? { ...draft, answer, clue } : draft;
}

export function readWording({ drafts, problems, assumed }: Reading, judge: Judge): Reading {
  const tagged = drafts.find(
    ({ answer = '', clue = '' }) =>
      WRAPPED.test(answer.slice(0, 500)) || /^\s*<\w.*<\/\w+>\s*$|<br ?\/?>./.test(clue.slice(0, 2000)),
  );
  // Where a tag alone is an answer, the list is about tags.
  const isAboutTags = (): boolean => drafts.some(({ answer = '' }) => /^\s*<[^<>]+>\s*$/.test(answer));
  if (tagged && judge.accepts('no-tags', 'tags', isAboutTags() ? -1 : LIKELY, tagged.line))
    drafts = drafts.map((draft) => ({
      ...draft,
      answer: withoutTags(draft.answer),
      clue: withoutTags(draft.clue),
    }));

  const compound = drafts.find((draft) => inParts(draft) !== draft);
  const bracketed = drafts.filter(
    ({ answer = '', clue }) => !clue && NOTE.exec(answer.trim().slice(0, 200))?.[4],
  );
  const choices: Choice<(draft: Draft) => Draft>[] = [
    { kind: 'as-written', score: 0, value: (draft) => draft },
    { kind: 'in-parts', score: -1, value: inParts },
    { kind: 'brackets-clue', score: bracketed.length > drafts.length / 2 ? -1 : -Infinity, value: withClue },
  ];
  if (compound) drafts = drafts.map(judge.pick(choices, compound.line));
  return { drafts, problems: [...problems, ...judge.takeProblems()], assumed };
}
