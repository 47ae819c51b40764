export const typedTexts = {
  lastTry: 'Last try',
  letterRight: '{letter}, right',
  letterWrong: '{letter}, wrong',
  letterMissing: 'something is missing',
  wrongTry: 'Not quite. Try again.',
  onlyAccent: 'Only an accent was wrong.',
  onlyCapital: 'Only a capital or a small letter was wrong.',
  yoursToo: 'Your word is right too.',
  ruleAccentsCount: 'When you spell, accents count.',
  ruleCapitalsCount: 'Capital letters count. Press ⇧ for one.',
};
