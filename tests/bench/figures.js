export function percentile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.ceil(sorted.length * share) - 1];
}

export const median = (values) => percentile(values, 0.5);

/** Measures each case in turn, again and again, so that a slow moment hits them alike. Gives the medians. */
export async function medians(cases, runs, measure) {
  const results = cases.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [at, item] of cases.entries()) results[at].push(await measure(item));
  }
  return results.map(median);
}

export function report(name, figure, goal) {
  const verdict = goal ? `${goal.isMet ? 'meets' : 'MISSES'} ${goal.text}` : '';
  console.log(`  ${name.padEnd(32)}${figure.padEnd(52)}${verdict}`);
}

export const under = (value, limit, unit) => ({ isMet: value < limit, text: `< ${limit}${unit}` });

export const atMost = (value, limit, unit) => ({ isMet: value <= limit, text: `≤ ${limit}${unit}` });

/** A list of distinct words, with a clue for each. */
export function listOf(size) {
  const spelled = (number) => [...String(number)].map((digit) => 'bcdfghklmn'[digit]).join('');
  return Array.from({ length: size }, (_, at) => `quiz ${spelled(100_000 + at)}\tclue ${at}`).join('\n');
}
