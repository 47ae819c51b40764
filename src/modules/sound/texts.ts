export const soundTexts = { mute: 'Mute' };
