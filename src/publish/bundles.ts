// A published page is the core, its game and the modules that its activity uses. Each is a script that was built once.
import bundles from 'virtual:bundles';
import registry from 'virtual:registry';
import type { PackedPage } from '../class-page/page';
import { reviewList, reviewsOf } from '../class-page/review';
import { allWords } from '../class-page/words';
import type { Activity } from './activity';
import { usageOf } from './usage';

/** The code that the same modules of a game need. */
export interface Bundle {
  /** Its script is `published/<name>.js` beside play.html. */
  name: string;
  /** Their folders, and for a class page, the games that always need it. It has none where every page of the game has it. */
  modules: string[];
  /** Its pieces, by their numbers. The games share most of theirs. */
  pieces: number[];
}

export interface Bundles {
  /** What the first screen needs, in the order in which it must run. */
  first: Bundle[];
  /** What runs after the first paint. */
  late: Bundle[];
}

export function bundlesFor(activity: Activity): Bundles {
  const usage = usageOf(activity);
  const used = registry[activity.game].filter((module) => module.isUsed(usage));
  const neededBy = (modules: typeof used): Bundle[] =>
    bundles[activity.game].filter(
      (bundle) => !bundle.modules.length || modules.some(({ folder }) => bundle.modules.includes(folder)),
    );
  const first = neededBy(used.filter((module) => !module.isLate?.(usage)));
  return { first, late: neededBy(used).filter((bundle) => !first.includes(bundle)) };
}

/** The menu comes first. The games follow, with every module that an activity or Today's words uses. */
export function bundlesForPage(page: PackedPage): Bundles {
  const played = [
    ...page.activities.map((activity) => ({ activity, phrases: page.lists[activity.list!] })),
    ...reviewsOf(page, page.activities).map(({ activity, sources }) => ({
      activity,
      phrases: reviewList(allWords(page, sources), Infinity),
    })),
  ];
  const used = new Set(
    played.flatMap(({ activity, phrases }) => {
      const usage = { ...usageOf(activity), list: phrases, isInClassPage: true };
      const modules = registry[activity.game].filter((module) => module.isUsed(usage));
      return [activity.game, ...modules.map(({ folder }) => folder)];
    }),
  );
  const [menu, ...others] = bundles['class-page'];
  const first = [
    menu,
    ...others.filter(({ modules }) => page.isScorm && modules.includes('class-page/platform')),
  ];
  const isUsed = ({ modules }: Bundle): boolean => modules.some((name) => used.has(name));
  return { first, late: others.filter((bundle) => isUsed(bundle) && !first.includes(bundle)) };
}
