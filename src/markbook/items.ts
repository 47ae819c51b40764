// A result's words are stored as one text, since a year's 600,000 objects would be slow to load and to compare.
// Each word is a line of tab-separated fields: its flags, its `ref`, and its wrong spellings.

export interface Item {
  /** Its place in the list, from a code. From a report, its label. */
  ref: string;
  solved: boolean;
  tries: string[];
  hinted?: boolean;
  /** A letter or an answer was wrong on the way. */
  hasMisses?: boolean;
  isReversed?: boolean;
  stars?: number;
}

const lineOf = ({ ref, solved, tries, hinted, hasMisses, isReversed, stars }: Item): string =>
  [[solved && 's', hinted && 'h', hasMisses && 'm', isReversed && 'r', stars].filter(Boolean).join(''), ref]
    .concat(tries)
    .map((field) => field.replace(/[\t\n]/g, ' '))
    .join('\t');

export const packItems = (items: Item[]): string => items.map(lineOf).join('\n');

export function itemOf(line: string): Item {
  const fields = line.split('\t');
  const flags = fields[0];
  return {
    ref: fields[1] ?? '',
    tries: fields.slice(2),
    solved: flags.includes('s'),
    hinted: flags.includes('h'),
    hasMisses: flags.includes('m'),
    isReversed: flags.includes('r'),
    stars: Number(flags.at(-1)) || 0,
  };
}

export const linesOf = (items: string): string[] => (items ? items.split('\n') : []);
