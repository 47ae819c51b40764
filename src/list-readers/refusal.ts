// What only the list readers say, so that these texts stay out of a game's own script.
import { fill, type Values } from '../locales/translate';
import type { Problem } from '../lists/entry';

export const IMPORT_REFUSALS = {
  'xlsx-unreadable': 'This workbook is damaged inside. Open it, and save it again as .xlsx or CSV.',
  'xlsx-too-wide':
    'The cells are spread past the limit of 1,000 columns or five million cells. Copy the list to the top of a new sheet.',
  'xls-old':
    'This is an old or password-protected Office file. Save it as .xlsx, .docx or CSV, without a password.',
  'zip-cut-short':
    'This file is cut short, as happens when a download stops early. Download or copy it again.',
  'zip-damaged': 'This file is damaged, or has a password. Save it again without one.',
  'zip-too-many': 'This zip holds more than the limit of 5,000 files. Take out the lists that you need.',
  'zip-unknown':
    'This is not a workbook, a text document or an H5P file. From a zip, take the lists out. From slides, copy the words and paste them.',
  'zip-anki': 'This is an Anki package. In Anki, export the deck as “Notes in Plain Text”.',
  'h5p-unknown': 'This H5P file has no Fill in the Blanks, Flashcards or Crossword. Type or paste its words.',
  'xml-unknown':
    'This XML file is not a Moodle glossary or quiz, or KVTML. Export it as one of those, or paste the words.',
  'xml-cut-short': 'This XML file is cut short. Export it again.',
  'not-a-list': 'A list is given as a string, a Uint8Array, an ArrayBuffer or a Blob.',
};

export const IMPORT_NOTES = {
  ambiguous: 'This can be read in two ways. Taken: {taken}. Also likely: {other}.',
  'long-answers':
    'This does not look like a word list: the answers are sentences. Say which column holds the words.',
  'many-repeats':
    'This does not look like a word list: many rows are the same. Say which column holds the words.',
  'many-categories':
    'This does not look like a word list: nearly every word has its own category. Say what each column holds.',
  'marked-answers':
    'This does not look like a word list: the answers hold separators, markup or gaps. Say what parts the columns.',
  'odd-row':
    'This row is played, but is unlike the others. If it is a heading or a remark, remove it or mark it.',
  'short-row': 'This row has fewer columns than the others. Check its separators.',
  'no-right-answer': 'Left out: the question has no right answer that is a word or a number.',
  'unused-list': 'Left out: this part does not seem to hold the words.',
  'unused-column':
    'Some text is in a column that is not used. Put one answer on each line, or name the columns.',
  'unclear-columns':
    'It is unclear where the columns are. Use one separator on every line, or name the columns.',
  'unnamed-columns':
    'The columns have no names, and it is unclear which holds the clues. Say what each column holds.',
  'mixed-parts':
    'This part is played, but is laid out unlike the rest of the file. If it holds no words, leave it out.',
  hidden: 'Left out: {what} hidden. Hidden parts are read only if you ask.',
  'cell-error': 'A cell shows an error in place of its value, and was taken as empty. Mend its formula.',
  'unused-pictures': 'Pictures that were not used: {count}. Drop them into the builder as files.',
  prose: 'Left out: this text is not part of a list. To play it, put it in the table.',
  holiday: 'Left out: it was taken for a holiday, or a week with no words.',
  'other-content': 'Left out: this part is of a kind that has no words to play.',
  'maybe-index': 'If these lines name other files, give those files together with this one.',
};

const UNSURE = /^(long-answers|many-|marked-answers|odd-row|unclear-columns|unnamed-columns|mixed-parts)/;

/** The problem says that the words may be the wrong ones. */
export const isWarning = ({ code }: Problem): boolean => UNSURE.test(code);

export class ImportError extends Error {
  constructor(readonly code: keyof typeof IMPORT_REFUSALS) {
    super(IMPORT_REFUSALS[code]);
  }
}

export const note = (code: keyof typeof IMPORT_NOTES, line: number, values?: Values): Problem => ({
  line,
  code,
  message: fill(IMPORT_NOTES[code], values),
  ...(values && { values }),
});
