export const rocketTexts = {
  welcomeRocket: 'Find the words, and keep the stars shining for the rocket.',
  rocketStars: 'Stars left in the rocket’s sky: {count}.',
};
