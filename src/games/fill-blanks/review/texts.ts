export const reviewTexts = {
  yourTries: 'You put:',
  foundAtTry: 'Found at try {number}',
  foundWithHelp: 'Found with help',
};
