import type { MarkedLetter } from '../../play-screen';

/**
 * Marks a try against the word by their longest common subsequence, so that one letter left out spoils no other.
 * A gap says that a letter is missing, but not which.
 */
export function aligned(
  wanted: string[],
  tried: string[],
  fits: (wanted: string, tried: string) => unknown,
): MarkedLetter[] {
  // common[w][t] is the length of that subsequence for what is left of each.
  const common = Array.from({ length: wanted.length + 1 }, () => Array<number>(tried.length + 1).fill(0));
  for (let w = wanted.length; w--;)
    for (let t = tried.length; t--;)
      common[w][t] = fits(wanted[w], tried[t])
        ? common[w + 1][t + 1] + 1
        : Math.max(common[w + 1][t], common[w][t + 1]);

  const letters: MarkedLetter[] = [];
  for (let [w, t] = [0, 0]; w < wanted.length || t < tried.length;) {
    const losesNothing = (nextW: number, nextT: number): boolean => common[nextW]?.[nextT] === common[w][t];
    const isRight = w < wanted.length && t < tried.length && fits(wanted[w], tried[t]);
    if (isRight || losesNothing(w + 1, t + 1)) {
      letters.push({ letter: tried[t++], mark: isRight ? 'good' : 'bad' });
      w++;
    } else if (losesNothing(w + 1, t)) {
      letters.push({ letter: '_', mark: 'gap' });
      w++;
    } else letters.push({ letter: tried[t++], mark: 'bad' });
  }
  return letters;
}
