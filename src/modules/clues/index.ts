// A clue that holds its own answer is shown with a blank in that place.
import { clues } from '../../words/puzzle';
import { blankedClue } from '../../words/clue';

clues.shown = blankedClue;
