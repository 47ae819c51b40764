export const learnTexts = {
  learned: 'Learned',
  stepUp: '“{answer}” wins a star!',
  wordLearned: 'You have learned “{answer}”.',
  comesBack: 'It will come back.',
  keepLearning: 'Three stars make a word learned. Play again to win more.',
  allLearned: 'You learned the whole list!',
  wordsLearned: 'Words with three stars: {count}.',
  ruleLearn:
    'Each word has three stars to win: put its letters in order, guess its letters, then spell it. A miss loses a star, and the word comes back. Your stars are kept for next time.',
  levelsUnreadable:
    'The record of your learned words is damaged, or from a newer version. It will not be saved over.',
  levelsNotSaved: 'Your learned words cannot be read or saved right now.',
};
