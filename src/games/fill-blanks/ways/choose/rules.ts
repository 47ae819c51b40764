import { shuffled } from '../../../../core/chance';
import { hash32 } from '../../../../core/hash';
import { meaningsOf } from '../../../../words/translation';
import type { ListEntry } from '../../../../words/word-list';
import type { Change, FillBlanksContext } from '../../context';
import { poolOf } from '../../run';

export interface ChooseContext extends FillBlanksContext {
  /** As they are shown. Each is the index of an entry or, counting down from -1, one of this entry's `wrong`. */
  options: number[];
  /** The positions of the options that were picked wrongly, or that a hint took away. */
  crossed: number[];
}

export interface ChooseEvent {
  type: 'CHOOSE';
  /** A position in `options`. */
  option: number;
}

const WRONG_OPTIONS = 3;
/** So many entries are looked at for each word, however long the list. */
const SAMPLE = 60;

export const textOf = ({ list, entry }: FillBlanksContext, option: number): string =>
  option < 0 ? list.entries[entry].wrong![-1 - option] : list.entries[option].answer;

const folded = (text = ''): string => text.toLowerCase();

/** Every text that answers this entry's question, whichever entry it comes from. */
function rightAnswers({ list, entry }: FillBlanksContext): Set<string> {
  const own = list.entries[entry];
  const meanings = meaningsOf(folded(own.clue));
  const accepted = ({ answer, also = [] }: ListEntry): string[] => [answer, ...also].map(folded);
  const asksTheSame = ({ clue, image }: ListEntry): unknown =>
    own.clue
      ? folded(clue) === folded(own.clue) || meaningsOf(folded(clue)).some((one) => meanings.includes(one))
      : own.image && image === own.image;
  const takesIt = (other: ListEntry): boolean => accepted(other).includes(folded(own.answer));
  return new Set(list.entries.filter((other) => asksTheSame(other) || takesIt(other)).flatMap(accepted));
}

/** A quiz's own wrong options, or else words of the same category, and of the whole list where those are too few. */
export function dealOptions(context: FillBlanksContext): Change<ChooseContext> {
  const { list, entry, generator } = context;
  const { answer, wrong = [], origin } = list.entries[entry];
  const seed = hash32(`${generator} ${entry}`);
  const sampleOf = (pool: number[]): number[] => shuffled(seed, pool.length, SAMPLE).map((at) => pool[at]);
  const isSameSide = (other: number): boolean =>
    (list.entries[other].origin === undefined) === (origin === undefined);
  const taken = rightAnswers(context);
  const usable = (candidates: number[]): number[] =>
    candidates.filter((option) => {
      const text = folded(textOf(context, option));
      return !taken.has(text) && taken.add(text);
    });
  // A quiz's own options may differ by a capital alone.
  const own = sampleOf(wrong.flatMap((text, at) => (text === answer ? [] : -1 - at)));
  const others = own.length
    ? own
    : usable([poolOf(context), list.everything].flatMap((pool) => sampleOf(pool.filter(isSameSide))));
  const options = [entry, ...others.slice(0, WRONG_OPTIONS)];
  return { options: shuffled(~seed, options.length, options.length).map((at) => options[at]), crossed: [] };
}

export const wrongOptionsLeft = ({ options, entry, crossed }: ChooseContext): number[] =>
  [...options.keys()].filter((at) => options[at] !== entry && !crossed.includes(at));

export const pickedWrongly = (context: ChooseContext, { option }: ChooseEvent): Change<ChooseContext> => ({
  crossed: [...context.crossed, option],
  tries: [...context.tries, textOf(context, context.options[option])],
  misses: context.misses + 1,
  note: { kind: 'wrongTry' },
});

export const withOneCrossed = (context: ChooseContext): Change<ChooseContext> => ({
  crossed: [...context.crossed, wrongOptionsLeft(context)[0]],
  note: { kind: 'hint', letter: '', hits: 1 },
});
