// Says what each line of a term's file is: a week's or a group's heading, a holiday, a remark or words.
import { namesAside } from '../asides';
import { MARGIN, SIGN_OFF } from '../outline';
import { CAPITAL, distinct, INSTRUCTION, meanWords, share, wordCount, runsOf } from '../shape';
import { isOpen, isWeek, itemsOf, type Item } from './items';
import { withLabels } from './labels';
import { BY_DATE, isDate, mentionsHoliday, namesHarder, termIn, weekIn } from './names';
import type { TermLine } from './tables';
import { isSentence, listIn, parted, SIGN_BULLET, withoutBullet, wordsIn } from './words';

const SHOUTED = /^\p{Lu}{2}\P{Ll}+$/u;
const ARTICLE = /^(the|an?|les?|la|die) /i;
/** “New York”. */
const PROPER_NAME = /^\S+( \p{Lu}\S*)+$/u;

function markWeeks(items: Item[]): void {
  const found = items.map((item) => (isOpen(item) ? weekIn(item.text)?.series : undefined));
  const count = (series: number): number => found.filter((one) => one === series).length;
  const all = Array.from({ length: BY_DATE + 1 }, (_, series) => series);
  const isStated = items.some(({ role }) => role === 'week');
  const series = isStated ? 0 : (all.find((one) => count(one) > 1) ?? 0);
  items.forEach((item, at) => {
    if (found[at] === series && !(item.isBullet && isDate(item.text)))
      Object.assign(item, { role: 'week', text: item.text.replace(SIGN_BULLET, '') });
  });
}

/** An e-mail's or a page's last lines. */
function markMargins(items: Item[]): void {
  const end = items.findIndex(
    ({ text, followsGap, isBullet }, at) =>
      at >= items.length - 3 &&
      !isBullet &&
      (SIGN_OFF.test(text)
        ? followsGap || text.endsWith(',')
        : followsGap && isSentence(wordsIn(text)[0][0])),
  );
  for (const [at, item] of items.entries())
    if (isOpen(item) && (MARGIN.test(item.text) || (end > 0 && at >= end && !item.isBullet)))
      item.role = 'title';
}

/** The week's own name, and the list that follows it in its heading. */
function listInHeading({ text, isStated }: Item): [name: string, words: string] | undefined {
  const cuts = isStated ? [] : text.slice(0, 300).matchAll(/ ?: | [-–—=] |\t/g);
  return [...cuts]
    .map(({ 0: sign, index }): [string, string] => [text.slice(0, index), text.slice(index + sign.length)])
    .find(([name, words]) => !words.includes(':') && weekIn(name) && (listIn(words)?.length ?? 0) > 2);
}

function hasWordsBelow([, ...rest]: Item[]): boolean {
  const next = rest.find(
    ({ role }, at) => role === 'words' || (/group|part/.test(role) && at < rest.length - 1),
  );
  if (next?.role === 'words') return !isSentence(next.text) && !mentionsHoliday(next.text);
  return next?.role === 'group' && !namesHarder(next.text);
}

/** `Week 1: badge, edge, age` holds its words, unless others follow in most weeks, as under “Week 1: ai, ay, a-e”. */
function withWordsOfHeadings(runs: Item[][]): Item[][] {
  const lists = runs.map(([first]) => (isWeek(first) ? listInHeading(first) : undefined));
  const areWords =
    share(
      runs.filter(([first]) => isWeek(first)),
      hasWordsBelow,
    ) < 0.5;
  return runs.map((run, at) => {
    if (!lists[at] || (!areWords && hasWordsBelow(run))) return run;
    const [[week, ...rest], [name, words]] = [run, lists[at]];
    return [
      { ...week, text: name },
      { ...week, role: 'words', text: words, isStated: true, isBullet: false },
      ...rest,
    ];
  });
}

/** Marks what stands between a week's last word and the next week: a holiday, a term's name, or a group that has all the weeks below. */
function markEnds(weeks: Item[][]): void {
  const words = weeks.flat().filter(isOpen);
  const gapsTell = share(words, ({ followsGap }) => followsGap) < 0.5;
  const shoutingTells = share(words, ({ text }) => SHOUTED.test(text)) < 0.5;
  const standsApart = (item: Item, before?: Item): boolean => {
    if (!before || item.isMarked || (shoutingTells && SHOUTED.test(item.text))) return true;
    const endsList = isWeek(before) || before.isBullet || !!listIn(before.text);
    return !item.isBullet && (endsList || (gapsTell && item.followsGap));
  };
  const numbers = weeks.map(([first]) => (isWeek(first) && weekIn(first.text)?.number) || 0);
  const countsAfresh = (at: number): boolean => numbers[at + 1] < numbers[at];

  // The first run comes last, since its last line is a group only where other such lines are.
  for (const [index, week] of [...weeks.entries()].reverse()) {
    const headsWeeks = isWeek(week[0])
      ? countsAfresh(index)
      : weeks.some((other) => other.at(-1)!.role === 'group');
    for (let at = week.length - 1; at >= 0; at--) {
      const item = week[at];
      if (item.role !== 'words') continue;
      const { text } = item;
      const [first] = listIn(text)?.[0] ?? [];
      if (item.isStated || (first && !(CAPITAL.test(first) && (mentionsHoliday(first) || termIn(text)))))
        break;
      const isApart = standsApart(item, week[at - 1]);
      const isName =
        !item.isBullet && CAPITAL.test(text) && wordCount(parted(text)[0]) > 1 && !ARTICLE.test(text);
      if ((isApart || isName) && termIn(text)) item.role = 'title';
      else if ((isApart || isName) && mentionsHoliday(text)) item.role = 'holiday';
      else if (isApart && headsWeeks && at === week.length - 1 && wordCount(text) < 4) item.role = 'group';
      else if (!isSentence(text) && !item.isMarked && wordCount(text) < 4) break;
    }
  }
}

const firstWordOf = ({ text }: Item): string => wordsIn(withoutBullet(text))[0][0];
const isProse = (item: Item): boolean => isSentence(firstWordOf(item)) || wordCount(firstWordOf(item)) > 6;

/** Among a list's words, a sentence is a remark. So is a first or a last line that differs from them, such as “Silent letters”. */
function markRemarks([heading, ...rest]: Item[], isAboveGroups: boolean): void {
  const lines = rest.filter(({ role }) => role === 'words');
  const words = lines.filter((item) => !isProse(item));
  const usual = words.slice(1);
  const aside = rest.findIndex(({ isMarked, text }) => isMarked && namesAside(text));
  const areShort = meanWords(usual.map(firstWordOf)) < 2.2;
  const haveBullets = share(usual.slice(0, Math.max(1, usual.length - 1)), ({ isBullet }) => isBullet) > 0.7;
  const areLower = share(usual, (item) => CAPITAL.test(firstWordOf(item))) < 0.2;

  function isRemark(item: Item, at: number): boolean {
    // A week may have nothing but sentences, for a dictation.
    if (isProse(item)) return words.length > 0 || lines.length < 3;
    if (aside >= 0 && rest.indexOf(item) > aside && wordCount(firstWordOf(item)) > 2) return true;
    if (item.isBullet || item.isStated) return false;
    const [word, length] = [firstWordOf(item), listIn(item.text)?.length ?? 0];
    const [isFirst, isLast] = [!at && isWeek(heading), at > 0 && at === lines.length - 1];
    if (lines.length === 1) return isFirst && isAboveGroups && length < 3;
    if (length) return false;
    const isPhrase = CAPITAL.test(word) && wordCount(word) > 1;
    if (isFirst && (haveBullets || (CAPITAL.test(word) && listIn(lines[1].text)))) return true;
    if (isLast && haveBullets && (isPhrase || item.followsGap)) return true;
    const differs = areLower && (isFirst || (isLast && wordCount(word) > 2)) && !PROPER_NAME.test(word);
    return areShort && isPhrase && (differs || INSTRUCTION.test(word));
  }

  for (const [at, item] of lines.entries())
    if (item.isMarked && !item.isStated) item.role = 'title';
    else if (isRemark(item, at)) item.role = 'remark';
}

/** Nothing where the lines have no weeks, and no groups. */
export function outlineOf(lines: TermLine[]): Item[] | undefined {
  const typed = itemsOf(lines);
  markWeeks(typed);
  markMargins(typed);
  const weeks = withWordsOfHeadings(runsOf(withLabels(typed), isWeek));
  markEnds(weeks);
  const items = weeks.flat();
  const lists = runsOf(items, ({ role }) => /week|group|part/.test(role));
  if (distinct(items.flatMap(({ role, text }) => (/week|group/.test(role) ? text : []))) < 2)
    return undefined;
  lists.forEach((list, at) => {
    if (/week|group|part/.test(list[0].role))
      markRemarks(list, /group|part/.test(lists[at + 1]?.[0].role ?? ''));
    else for (const item of list) if (item.role === 'words') item.role = 'title';
  });
  // One heading alone is a title.
  const [week, second] = items.filter(isWeek);
  if (week && !second) week.role = 'title';
  return items;
}
