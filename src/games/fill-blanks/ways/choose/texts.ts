export const chooseTexts = {
  choosePrompt: 'Pick the right answer.',
  wrongChoice: 'Not that one. Try again.',
  choiceRemoved: 'One wrong answer is gone.',
  choices: 'Answers',
  rulePick: 'Pick the right answer: press it, or type its number.',
};
