import type { Purpose } from '../../core/listing';
import { GAMES } from '../../games';
import type { Activity } from '../library/activity';
import { forPupils } from '../translate';

export const PURPOSES: (Purpose & { id: string; game: string })[] = [...GAMES]
  .sort((a, b) => Number(!!b.isRecommended) - Number(!!a.isRecommended))
  .flatMap(({ definition: { tag }, purposes }) =>
    purposes.map((purpose, at) => ({ ...purpose, id: `${tag} ${at}`, game: tag })),
  );

/** The attribute that marks an activity as having this purpose. */
export const markOf = ({ options }: Purpose): string | undefined => options[0]?.[0];

export function purposeOf({ game, options }: Activity): (typeof PURPOSES)[0] {
  const own = PURPOSES.filter((purpose) => purpose.game === game);
  const marked = own.find((purpose) => (options[markOf(purpose)!] ?? 'false') !== 'false');
  return marked ?? own.find((purpose) => !markOf(purpose))!;
}

/** The words stay, and so does every option that no purpose sets. */
export function withPurpose(activity: Activity, id: string): Activity {
  const { game, options: own } = PURPOSES.find((purpose) => purpose.id === id)!;
  const cleared = PURPOSES.flatMap((purpose) =>
    purpose.game === game ? purpose.options.map(([name]) => name) : [],
  );
  const options = Object.fromEntries(
    Object.entries(activity.options).filter(([name]) => !cleared.includes(name)),
  );
  const { t } = forPupils(activity.options['ui-lang']);
  for (const [name, value] of own)
    options[name] =
      typeof value === 'string' ? value : activity.options[name] || t(value.key as Parameters<typeof t>[0]);
  return {
    ...activity,
    game,
    options,
    storageKey: activity.storageKey.replace(`${activity.game}:`, `${game}:`),
  };
}
