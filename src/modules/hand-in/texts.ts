export const handInTexts = {
  handIn: 'Hand in',
  handInAgain: 'Hand in again',
  nameFirst: 'Add your name before you hand in.',
  notHandedIn: 'Not handed in: {name}, {percent}%',
  showResult: 'Show',
  percentFound: 'You found',
  takesHttps: 'an address that starts with https://, with no gap or @ in its host',
};
