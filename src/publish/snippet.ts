import { PLACEHOLDER, spaceCss } from '../element/space';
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

/** With these, the snippet is a page as it stands, which keeps its accents and fits a phone. */
const HEAD = [
  '<meta charset="utf-8">',
  '<meta name="viewport" content="width=device-width, initial-scale=1">',
];

/** Readable HTML that puts the activity on a page. A div goes into an editor's page, whose head it leaves alone. */
export function buildSnippet(given: Activity, { as = 'tag', folder = '' }: SnippetOptions = {}): string {
  const activity = complete(given);
  const { game, title } = activity;
  const { phrases, ...rest } = activity.attributes;
  const attributes = Object.entries({ ...rest, ...(phrases !== undefined && { phrases }) });
  const [tag, prefix] = as === 'div' ? ['div', 'data-'] : [game, ''];
  if (as === 'div') attributes.unshift(['classroom-game', game]);
  const base = folder.trim().replace(/[^/]$/, '$&/');
  return [
    ...(as === 'div' ? [] : HEAD),
    ...scriptsFor(activity).map(
      ([name]) => `<script src="${escaped(base + scriptFileName(name))}"></script>`,
    ),
    ...(title ? [`<h2 dir="auto">${escaped(title)}</h2>`] : []),
    `<${tag}`,
    ...attributes.map(([name, value]) => `  ${attribute(prefix + name, value)}`),
    `></${tag}>`,
    `<style>${as === 'div' ? spaceCss(game, PLACEHOLDER) : spaceCss(game)}</style>`,
  ].join('\n');
}
