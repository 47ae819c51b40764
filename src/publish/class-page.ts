// Validates a class page, and gives it the form in which it is published.
import { byOpening } from '../class-page/calendar';
import { activitiesFor, groupsOf, idOf, type PackedActivity, type PackedPage } from '../class-page/page';
import { allWords } from '../class-page/words';
import { fingerprint } from '../core/hash';
import { gameNamed } from '../games';
import { listFrom, type DirectionSettings } from '../games/fill-blanks/direction/rules';
import { checkedEntries } from '../lists/checked';
import { MessageError, msg, type TeacherMessage, type TeacherValues } from '../locales/teacher';
import { fill } from '../locales/translate';
import { handInAddress } from '../results/hand-in';
import { foldName, tidyName } from '../scores/rows';
import { wordKey } from '../words/saved';
import { categoryIndex, prepareList } from '../words/word-list';
import { isDate, MAX_TITLE_LENGTH, type Activity, type ClassPage, type PageActivity } from './activity';
import { ATTRIBUTES } from './attributes';
import { complete, withReadList } from './complete';
import { usageOf } from './usage';

export type { ClassPage, PageActivity };

export const isClassPage = <Page extends { activities: unknown }>(given: Activity | Page): given is Page =>
  'activities' in given;

export const PAGE_LIMITS = { activities: 1000, words: 10_000, groupName: 40 };
/** For one child. So many are sure to fit a platform's 4,096 characters. */
export const PLATFORM_LIMITS = { activities: 80, words: 800 };

/** What a program is told. The builder has the same texts, with their translations, under these keys. */
export const PAGE_REFUSALS = {
  classPageSize:
    'A class page needs from 1 to {most} activities. Add one, or split the page by group or by term.',
  classPageWords: 'A class page can have {most} words for one pupil. Split it by term.',
  classPageTitle: 'A title can have at most {most} characters. Shorten it.',
  classPageHandIn: 'The hand-in address must start with https://, and have no gap or @ in its host.',
  classActivityBad: '“{title}” cannot go on the class page: {reason}',
  classActivityDate: '“{title}” opens on “{date}”, which is no date. Write it as 2027-01-07.',
  classActivityGroup: 'The group of “{title}” can have a name of at most {most} characters. Shorten it.',
  classActivityWords:
    '“{title}” needs its own words in “phrases”. A class page cannot fetch a list, or use the built-in one.',
  classActivityCategory:
    '“{title}” asks for the category “{name}”, which its list does not have. Correct it, or remove it.',
  classActivityTwice:
    '“{title}” and “{other}” would share one result. Give one of them another title, or a “storage-key” of its own.',
  classFieldUnknown:
    '“{title}” has the field “{name}”, which is unknown or is not text. It can have: {names}.',
  classPageNameless: 'A class page needs a title or a “storageKey”, which names the children’s progress.',
  classPageOverflow:
    'One pupil would have {words} words in {activities} activities, and a learning platform has room for {mostWords} words in {mostActivities}. Make two class pages, and start the second with “{title}”.',
};

type Key = keyof typeof PAGE_REFUSALS;

export const refusal = (reason: TeacherMessage): Error =>
  new MessageError(reason, fill(PAGE_REFUSALS[reason.key as Key], reason.values as never));

const refuse = (key: Key, values?: TeacherValues): never => {
  throw refusal(msg(key, values));
};

/** The page itself says who plays, keeps the results, and hands them in. */
const PAGE_OWN = ['phrases', 'src', 'columns', 'player', 'storage', 'hand-in'];

/** Only the builder gives these. */
const PRIVATE = ['isRead', 'destination', 'plan', 'isScorm', 'preview'];

/** The words of an activity that has a category or a direction. */
function askedIn({ attributes }: Activity, title: string): PackedActivity['asked'] {
  const { phrases, lang, category } = attributes;
  const direction = attributes.direction?.trim().toLowerCase() as DirectionSettings['direction'];
  if (!category && (direction ?? 'forward') === 'forward') return undefined;
  const list = listFrom(prepareList(checkedEntries(phrases), lang), { direction });
  const members = category ? list.categories[categoryIndex(list, category)]?.members : list.everything;
  if (!members) refuse('classActivityCategory', { title, name: category });
  return members.map((at) => [list.entries[at].origin ?? at, wordKey(list, at)]);
}

function checked(given: PageActivity, title: string): Activity {
  try {
    return withReadList(complete(given));
  } catch (error) {
    return refuse('classActivityBad', { title, reason: (error as Error).message });
  }
}

type Checked = Omit<PackedActivity, 'list'> & { phrases?: string };

/** A misspelt `opens` would show an activity at once. */
function checkFields(given: object, title: string, texts: string[], others: string[]): void {
  const names = [...texts, ...others];
  const isBad = ([name, value]: [string, unknown]): boolean =>
    !names.includes(name) || (texts.includes(name) && value instanceof Object);
  const [name] = Object.entries(given).find(isBad) ?? [];
  if (name)
    refuse('classFieldUnknown', {
      title,
      name,
      names: names.filter((one) => !PRIVATE.includes(one)).join(', '),
    });
}

/** In a refusal, a title that several activities have gets its place too. */
function nameAt(all: PageActivity[], at: number): string {
  const title = String(all[at]?.title ?? '').trim();
  return title && all.filter((one) => one?.title === all[at].title).length < 2
    ? title
    : `${title} #${at + 1}`.trim();
}

function completeOne(given: PageActivity, title: string): Checked {
  checkFields(given, title, ['game', 'title', 'group', 'opens'], ['attributes', ...PRIVATE]);
  const activity = checked(given, title);
  const { game, attributes } = activity;
  const [group, opens] = [tidyName(String(given.group ?? '')), String(given.opens ?? '').trim()];
  if (opens && !isDate(opens)) refuse('classActivityDate', { title, date: opens });
  if (group.length > PAGE_LIMITS.groupName)
    refuse('classActivityGroup', { title, most: PAGE_LIMITS.groupName });
  if (!activity.isRead) refuse('classActivityWords', { title });
  const hasWords = !!gameNamed(game)!.definition.list;
  const { option } = usageOf(activity);
  const has = (name: string): boolean => ATTRIBUTES[game].includes(name);
  const own = Object.entries(attributes).filter(([name]) => !PAGE_OWN.includes(name));
  return {
    game,
    title: activity.title,
    attributes: { ...Object.fromEntries(own), ...(has('autostart') && { autostart: '' }) },
    phrases: attributes.phrases,
    group: group || undefined,
    opens: opens || undefined,
    kind: option('test') ? 'test' : option('learn') && !option('choose') ? 'learn' : undefined,
    isGraded: (hasWords && (!has('graded') || !!option('graded')) && !option('teams')) || undefined,
    asked: hasWords ? askedIn(activity, title) : undefined,
  };
}

/** The default key holds nothing that a teacher corrects later: neither the words nor the date. */
function withKeys(activities: Checked[], given: PageActivity[], pageKey: string): Checked[] {
  return activities.map((activity, at) => {
    if (given[at].attributes?.['storage-key']) return activity;
    const { game, title, group = '', kind } = activity;
    const name = JSON.stringify([pageKey, game, title, foldName(group), kind]);
    const key = `${game}:${fingerprint(name)}`;
    return { ...activity, attributes: { ...activity.attributes, 'storage-key': key } };
  });
}

const eachChildsActivities = (page: PackedPage): PackedActivity[][] =>
  [undefined, ...groupsOf(page)].map((group) => activitiesFor(page, group));

export function completePage({
  title = '',
  activities: given,
  destination,
  plan,
  ...page
}: ClassPage): PackedPage {
  if (!Array.isArray(given) || !given.length || given.length > PAGE_LIMITS.activities)
    refuse('classPageSize', { most: PAGE_LIMITS.activities });
  if (title.length > MAX_TITLE_LENGTH) refuse('classPageTitle', { most: MAX_TITLE_LENGTH });
  checkFields(page, title, ['title', 'storageKey', 'handIn'], ['activities', ...PRIVATE]);
  const storageKey = page.storageKey || `class-page:${fingerprint(title)}`;
  const all = withKeys(
    given.map((one, at) => completeOne(one ?? {}, nameAt(given, at))),
    given,
    storageKey,
  );
  if (!title && !page.storageKey) refuse('classPageNameless');
  const address = page.handIn || given.map(({ attributes }) => attributes?.['hand-in']).find(Boolean);
  const handIn = address && (handInAddress.read(address) ?? refuse('classPageHandIn'));

  const lists = [...new Set(all.flatMap(({ phrases }) => phrases ?? []))];
  const [spellings, titles] = [new Map<string, string>(), new Map<number, string>()];
  const activities = all.map(({ phrases, group, ...activity }, at): PackedActivity => {
    if (titles.has(idOf(activity)))
      refuse('classActivityTwice', { title: titles.get(idOf(activity))!, other: nameAt(given, at) });
    titles.set(idOf(activity), nameAt(given, at));
    if (group && !spellings.has(foldName(group))) spellings.set(foldName(group), group);
    return {
      ...activity,
      list: phrases ? lists.indexOf(phrases) : undefined,
      group: group && spellings.get(foldName(group)),
    };
  });
  const packed = { title, storageKey, handIn, lists, activities, destination, plan };
  if (eachChildsActivities(packed).some((own) => allWords(packed, own).length > PAGE_LIMITS.words))
    refuse('classPageWords', { most: PAGE_LIMITS.words });
  return packed;
}

/** Why a platform has no room for some pupil's progress, and where to split the page. */
export function platformOverflow(given: ClassPage): TeacherMessage | undefined {
  const page = completePage(given);
  const { words: mostWords, activities: mostActivities } = PLATFORM_LIMITS;
  for (const own of eachChildsActivities(page)) {
    const inOrder = own.sort(byOpening);
    const keys = new Set<string>();
    const first = inOrder.find((activity, at) => {
      for (const { key } of allWords(page, [activity])) keys.add(key);
      return at >= mostActivities || keys.size > mostWords;
    });
    if (!first) continue;
    const counts = { words: allWords(page, own).length, activities: own.length };
    return msg('classPageOverflow', { ...counts, mostWords, mostActivities, title: first.title });
  }
  return undefined;
}
