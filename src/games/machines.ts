import 'virtual:modules';
import type { FillBlanksMachine } from './fill-blanks/game';
import { fillBlanksMachine as makeFillBlanks } from './fill-blanks/machine';
import type { WheelMachine } from './wheel-of-fortune/game';
import { wheelOfFortuneMachine as makeWheel } from './wheel-of-fortune/machine';

export { prepareList } from '../words/word-list';
export { rockPaperScissorsMachine } from './rock-paper-scissors/machine';
export const fillBlanksMachine: FillBlanksMachine = makeFillBlanks();
export const wheelOfFortuneMachine: WheelMachine = makeWheel();
