export const handInTexts = {
  handIn: 'Hand in',
  handInAgain: 'Hand in again',
  nameFirst: 'Add your name before you hand in.',
  handInFirst: 'Before you go, hand in your result from the last screen.',
  notHandedIn: 'Not handed in: {name}, {percent}%',
  askIfSent: 'Did you send the form? If not, hand in again.',
  wasSent: 'Yes, I sent it',
  maybeNotSent: 'May not have arrived: {name}, {percent}%',
  showResult: 'Show',
  percentFound: 'You found',
  takesHttps: 'an address that starts with https://, with no gap or @ in its host',
};
