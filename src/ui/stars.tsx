import { h, type VNode } from '@stencil/core';
import type { Translate } from '../locales/translate';
import type { CommonTexts } from './texts';

export interface StarsProps {
  count: number;
  label: string;
}

export const starsView = (count: number, t: Translate<CommonTexts>): StarsProps => ({
  count,
  label: t('stars', { level: count, total: 3 }),
});

/** Three stars, of which `count` are won. */
export const Stars = ({ count, label }: StarsProps): VNode => (
  <p key="stars" part="stars" class="stars" role="img" aria-label={label}>
    {[0, 1, 2].map((at) => (
      <i class={{ won: at < count }} style={{ '--at': String(at) }} />
    ))}
  </p>
);
