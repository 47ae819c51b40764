export const pictureTexts = { pictureFailed: 'The picture did not load.' };
