export { readResults, type FoundResults, type ResultProblem } from './find';
export { activityId, listId } from './format';
export type { Result } from './read';
