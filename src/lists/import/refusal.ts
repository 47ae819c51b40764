const IMPORT_TEXTS = {
  'xlsx-unreadable':
    'This file is not an Excel workbook, or is damaged. Save it again as .xlsx or CSV. From a Word file, copy the words and paste them.',
  'xlsx-too-wide':
    'The workbook’s cells are spread past the limit of 50,000 entries. Copy the list to the top of a new sheet.',
  'xls-old': 'This is an old or password-protected Office file. Save it as .xlsx or CSV, without a password.',
  'xml-unknown':
    'This XML or HTML file is not a Moodle glossary. Export the glossary again, or paste the words.',
  'xml-cut-short': 'The glossary file is cut short. Export it again.',
  'not-a-list': 'A list is given as a string, a Uint8Array, an ArrayBuffer or a Blob.',
};

/** A refusal that only `importList` gives, so its texts stay out of the games. */
export class ImportError extends Error {
  constructor(readonly code: keyof typeof IMPORT_TEXTS) {
    super(IMPORT_TEXTS[code]);
  }
}
