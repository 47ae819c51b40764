export const typedTexts = {
  lastTry: 'Last try',
  letterRight: '{letter}, right',
  letterWrong: '{letter}, wrong',
  wrongTry: 'Not quite. Try again.',
};
