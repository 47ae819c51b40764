import { h, type VNode } from '@stencil/core';
import { msg, type TeacherMessage } from '../../../locales/teacher';
import type { Attempt, Mark } from '../../results/attempts';
import { SIGNS } from '../../results/export';
import type { Summary } from '../../results/summary';
import type { View, ViewProps } from '../../view';

export type SummaryProps = ViewProps & { summary: Summary };

export const MARK_NAMES: Record<Mark, TeacherMessage> = {
  right: msg('right'),
  helped: msg('rightWithHelp'),
  missed: msg('missed'),
};

export const percentIn = ({ lang }: View, percent: number): string =>
  (percent / 100).toLocaleString(lang, { style: 'percent' });

export const dateIn = ({ lang }: View, { time, date }: Pick<Attempt, 'time' | 'date'>): string =>
  date ?? new Date(time!).toLocaleString(lang, { dateStyle: 'medium', timeStyle: 'short' });

export const Sign = ({ mark }: { mark: Mark }): VNode => <b class={`sign ${mark}`}>{SIGNS[mark]}</b>;

/** Each name keeps its own direction. */
export const joined = (texts: string[]): VNode[] =>
  texts.flatMap((text, at) => [at ? ' · ' : '', <bdi>{text}</bdi>]);
