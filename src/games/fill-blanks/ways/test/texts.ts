export const testTexts = {
  test: 'Test',
  welcomeTest: 'This is a spelling test. You get no marks until you finish the test.',
  testPrompt: 'This is a test. Write the word. ',
  checkAnswers: 'Check your answers',
  changeAnswers: 'Press a word to change it. Then finish the test to see your marks.',
  noAnswer: 'no answer',
  finishTest: 'Finish the test',
  testRestarts: {
    one: 'This test was started again {count} time.',
    other: 'This test was started again {count} times.',
  },
  ruleTest:
    'You have one try for each word. You can change it until you finish the test. If you start again, your result says so.',
};
