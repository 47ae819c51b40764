// `direction` and `clue-lang`: the clues are translations, and may be asked for too.
import { anyText, oneOf } from '../../../core/options';
import '../../../modules/alphabets';
import '../../../modules/clues';
import { addPart } from '../way';
import { listFrom, withOwnSide, type DirectionSettings } from './rules';

addPart(
  { listFrom: (list, settings) => listFrom(list, settings as DirectionSettings), fresh: withOwnSide },
  { options: { direction: oneOf('forward', 'reverse', 'both'), clueLang: anyText } },
);
