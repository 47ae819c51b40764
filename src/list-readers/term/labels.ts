// Finds the labels within a term's weeks: groups, parts of a list, and remarks.
import { plain } from '../../lists/names';
import { CAPITAL, countsOf, share, SMALL, wordCount, runsOf } from '../shape';
import { isOpen, isWeek, type Item } from './items';
import { namesGroup, namesHarder, namesPart, namesRemark, saysGroup, weekIn } from './names';
import { isSentence, listIn, parted, withoutBullet } from './words';

/** A line's possible name, without a remark such as “(Mrs Hill)”, and what follows it. */
function labelOf({ text }: Item): [name: string, rest?: string] {
  const [name, rest] = parted(withoutBullet(text).replace(/^([^(:]{1,40}) \([^()]*\)/, '$1'));
  return [name, rest];
}

/** Names of the teacher's own, such as “Owls”: they come again in most weeks, and one of them before any words. */
function ownGroups(weeks: Item[][]): Set<string> {
  const namesIn = (week: Item[]): string[] =>
    week.filter(isOpen).flatMap((item) => {
      const [name, rest] = labelOf(item);
      const standsOut = item.isMarked || !!rest || !/^\p{Ll}/u.test(name);
      const fits = wordCount(name) < 4 && !listIn(name) && !isSentence(name) && (!rest || listIn(rest));
      return namesRemark(name) || !fits ? [] : standsOut ? plain(name) : '';
    });
  const names = weeks.map(namesIn);
  const often = [...countsOf(names.flatMap((some) => [...new Set(some)]))].flatMap(([name, count]) =>
    name && count > Math.max(1, weeks.length / 2) ? name : [],
  );
  return new Set(
    share(names, (some) => some.slice(0, 2).some((name) => often.includes(name))) > 0.5 &&
      often.length > 1 &&
      often.length < 9
      ? often
      : [],
  );
}

/** What most of a file's lines are like. */
interface Habits {
  groups: Set<string>;
  areLower: boolean;
  haveClues: boolean;
}

/** What a line's first words head, if they are a name. Nothing where they are a word to play. */
function roleOfLabel(item: Item, next: Item | undefined, habits: Habits): Item['role'] | undefined {
  const [name, rest] = labelOf(item);
  if (listIn(name) || isSentence(name)) return undefined;
  const list = rest ? listIn(rest) : undefined;
  const isOwn = habits.groups.has(plain(name));
  const standsOut = item.isMarked || (!SMALL.test(name) && (!item.isBullet || !!list || isOwn));
  const hasColon = /^[^,]*:/.test(item.text);
  const isAboveWords =
    !!next &&
    !isWeek(next) &&
    (next.isBullet || !!listIn(next.text) || (habits.areLower && !CAPITAL.test(next.text)));
  const headsWords = item.isMarked || (rest ? !!list && !habits.haveClues : isAboveWords);

  if (
    standsOut &&
    namesPart(name) &&
    (headsWords || isOwn || wordCount(name) > 1 || (hasColon && !habits.haveClues))
  )
    return 'part';
  if ((standsOut || list) && (isOwn || ((namesGroup(name) || namesHarder(name)) && headsWords)))
    return 'group';
  if (!standsOut) return undefined;
  // “Table tennis” above “Rugby” is one more word.
  const isAmongWords = !rest && !item.followsGap && !/\d/.test(name) && CAPITAL.test(next?.text ?? name);
  if ((saysGroup(name) && !isAmongWords) || (namesHarder(name) && hasColon && !habits.haveClues))
    return 'group';
  if (namesRemark(name) && (rest ? hasColon || !habits.haveClues : item.isMarked || wordCount(name) > 1))
    return 'aside';
  return list && list.length > 2 && hasColon && !habits.haveClues ? 'part' : undefined;
}

/** Finds the headings within weeks, and parts `Red: badge, edge` into a heading and words. */
export function withLabels(items: Item[]): Item[] {
  const [open, firstWeek] = [items.filter(isOpen), items.findIndex(isWeek)];
  const weeks = runsOf(items, isWeek).filter(([first]) => isWeek(first));
  const groups = ownGroups(weeks);
  const isKnown = (name: string): boolean =>
    groups.has(plain(name)) || [namesRemark, namesPart, namesGroup].some((names) => names(name));
  const rests = open.map(labelOf).flatMap(([name, rest]) => (rest && !isKnown(name) ? rest : []));
  // `Big: large, huge` is a word and its clue where a week has several such lines, and otherwise a topic and its words.
  const clues = rests.length > weeks.length ? rests : rests.filter((rest) => !listIn(rest));
  const habits = {
    groups,
    areLower: share(open, ({ text }) => CAPITAL.test(text)) < 0.6,
    haveClues: clues.length > open.length / 2,
  };
  return items.flatMap((item, at): Item | Item[] => {
    if (item.role === 'group') return namesPart(item.text) ? { ...item, role: 'part' } : item;
    const [[name, rest], next] = [labelOf(item), items.at(at + 1)];
    const isTitle = at < firstWeek && rest && !item.text.includes(':');
    if (!isOpen(item) || isTitle) return item;
    const role = roleOfLabel(item, next, habits);
    if (!role)
      return !item.isBullet && weekIn(item.text) && !listIn(rest ?? '') ? { ...item, role: 'title' } : item;
    if (role === 'aside' || !rest) return { ...item, role, text: role === 'aside' ? item.text : name };
    // In “Red group – Mrs Hill”, the words are on the next lines.
    const isAboveWords = next && !isWeek(next) && !roleOfLabel(next, items.at(at + 2), habits);
    const isRemark = !listIn(rest) && isAboveWords && (role === 'group' || wordCount(rest) > 2);
    if (isRemark && item.isMarked) return { ...item, role };
    return [
      { ...item, role, text: name },
      {
        ...item,
        role: isRemark ? 'aside' : 'words',
        text: rest,
        isBullet: false,
        isMarked: false,
        isStated: true,
      },
    ];
  });
}
