// What list-readers.js gives a game.
export { decodeText } from './decode';
export { importList } from './index';
