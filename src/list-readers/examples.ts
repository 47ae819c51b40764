// A list may have an example under each word, laid out just as the words are.
import type { Draft } from '../lists/entry';
import { plain } from '../lists/names';
import { LIKELY, type Judge } from './judge';
import { share, wordCount } from './shape';

/** The text is a sentence with the word in it, or with a form of it. */
export function usesWord(text: string, word: string): boolean {
  const stem = /\p{L}{3,5}/u.exec(plain(word).replace(/^\p{L}{1,3} (?=\p{L})/u, ''))?.[0];
  return !!stem && wordCount(text) > 2 && /[.!?]\W?$/.test(text.slice(-9)) && plain(text).includes(stem);
}

const isSentence = ({ answer = '' }: Draft): boolean =>
  wordCount(answer) > 2 && /[.!?]\W?\s*$/.test(answer.slice(-9));

/** Each example becomes the `sentence` of the word above it. */
export function withExamplesJoined(drafts: Draft[], judge: Judge): Draft[] {
  const isUnderWord = (draft: Draft, at: number): boolean =>
    at > 0 && isSentence(draft) && !isSentence(drafts[at - 1]) && drafts[at - 1].line < draft.line;
  const places = [...drafts.keys()].filter((at) => isUnderWord(drafts[at], at));
  const areExamples =
    places.length > Math.max(2, drafts.length / 4) &&
    share(places.slice(0, 50), (at) => usesWord(drafts[at].answer!.trim(), drafts[at - 1].answer ?? '')) >
      0.6;
  const isJoined =
    areExamples &&
    judge.pick(
      [
        { kind: 'examples', score: LIKELY, value: true },
        { kind: 'no-examples', score: 0, value: false, isAside: true },
      ],
      drafts[places[0]].line,
    );
  if (!isJoined) return drafts;
  const examples = new Set(places);
  return drafts.flatMap((draft, at) => {
    if (examples.has(at)) return [];
    const sentence = examples.has(at + 1) ? drafts[at + 1].answer : draft.sentence;
    return { ...draft, sentence, clue: draft.clue ?? sentence };
  });
}
