export const guessTexts = {
  guessPrompt: 'Pick a letter.',
  ruleGuess: 'Guess the word, one letter at a time. A right letter opens every blank that holds it.',
};
