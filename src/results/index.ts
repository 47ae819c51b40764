export { readResults, type FoundResults, type ResultProblem } from './find';
export { listId } from '../core/hash';
export { activityId } from './format';
export type { Result } from './read';
