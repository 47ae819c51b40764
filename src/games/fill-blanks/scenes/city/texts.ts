export const cityTexts = {
  welcomeCity: 'Find the words, and keep the stars shining over the city.',
  cityStars: 'Stars left over the city: {count}.',
};
