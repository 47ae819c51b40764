import playerCss from 'sheet:player/player';
import scripts from 'virtual:scripts';
import { localeOf, titleOf, type Activity } from './activity';
import { complete } from './complete';
import { escaped, inlineScript, noticesComment } from './markup';
import { pack } from './packing';
import { withVariant } from './variants';

/** The files of dist/browser that an activity needs, by their names there. */
export function scriptsFor(activity: Activity): [name: string, code: string][] {
  const locale = localeOf(activity, (name) => `locales/${name}` in scripts);
  return [...(locale ? [`locales/${locale}`] : []), activity.game].map((name) => [
    `${name}.js`,
    scripts[name],
  ]);
}

/** A game's own locale has only its texts, and none about reading lists. */
function inlineScriptsFor(activity: Activity): string[] {
  const { game, script } = activity;
  if (!script) return scriptsFor(activity).map(([, code]) => code);
  const locale = localeOf(activity, (name) => `locales/${name}` in scripts);
  return [...(locale ? [scripts[`published/${game}.${locale}`]] : []), scripts[script]];
}

/**
 * The page of an activity that `complete` has checked. The answers are packed, out of plain sight. The player comes
 * first, so that it unpacks them, and the browser loads its fonts, while the game's script is still on its way.
 */
export async function pageOf(checked: Activity): Promise<string> {
  const activity = withVariant(checked);
  return `<!doctype html>
<html lang="${escaped(activity.attributes.lang)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(titleOf(activity))}</title>
<link rel="icon" href="data:,">
<style>${playerCss}</style>
</head>
<body>
<main data-activity="${await pack(activity)}"><p role="status">…<noscript> This game needs JavaScript. Open the file in a web browser.</noscript></p></main>
${[scripts['browser-check'], scripts['published/player'], ...inlineScriptsFor(activity)].map(inlineScript).join('\n')}
${noticesComment(scripts.notices)}
</body>
</html>
`;
}

/** One HTML file that plays the activity with no request. */
export const buildHtml = async (given: Activity): Promise<string> => await pageOf(complete(given));
