// Turns a child's standing into what her menu shows.
import { LEARNED } from '../games/fill-blanks/ways/learn/standing';
import type { Translator } from '../locales/translator';
import { DAY_MS, weeksOf, type Week } from './calendar';
import type { Chosen } from './context';
import { idOf, type PackedActivity } from './page';
import { scoreIn } from './progress';
import { dueWords, reviewList, reviewsOf } from './review';
import { isDone, openActivities, openLessons, ownActivities, starsIn, type Standing } from './standing';
import type { PageTexts } from './view';
import { allWords } from './words';

export interface TaskView {
  key: string;
  kind: 'learn' | 'test' | 'game' | 'review';
  /** What is to be done, and with what. */
  label: string;
  title: string;
  /** Stars or a percent. */
  figure?: string;
  /** How far a lesson is, from 0 to 1. */
  share?: number;
  /** The text for a screen reader, where it is done. */
  done?: string;
  onPress: () => void;
}

export interface SectionView {
  title: string;
  /** What its first activity is called. */
  topic: string;
  /** How many of its tasks are done. */
  tally?: string;
  isDone: boolean;
  tasks: () => TaskView[];
}

export interface MenuView {
  reviews: TaskView[];
  current: SectionView[];
  earlier: () => SectionView[];
  /** For her picture. */
  plants: { name: string; level: number }[];
  isCity: boolean;
}

const MAX_PLANTS = 60;
const LABELS = { learn: 'kindLearn', test: 'kindTest', game: 'kindGame' } as const;

/** A plant for each word. Once there are too many, neighbours share one, so that every week still shows. */
function plantsOf(standing: Standing): MenuView['plants'] {
  const { page, player, progress } = standing;
  const lessons = openLessons(standing);
  const levels = allWords(page, lessons).map(({ key }) => progress.levels[key]?.level ?? 0);
  const size = Math.ceil(levels.length / MAX_PLANTS);
  return Array.from({ length: Math.ceil(levels.length / size) || 0 }, (_, at) => {
    const own = levels.slice(at * size, (at + 1) * size);
    return {
      name: `${at * 7919} ${player}`,
      level: Math.ceil(own.reduce((sum, level) => sum + level) / own.length),
    };
  });
}

export function menuView(
  standing: Standing,
  { t, lang }: Translator<PageTexts>,
  open: (chosen: Chosen) => void,
): MenuView {
  const { page, progress, today } = standing;

  /** The builder's titles also tell the markbook the group and the kind, which show here anyway. */
  const titleOf = ({ title, group, kind }: PackedActivity): string =>
    title
      .split(' – ')
      .filter((piece) => piece !== group && piece !== t(LABELS[kind ?? 'game']))
      .join(' – ');

  function taskOf(activity: PackedActivity): TaskView {
    const { kind = 'game', list, isGraded } = activity;
    const percent = scoreIn(progress, idOf(activity));
    const stars = kind === 'learn' ? starsIn(standing, activity) : undefined;
    return {
      key: activity.attributes['storage-key'],
      kind,
      label: t(LABELS[kind]),
      title: titleOf(activity),
      ...(stars
        ? {
            figure: `★ ${t('outOf', { position: stars.stars, total: LEARNED * stars.count })}`,
            share: stars.stars / (LEARNED * stars.count),
          }
        : isGraded && percent !== undefined && { figure: t('percent', { percent }) }),
      done: isDone(standing, activity) ? t('isDone') : undefined,
      onPress: () => open({ activity, phrases: page.lists[list!] }),
    };
  }

  function sectionOf(title: string, activities: PackedActivity[]): SectionView {
    const [position, total] = [activities.filter((one) => isDone(standing, one)).length, activities.length];
    return {
      title,
      topic: titleOf(activities[0]),
      tally: t('doneOf', { position, total }),
      isDone: position === total,
      tasks: () => activities.map(taskOf),
    };
  }

  let dates: Intl.DateTimeFormat | undefined;
  const dateOf = (day: number): string => (dates ??= dateFormatOf(lang)).format(day * DAY_MS);
  const weekOf = ({ start, end, activities }: Week): SectionView =>
    sectionOf(today < end ? t('thisWeek') : t('weekOf', { date: dateOf(start) }), activities);
  const weeks = weeksOf(ownActivities(standing), today);
  const undated = openActivities(standing).filter(({ opens }) => !opens);
  const due = reviewsOf(page, openActivities(standing))
    .map((review) => ({ ...review, words: dueWords(standing, review) }))
    .filter(({ words }) => words.length);
  const title = t('todaysWords');
  return {
    reviews: due.map(({ activity, words }, at) => ({
      key: `review ${at}`,
      kind: 'review',
      label: title,
      title: t('wordsToPractise', { number: words.length }),
      // Lists in two languages cannot share a lesson.
      figure: due.length > 1 ? languagesOf(activity) : undefined,
      onPress: () => open({ activity: { ...activity, title }, phrases: reviewList(words) }),
    })),
    current: [
      ...weeks.slice(0, 1).map(weekOf),
      ...(undated.length ? [sectionOf(t('anyTime'), undated)] : []),
    ],
    earlier: () => weeks.slice(1).map(weekOf),
    plants: plantsOf(standing),
    isCity: openLessons(standing).at(-1)?.attributes.scene === 'city',
  };
}

/** English has two orders for a date. */
const englishOf = (browserLang: string): string => (/^en-/.test(browserLang) ? browserLang : 'en-GB');

const dateFormatOf = (lang: string): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(lang === 'en' ? englishOf(navigator.language) : lang, {
    day: 'numeric',
    month: 'long',
    timeZone: 'UTC',
  });

function languagesOf({
  attributes: { lang, direction, 'clue-lang': clueLang = '?' },
}: PackedActivity): string {
  const arrow = direction === 'both' ? '↔' : direction === 'reverse' && '→';
  return (arrow ? `${lang} ${arrow} ${clueLang}` : lang).toUpperCase();
}
