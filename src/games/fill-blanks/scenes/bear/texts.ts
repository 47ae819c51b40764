export const bearTexts = {
  welcome: 'Find the words, and help the bear keep its balloons.',
  balloons: { one: 'The bear has {count} balloon left.', other: 'The bear has {count} balloons left.' },
};
