export const scrambleTexts = {
  scramblePrompt: 'Put the letters in order, then press Check.',
  ruleScramble:
    'The keys are the word’s own letters. Put them in order, then press Check. A wrong try is a miss.',
};
