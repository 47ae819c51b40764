/** Why an activity cannot be packed into a link or a file, or taken out of one. */
export const linkTexts = {
  'link-empty': 'There is no game in this link. Ask for the whole link, or make one in the builder.',
  'link-damaged': 'This link was cut short or damaged. Ask for the whole link, and copy all of it.',
  'link-newer':
    'This game was made with a newer version. Open it with the player or builder that came with it.',
  'link-browser':
    'This browser is too old for that. Use Chrome or Edge 111, Firefox 125, Safari 16.4 or later.',
  'link-large': 'This game is larger than the limit of 5 MB. Split its list into smaller ones.',
};

/** Why a published page cannot start. www/browser-check.js has the second text too. */
export const pageTexts = {
  needsJavaScript: 'This game needs JavaScript. Open the file in a web browser.',
  browserTooOld:
    'This browser is too old for the game. Try another device, or ask your teacher. It needs Chrome or Edge 111, Firefox 125, Safari 16.4 (iOS 16.4) or later.',
};
