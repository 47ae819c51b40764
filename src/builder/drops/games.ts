// Takes back the files and zips that the builder made.
import { copyOf, twinOf, type Activities, type Activity } from '../library/activity';
import { toPublished } from '../output/published';
import { isEqual, merge } from '../../merge';

/** The title does not count: an older one may hold the name of a pupil. */
const isSameGame = (a: Activity, b: Activity): boolean =>
  isEqual(
    ...([a, b].map((activity) => toPublished({ ...activity, title: '' }, (ref) => ref)) as [
      unknown,
      unknown,
    ]),
  );

const playedPart = ({
  game,
  storageKey,
  rows,
  options,
  mixesCategories,
  form,
}: Activity): Partial<Activity> => ({
  game,
  storageKey,
  rows,
  options,
  mixesCategories,
  form,
});

/** The library's activity with this game's scores. Of several, it is the one that equals the game. */
function ownerOf(game: Activity, activities: Activities): Activity | undefined {
  const all = Object.values(activities);
  return (
    all.find((one) => !one.isDeleted && twinOf(game, [one]) && isSameGame(one, game)) ?? twinOf(game, all)
  );
}

/** The activities of which one of these games is another version. */
export const otherVersions = (games: Activity[], activities: Activities): Activity[] => [
  ...new Set(
    games.flatMap((game) => {
      const owner = ownerOf(game, activities);
      return owner && !isSameGame(owner, game) ? owner : [];
    }),
  ),
];

/** No two activities may share scores, so another version updates its activity or becomes a copy. Returns what they touch. */
export function withGames(
  games: Activity[],
  library: Activities,
  updates: boolean,
  mark: (title: string) => string,
): Activities {
  const touched: Activities = {};
  for (const game of games) {
    const owner = ownerOf(game, { ...library, ...touched });
    if (!owner) {
      touched[game.id] = game;
      continue;
    }
    // Pupils' codes from the file are the owner's either way.
    const known = { ...owner, handouts: merge([], owner.handouts, game.handouts), isDeleted: false };
    const { id, title } = known;
    const isSame = isSameGame(owner, game);
    const isUpdate = !isSame && updates && id in library && !(id in touched);
    if (!isSame && !isUpdate) touched[game.id] = { ...copyOf(game), id: game.id, title: mark(title) };
    touched[id] = isUpdate ? { ...known, ...playedPart(game), sources: [] } : known;
  }
  return touched;
}
