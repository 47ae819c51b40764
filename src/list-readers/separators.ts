// The signs that may part a word from its clue.
import { LIKELY } from './judge';
import { byFrequency } from './shape';
import { BEFORE_CJK, LATIN_FIRST, LATIN_SECOND, UNSPACED } from './typed/pairs';
import { CLASS } from './word-notes';

export interface Separator {
  text: string;
  /** Its score where it splits every row. The less it occurs inside phrases, the higher. */
  weight: number;
  /** The share of rows that it must split to be a little likelier than none. */
  needs: number;
  pattern?: RegExp;
  /** Words have it too, as “x-ray” has. It is likelier where what follows it is a phrase. */
  isInWords?: boolean;
}

/** A comma or semicolon as a sentence has it, with a space behind. */
export const PROSE = { weight: 3, needs: 0.78 };

export const USUAL: Separator[] = [
  { text: '\t', weight: 11, needs: -0.5 },
  { text: '|', weight: 10, needs: 0.25 },
  { text: ';', weight: 8, needs: 0.55 },
  { text: ',', weight: 5.9, needs: 0.55 },
  ...[' - ', ' – ', ' — ', ' = '].map((text) => ({ text, weight: 5, needs: 0.55 })),
  { text: ': ', weight: 5, needs: 0.7 },
  { text: ' / ', weight: -1, needs: 0.7, isInWords: true },
];

/** These are tried where they split more rows than any fixed separator does. */
export const VARYING: Separator[] = [
  {
    text: '- ',
    weight: 5.5,
    needs: 0.7,
    pattern: /^(.{1,200}?[\p{L}\p{M}).?!] ?)(?:[-=]> ?|[-:] |(?<= )-|[–—=] ?)(?=.*\p{L})/gmu,
  },
  { text: '  ', weight: 4, needs: 0.7, pattern: /^( *\S.{0,200}?[^\s.)])  +(?=\S)/gm },
  {
    text: '…',
    weight: 5,
    needs: 0.7,
    pattern: /^(.{1,200}?[^\s.…-]) ?(?:[.…]{3,200}|-{3,200}) ?(?=\p{L})/gmu,
  },
  { text: '? ', weight: LIKELY, needs: 0.7, pattern: /^(.{1,300}?[?؟]) +(?=\S)/gm },
  ...['-', '/', '_', '*', '. '].map((text) => ({
    text,
    weight: -1,
    needs: 0.8,
    isInWords: true,
    pattern: new RegExp(`^(.{0,80}?\\p{L}{2})[${text[0]}]${text.slice(1)}(?=\\p{L}.)`, 'gmu'),
  })),
  // A word class before the meaning, and marks around the word or around the meaning.
  ...[
    `[^([\\n]{0,80}?\\p{L}(?= +(?:[({](?:${CLASS})\\.?[)}]|(?:${CLASS})\\.) +\\p{L})`,
    '(?:[-*•] |\\d{1,4}\\. )?[`*_][^`*_\\n]{1,80}[`*_](?= +\\p{L})',
    '.{0,80}?\\p{L}(?= +[`*_"“«].{1,300}[`*_"”»] *$)',
  ].map((source) => ({ text: ' ', weight: 4, needs: 0.7, pattern: new RegExp(`^(${source}) +`, 'gmu') })),
  { text: '-', weight: 4, needs: 0.7, pattern: /^(.{0,80}?\p{sc=Latin})-(?=\d+$|(?!\p{sc=Latin})\p{L})/gmu },
  // "harbour n. 港口", the other way round, or some lines each way.
  ...[
    LATIN_FIRST,
    LATIN_SECOND,
    `${LATIN_FIRST}|${LATIN_SECOND}`,
    `${UNSPACED}|${LATIN_SECOND}`,
    `${LATIN_FIRST}|${BEFORE_CJK}`,
  ].map((source) => ({
    text: ' ',
    weight: 4,
    needs: 0.7,
    pattern: new RegExp(`^(${source})[ \\t\\u3000]*`, 'gmu'),
  })),
];

const OWN =
  /(?<=\S ?)(?:<?[-=]{1,3}>|<>|[=#@~*^|;$%&+-]{2,6}|(?<![:/])\/{2,6}|@(?![\w-]+\.\w)|:{2,3}|[→⇒↔⇔~\\：，；،]|(?<= )[>•·#@](?= )|(?<=\p{L})[:=#](?=\p{L}))(?= ?\S)/gu;

/** Runs of signs that the list's author may have chosen, the most frequent first. */
export function ownSeparators(sample: string): Separator[] {
  return byFrequency(sample.replace(/-{7,}/g, ' ').match(OWN) ?? [])
    .slice(0, 3)
    .map(([text]) => ({ text, weight: 5, needs: 0.65 }));
}
