export const shareTexts = {
  copyResult: 'Copy result',
  printResult: 'Print',
  selfReported: 'Self-reported result',
  resultScore: 'Score: {score}',
  resultPercent: 'Words found: {percent}%',
  resultFound: '{answer}: found',
  resultMissed: '{answer}: missed',
  copied: 'Copied.',
  copyByHand: 'This page may not copy. The text is selected: copy it with your own keys or menu.',
  printByHand: 'This page may not print. The text is selected: copy it, and print it elsewhere.',
};
