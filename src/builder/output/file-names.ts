import type { Draft } from '../library/draft';

export const fileStem = ({ title, game }: Pick<Draft, 'title' | 'game'>): string =>
  title
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .slice(0, 60)
    .replace(/^-|-$/g, '') || game;
