export const readingTexts = { reading: 'Easier reading' };
