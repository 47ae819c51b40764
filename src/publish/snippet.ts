import type { Activity } from './activity';
import { complete } from './complete';
import { scriptsFor } from './html';
import { attribute, escaped } from './markup';

export interface SnippetOptions {
  /** `div` is for editors that delete tags they do not know. */
  as?: 'tag' | 'div';
  /** The address of the folder that holds the scripts. By default, the page's own. */
  folder?: string;
}

export const scriptFileName = (name: string): string => name.replace('locales/', 'classroom-games-');

/** Readable HTML that puts the activity on a page. */
export function buildSnippet(given: Activity, { as = 'tag', folder = '' }: SnippetOptions = {}): string {
  const activity = complete(given);
  const { game, title } = activity;
  const { phrases, ...rest } = activity.attributes;
  const attributes = Object.entries({ ...rest, ...(phrases !== undefined && { phrases }) });
  const [tag, prefix] = as === 'div' ? ['div', 'data-'] : [game, ''];
  if (as === 'div') attributes.unshift(['classroom-game', game]);
  const base = folder.trim().replace(/[^/]$/, '$&/');
  return [
    ...scriptsFor(activity).map(
      ([name]) => `<script src="${escaped(base + scriptFileName(name))}"></script>`,
    ),
    ...(title ? [`<h2 dir="auto">${escaped(title)}</h2>`] : []),
    `<${tag}`,
    ...attributes.map(([name, value]) => `  ${attribute(prefix + name, value)}`),
    `></${tag}>`,
  ].join('\n');
}
