export const playerTexts = {
  askForList: 'This game gets its words from another site: {name}. That site will see that you opened it.',
  askForMedia:
    'This game gets pictures or sounds from another site: {name}. That site will see that you opened it.',
  allowSite: 'Load them',
  playWithout: 'Play without them',
  askTitle: 'Before you play',
  scriptMissing: 'The game’s script {name} could not be loaded. Check the connection, and reload.',
};
