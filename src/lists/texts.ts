/** Why a list cannot be played. The keys are codes of `game-error`. */
export const refusalTexts = {
  'list-empty': 'The list has no word to play. Put one word or phrase on each line.',
  'list-too-big': 'The list is larger than the limit of 5 MB. Split it into smaller lists.',
  'list-too-long': 'The list has more than the limit of 50,000 entries. Split it into smaller lists.',
  'list-not-text': 'This file is not a word list. Save it as plain text or CSV.',
  'list-needs-builder': 'A game cannot read this kind of file. Convert it in the builder.',
  'list-bad-json':
    'The list is not valid JSON. Check its quotes, commas and brackets, and name each category once.',
  'list-bad-columns':
    '“columns” takes answer, clue, category, image, also, note, audio or -, separated by commas. Name answer once.',
  'list-missing': 'The list {name} was not found ({status}). Check its address.',
  'list-unreachable':
    'The list {name} could not be loaded. Check the connection. A list on another site needs CORS, and a page opened from a disk needs “phrases”.',
  'list-host-down': 'The site that holds the list {name} has a fault ({status}). Try again in a moment.',
  'list-slow': 'The list {name} took too long to load. Check the connection.',
  'master-too-long': 'A master list can name at most 200 categories. Split it into smaller lists.',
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
  heading: 'Left out: it was taken for a heading. To play it, move it down.',
  'maybe-title': 'This line looks like a title, but is played. Delete it if it is one.',
  'unused-column':
    'Some text is in a column that is not used. Put one answer on each line, or name the columns.',
  'unclear-columns':
    'It is unclear where the columns are. Use one separator on every line, or name the columns.',
  'line-break': 'The answer runs over several lines. Check its quotes.',
  encoding: 'Some letters look garbled. Save the list as UTF-8, or give its language.',
};

export type RefusalCode = keyof typeof refusalTexts;
export type ProblemCode = keyof typeof problemTexts;
