export const speechTexts = {
  sayWord: 'Say the word',
  saySlowly: 'Again, slowly',
  sayClue: 'Say the clue',
  ruleSpeak: 'You can listen to the word as often as you like.',
  retrySound: 'Try the sound',
  noVoice: 'This device has no voice for this language yet.',
  voiceFailed: 'The voice did not work.',
  recordingFailed: 'The recording did not play.',
};
