// A clue that holds its own answer is shown with a blank in that place. One that several entries share takes any of their answers.
import { blankedClue } from '../../words/clue';
import { clues } from '../../words/puzzle';
import { twinsOf } from './twins';

clues.shown = blankedClue;
clues.twins = twinsOf;
