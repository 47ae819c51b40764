export { fillBlanksMachine } from './fill-blanks/machine';
export { rockPaperScissorsMachine } from './rock-paper-scissors/machine';
export { prepareList } from '../words/word-list';
export { wheelOfFortuneMachine } from './wheel-of-fortune/machine';
