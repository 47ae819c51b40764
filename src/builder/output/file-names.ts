import type { Activity } from '../library/activity';

export const fileStem = ({ title, game }: Pick<Activity, 'title' | 'game'>): string =>
  title
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .slice(0, 60)
    .replace(/^-|-$/g, '') || game;
