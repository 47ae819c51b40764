import type { Purpose } from '../../core/listing';
import { GAMES } from '../../games';
import type { Draft } from '../library/draft';
import { translator } from '../translate';

export const PURPOSES: (Purpose & { id: string; game: string })[] = [...GAMES]
  .sort((a, b) => Number(!!b.isRecommended) - Number(!!a.isRecommended))
  .flatMap(({ definition: { tag }, purposes }) =>
    purposes.map((purpose, at) => ({ ...purpose, id: `${tag} ${at}`, game: tag })),
  );

/** The attribute that marks an activity as having this purpose. */
export const markOf = ({ options }: Purpose): string | undefined => options[0]?.[0];

export function purposeOf({ game, options }: Draft): (typeof PURPOSES)[0] {
  const own = PURPOSES.filter((purpose) => purpose.game === game);
  const marked = own.find((purpose) => (options[markOf(purpose)!] ?? 'false') !== 'false');
  return marked ?? own.find((purpose) => !markOf(purpose))!;
}

/** The words stay, and so does every option that no purpose sets. */
export function withPurpose(draft: Draft, id: string): Draft {
  const { game, options: own } = PURPOSES.find((purpose) => purpose.id === id)!;
  const cleared = PURPOSES.flatMap((purpose) =>
    purpose.game === game ? purpose.options.map(([name]) => name) : [],
  );
  const options = Object.fromEntries(
    Object.entries(draft.options).filter(([name]) => !cleared.includes(name)),
  );
  const t = translator(draft.options['ui-lang']);
  for (const [name, value] of own)
    options[name] = typeof value === 'string' ? value : draft.options[name] || t(value);
  return { ...draft, game, options, storageKey: draft.storageKey.replace(`${draft.game}:`, `${game}:`) };
}
