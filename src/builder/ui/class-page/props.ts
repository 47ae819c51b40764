import type { TeacherKey } from '../../../locales/teacher';
import type { PlanEdit } from '../../class-page/edits';
import type { Page, Way } from '../../class-page/plan';
import type { View, ViewProps } from '../../view';

export interface PageProps extends ViewProps {
  page: Page;
}

export const plan = ({ send }: View, edit: PlanEdit): void => send({ type: 'PLAN', edit });

export const WAY_NAMES: Record<Way, TeacherKey> = {
  learnAndTest: 'planLearnAndTest',
  learn: 'learn',
  test: 'spellingTest',
  own: 'planOwnWay',
};
