import { withoutAccents } from '../../letters/spelling';
import { foldName } from '../../scores/rows';
import type { Draft } from './draft';

const fold = (text: string): string => withoutAccents(foldName(text));

const texts = new WeakMap<Draft, string>();

function textOf(draft: Draft): string {
  const { title, group, rows } = draft;
  if (!texts.has(draft))
    texts.set(
      draft,
      fold(
        [title, group, ...rows.map(({ answer, clue, category }) => [answer, clue, category].join(' '))].join(
          ' ',
        ),
      ),
    );
  return texts.get(draft)!;
}

/** The activities that have every word of the search, by group. “Week 2” comes before “Week 10”. */
export function findActivities(
  drafts: Draft[],
  search: string,
  lang: string,
): [group: string, drafts: Draft[]][] {
  const words = fold(search).split(' ').filter(Boolean);
  const collator = new Intl.Collator(lang, { numeric: true });
  const found = drafts
    .filter((draft) => words.every((word) => textOf(draft).includes(word)))
    .sort((a, b) => collator.compare(a.group.trim(), b.group.trim()) || collator.compare(a.title, b.title));
  const groups = new Map<string, Draft[]>();
  for (const draft of found) {
    const group = draft.group.trim();
    groups.set(group, [...(groups.get(group) ?? []), draft]);
  }
  return [...groups];
}
