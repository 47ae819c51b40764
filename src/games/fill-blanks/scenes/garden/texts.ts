export const gardenTexts = {
  welcomeGarden: 'Find the words, and keep the butterflies in the garden.',
  butterflies: 'Butterflies left in the garden: {count}.',
};
