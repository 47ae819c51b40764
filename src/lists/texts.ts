/** Why a list cannot be played. The keys are codes of `game-error`. */
export const refusalTexts = {
  'list-empty': 'The list has no word to play. Put one word or phrase on each line.',
  'list-too-big': 'The list is larger than the limit of 5 MB. Split it into smaller lists.',
  'list-too-long': 'The list has more than the limit of 50,000 entries. Split it into smaller lists.',
  'list-not-text': 'This file is not a word list. Paste its words, or save it as text or CSV.',
  'list-needs-builder': 'A game cannot read this kind of file. Convert it in the builder.',
  'list-bad-json': 'The list is not valid JSON at line {line}. Check the quotes, commas and brackets there.',
  'list-bad-columns':
    '“columns” takes answer, clue, category, image, also, note, audio or -, separated by commas. Name answer once.',
  'list-missing': 'The list {name} was not found ({status}). Check its address.',
  'list-unreachable':
    'The list {name} could not be loaded. Check the connection. A list on another site needs CORS, and a page opened from a disk needs “phrases”.',
  'list-host-down': 'The site that holds the list {name} has a fault ({status}). Try again in a moment.',
  'list-slow': 'The list {name} took too long to load. Check the connection.',
  'master-too-long': 'A master list can name at most 200 categories. Split it into smaller lists.',
  'list-too-wide': 'Line {line} has more than the limit of 1,000 columns. Put one word on each line.',
  'list-too-deep': 'The list is nested deeper than the limit of 100 levels. Save it as plain text or CSV.',
  'list-web-page':
    'This is a web page, and not a word list. Use the list file itself, or copy the words from the page.',
  'list-gives-page':
    'The address {name} gives a web page, and not a list. The file may be missing or need a sign-in. Use its direct address.',
  'list-forbidden':
    'The site refuses access to the list {name} ({status}). Make the file public, or sign in there.',
  'list-host-busy':
    'The site that holds the list {name} has had too many requests ({status}). Wait a minute, and try again.',
  'list-no-address': '“src” is empty. Give it the address of a list, or remove it.',
};

/** Why a row was left out, or is in doubt. The keys are the codes of problems. */
export const problemTexts = {
  'category-missing':
    'The file of the category “{name}” was not found. Put {name}.txt beside the master list.',
  'no-letter': 'Left out: the answer has no letter or digit to guess.',
  repeat: 'Left out: it repeats line {first}.',
  'answer-too-long': 'Left out: an answer can have at most 200 letters.',
  'clue-too-long': 'Left out: a clue can have at most 2,000 characters.',
  'bad-image': 'The picture was left out: give a web address or a data address.',
  'bad-audio': 'The recording was left out: give a web address or a data address.',
  heading: 'Left out: it was taken for a title or a heading. To play it, move it among the words.',
  ambiguous: 'This can be read in two ways. Taken: {taken}. Also likely: {other}.',
  'short-row': 'This row has fewer columns than the others. Check its separators.',
  'no-right-answer': 'Left out: the question has no right answer that is a word or a number.',
  'unused-list': 'Left out: this part does not seem to hold the words.',
  'unused-column':
    'Some text is in a column that is not used. Put one answer on each line, or name the columns.',
  'unclear-columns':
    'It is unclear where the columns are. Use one separator on every line, or name the columns.',
  'line-break': 'The answer runs over several lines. Check its cell, or its quotes.',
  encoding:
    'Some letters look garbled. Save the list as UTF-8, or give its language. For a list in a page, add <meta charset="utf-8">.',
};

/** The ways in which a list may be read. With any values, the keys are the ids of `prefer`. */
export const readingTexts = {
  'whole-lines': 'each line is one whole phrase',
  separator: '“{separator}” parts the columns',
  records: '“{end}” ends an entry, and “{separator}” parts it',
  header: 'the first row names the columns',
  'no-header': 'the first row is a word',
  headings: 'some lines are titles or categories',
  'no-headings': 'no line is a title or a category',
  nested: 'an indented line belongs to the one above it',
  'not-nested': 'every bullet is a word',
  spaces: 'spaces part the words',
  'brackets-clue': 'brackets hold the clue',
  numbered: 'the lines are numbered',
  'not-numbered': 'the numbers belong to the words',
  'run-on': 'a clue runs on to the next line',
  'no-run-on': 'a line with no clue is a word',
  rows: 'each row is one entry',
  alternating: 'words and meanings are on alternate lines',
  groups: 'each column is a category, named at its top',
  grid: 'every cell is a word',
  sideways: 'one row has the words, and the next their clues',
  'lists-in-cells': 'each row is a category and its words',
  category: 'a column that repeats is the category',
  'no-category': 'there is no category column',
  'fill-down': 'a category holds for the rows below it',
  'no-fill-down': 'a category holds for its own row',
  clue: 'the next column is the clue',
  'no-clue': 'there are no clues',
  'clue-first': 'the clue comes first',
  'word-first': 'the word comes first',
  'no-tags': 'tags around a word are formatting',
  tags: 'tags are part of the answer',
  'in-parts': 'brackets hold a note, and a slash another answer',
  'as-written': 'brackets and slashes are part of the answer',
  index: 'the lines name the files beside this one',
  'no-index': 'the lines are words',
  'notes-sheet': 'the sheet “{sheet}” is not words',
  'word-sheet': 'the sheet “{sheet}” is words',
};

export type RefusalCode = keyof typeof refusalTexts;
export type ProblemCode = keyof typeof problemTexts;
