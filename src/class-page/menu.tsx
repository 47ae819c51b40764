import { h, type VNode } from '@stencil/core';
import { grownTower } from '../games/fill-blanks/scenes/city/tower';
import { Picture } from '../games/fill-blanks/ways/learn/picture';
import { buttons, Icon, type ButtonList } from '../ui/button';
import type { MenuView, SectionView, TaskView } from './menu-view';

const ICONS = {
  learn: 'M12 20v-8m0 2c0-4-3-6-7-6 0 4 3 6 7 6m0-2c0-4 3-7 7-7 0 4-3 7-7 7',
  test: 'M5 19l1-4L16 5l3 3L9 18zm9-12l3 3',
  game: 'M8 5v14l11-7z',
  review: 'M19 12a7 7 0 1 1-2.5-5.4M17 3v4h-4',
  done: 'M5 12l5 5 9-10',
};

const Task = ({ key, kind, label, title, figure, share, done, onPress }: TaskView): VNode => (
  <li key={key}>
    <button type="button" class={`task is-${kind} ${done ? 'done' : ''}`} onClick={onPress}>
      <Icon path={ICONS[done ? 'done' : kind]} />
      <span>
        <b>{label}</b> <bdi>{title}</bdi>
      </span>{' '}
      <span class="figure">
        {figure} {done && <span class={{ unseen: !!figure }}>{done}</span>}
      </span>
      {share !== undefined && <i style={{ '--share': String(share) }} />}
    </button>
  </li>
);

const list = (tasks: TaskView[]): VNode => <ul class="tasks">{tasks.map(Task)}</ul>;

const current = ({ title, tally, tasks }: SectionView): VNode => (
  <section key={title}>
    <h2>
      {title} <small>{tally}</small>
    </h2>
    {list(tasks())}
  </section>
);

export interface MenuProps extends MenuView {
  title: string;
  greeting: string;
  group?: string;
  links: ButtonList;
  /** Sentences above the activities, and the button that goes with each. */
  notes: { text: string; isWarning?: boolean; buttons?: ButtonList }[];
  texts: Record<'earlierWeeks' | 'nothingYet' | 'yourPicture', string>;
  /** The titles of the earlier weeks that she has unfolded. A folded week's activities are not drawn. */
  unfolded: Set<string>;
  onFold: (title: string, isOpen: boolean) => void;
  tools: ButtonList;
  /** Until then, the menu ends after this week: a page's first date is slow to format. */
  isPainted?: boolean;
}

export function Menu(props: MenuProps): VNode {
  const { title, greeting, group, links, notes, reviews, plants, isCity, texts, unfolded, onFold } = props;
  const [earlier, tools] = props.isPainted ? [props.earlier(), props.tools] : [[], []];
  return (
    <div key="menu" class="menu">
      <header>
        <h1 tabindex="-1" data-focus>
          <small dir="auto">{title}</small> {greeting}
        </h1>
        <p>
          {group && <bdi class="group">{group}</bdi>}
          {buttons(links)}
        </p>
      </header>
      {plants.length > 0 && (
        <Picture
          art={isCity ? { name: 'city', grown: grownTower } : { name: '' }}
          words={plants}
          label={texts.yourPicture}
        />
      )}
      <div key="notes" class="notes" role="status">
        {notes.map((note) => (
          <p key={note.text} class={{ warning: !!note.isWarning }}>
            <span>{note.text}</span> {buttons(note.buttons ?? [])}
          </p>
        ))}
      </div>
      {props.current.length ? current(props.current[0]) : <p class="empty">{texts.nothingYet}</p>}
      {reviews.length > 0 && <section key="reviews">{list(reviews)}</section>}
      {props.current.slice(1).map(current)}
      {earlier.length > 0 && (
        <section key="earlier">
          <h2>{texts.earlierWeeks}</h2>
          {earlier.map((week) => (
            <details
              key={week.title}
              open={unfolded.has(week.title)}
              onToggle={({ target }) => onFold(week.title, (target as HTMLDetailsElement).open)}
            >
              <summary class={{ done: week.isDone }}>
                <span>
                  {week.title} <bdi>{week.topic}</bdi>
                </span>{' '}
                <small>{week.tally}</small>
              </summary>
              {unfolded.has(week.title) && list(week.tasks())}
            </details>
          ))}
        </section>
      )}
      <div key="tools" class="actions">
        {buttons(tools)}
      </div>
    </div>
  );
}
