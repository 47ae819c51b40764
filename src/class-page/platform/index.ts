// What a class page needs only in a zip.
import styles from 'sheet:modules/platform/platform';
import { platformMachine } from '../../modules/platform/machine';
import { platformTexts } from '../../modules/platform/texts';
import { platforms } from '../context';
import { platformKeeper } from './keeper';
import { addToFrame } from './view';

platforms.push({
  logic: platformMachine,
  keeperOf: platformKeeper,
  addToFrame,
  texts: platformTexts,
  styles,
});
