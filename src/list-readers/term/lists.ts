// Gives each word of a term's outline the name of its list, such as “Week 1 – Red”.
import { plain } from '../../lists/names';
import { countsOf, nested, runsOf } from '../shape';
import type { Item } from './items';
import { mentionsHoliday, namesHarder, termIn, weekIn } from './names';

export interface Named extends Item {
  section?: string;
}

const isWords = ({ role }: Item): boolean => role === 'words';

/** “Challenge” is a group beside other groups, but not under words for everyone, or once for each group. */
function withHarderParts(week: Item[]): Item[] {
  const isHarder = ({ role, text }: Item): boolean => role === 'group' && namesHarder(text);
  const isGroup =
    week.filter(isHarder).length === 1 && week.some((item) => item.role === 'group' && !isHarder(item));
  return week.map((item) => (isHarder(item) && !isGroup ? { ...item, role: 'part' } : item));
}

/** The pieces of weeks' headings that are in several weeks, as a group's name is and a week's topic is not. */
function recurring(headings: Item[]): (heading: string) => string {
  const piecesOf = (text: string): string[] =>
    plain(text)
      .split(/ [-–—] |[:,(]|\d+/)
      .map((piece) => piece.trim());
  const counts = countsOf(headings.flatMap(({ text }) => [...new Set(piecesOf(text))]));
  const recurs = (piece: string): boolean => !!piece && counts.get(piece)! > Math.max(1, headings.length / 8);
  return (heading) => [termIn(heading), ...piecesOf(heading).filter(recurs)].join();
}

/** A week with no words becomes a holiday, so that the later weeks keep their place. */
export function namedLists(items: Item[]): Named[] {
  const weeks = runsOf(items, ({ role }) => role === 'week').map(withHarderParts);
  const constantIn = recurring(items.filter(({ role }) => role === 'week'));
  /** Weeks may be counted afresh, in each half of a term. */
  const rounds: { term?: string; seen: Map<string, Item>; items: Named[] }[] = [
    { seen: new Map(), items: [] },
  ];
  let [term, outerGroup, lastNumber]: [string?, string?, number?] = [];
  let previous: Item | undefined;
  const numbers = weeks.map(([first]) =>
    first.role === 'week' ? (weekIn(first.text)?.number ?? first.text) : undefined,
  );
  const filled = new Set(numbers.filter((_, at) => weeks[at].some(isWords)));

  const named = weeks.flatMap((own, index) => {
    const week = own[0].role === 'week' ? own[0] : undefined;
    const number = week && weekIn(week.text)?.number;
    const lastWords = own.findLastIndex(isWords);
    const parts = countsOf(own.flatMap(({ role, text }) => (role === 'part' ? plain(text) : [])));
    const hasGroups = own.slice(0, Math.max(0, lastWords)).some(({ role }) => role === 'group');
    let group = outerGroup;
    return own.map((item, at): Named => {
      if (/title|term/.test(item.role)) term = termIn(item.text) ?? term;
      if (item.role === 'group') {
        group = item.text;
        // One with no words before the next week has the weeks below it.
        outerGroup = at > lastWords && !item.isStated && (!week || outerGroup) ? group : undefined;
      }
      // Beside groups, words with a name that comes only once in the week are for everyone.
      if (item.role === 'part' && hasGroups && parts.get(plain(item.text)) === 1) group = item.text;
      if (
        item === week &&
        lastWords < 0 &&
        !own.some(({ role }) => role === 'holiday') &&
        (mentionsHoliday(week.text) || !filled.has(numbers[index]))
      )
        return { ...item, role: 'holiday' };
      if (!isWords(item)) return item;

      const key = [number ?? week?.text, constantIn(week?.text ?? ''), group].join('\n');
      const earlier = rounds.at(-1)!.seen.get(key);
      if (
        earlier &&
        earlier !== week &&
        (number! < lastNumber! || (!week!.isStated && earlier === previous && earlier.text === week!.text))
      )
        rounds.push({ seen: new Map(), items: [] });
      const round = rounds.at(-1)!;
      if (!round.items.length) round.term = term;
      if (week) round.seen.set(key, week);
      [lastNumber, previous] = [number, week];
      const one = { ...item, section: nested(week?.text, group) };
      round.items.push(one);
      return one;
    });
  });
  if (rounds.length > 1)
    rounds.forEach(({ term: name, items: some }, at) => {
      const prefix = name !== rounds[at - 1]?.term ? name : at ? `#${at + 1}` : '';
      for (const item of some) item.section = nested(prefix, item.section);
    });
  return named;
}
