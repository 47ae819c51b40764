// A published page is the core, its game and the modules that its activity uses. Each is a script that was built once.
import bundles from 'virtual:bundles';
import registry from 'virtual:registry';
import type { Usage } from '../core/listing';
import type { Activity } from './activity';

/** The code that the same modules of a game need. */
export interface Bundle {
  /** Its script is `published/<name>.js` beside play.html. */
  name: string;
  /** Their folders. It has none where every page of the game has it. */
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

function usageOf({ attributes, isRead }: Activity): Usage {
  function option(name: string): string | undefined {
    const value = (attributes[name] as string | undefined)?.trim().toLowerCase();
    return value === 'false' ? undefined : value === '' ? 'true' : value;
  }
  return { option, list: isRead ? attributes.phrases : undefined };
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
