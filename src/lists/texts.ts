/** Why a list cannot be played. The keys are codes of `game-error`. */
export const refusalTexts = {
  'list-empty': 'The list has no word to play. Put one word or phrase on each line.',
  'list-too-big': 'The list is larger than the limit of {limit} MB. Split it into smaller lists.',
  'list-too-long': 'The list has more than the limit of 50,000 entries. Split it into smaller lists.',
  'list-not-text': 'This file is not a word list. Paste its words, or save it as text or CSV.',
  'list-needs-readers':
    'This list needs {name}, which could not be loaded. Put that file beside the game’s script, or convert the list in the builder.',
  'list-unreadable': 'The list could not be read. {cause}',
  'list-server-error': 'This is a server’s error message, and not a word list. Check the list’s address.',
  'list-bad-json': 'The list is not valid JSON at line {line}. Check the quotes, commas and brackets there.',
  'list-bad-columns':
    '“columns” takes answer, clue, category, image, also, note, audio, sentence, sentenceAudio, wrong or -, separated by commas. Name answer once.',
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
  'possible-title': 'This line is played, but may be a title. If it is, remove it.',
  unclosed: 'A quote or a bracket has no partner, and is played as text. Close it, or remove it.',
  'line-break': 'The answer runs over several lines. Check its cell, or its quotes.',
  encoding:
    'Some letters look garbled. Save the list as UTF-8, or give its language. For a list in a page, add <meta charset="utf-8">.',
};

export type RefusalCode = keyof typeof refusalTexts;
export type ProblemCode = keyof typeof problemTexts;
