export const aloudTexts = {
  readClue: 'Read the clue aloud',
  noClueVoice: 'This device has no voice for this language.',
};
