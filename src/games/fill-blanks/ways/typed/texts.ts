export const typedTexts = {
  lastTry: 'Last try',
  letterRight: '{letter}, right',
  letterWrong: '{letter}, wrong',
  letterMissing: 'something is missing',
  wrongTry: 'Not quite. Try again.',
  onlyAccent: 'Only an accent was wrong.',
  onlyCapital: 'Only a capital or a small letter was wrong.',
  yoursToo: 'Your word is right too.',
};

/** A test has these too. */
export const spellingRules = {
  ruleHiddenLength:
    'When you spell, nothing shows how long the word is. Type its spaces, hyphens and apostrophes too.',
  ruleAccentsCount: 'When you spell, accents count.',
  ruleCapitalsCount: 'Capital letters count. Press ⇧ for one.',
};
