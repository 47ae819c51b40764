import playerCss from 'sheet:player/player';
import scripts from 'virtual:scripts';
import { localeOf, titleOf, type Activity } from './activity';
import { complete } from './complete';
import { escaped, inlineScript, noticesComment } from './markup';
import { pack } from './packing';

/** The files of dist/browser that an activity needs, by their names there. */
export function scriptsFor(activity: Activity): [name: string, code: string][] {
  const locale = localeOf(activity, (name) => `locales/${name}` in scripts);
  return [...(locale ? [`locales/${locale}`] : []), activity.game].map((name) => [
    `${name}.js`,
    scripts[name],
  ]);
}

/** The page of an activity that `complete` has checked. The answers are packed, out of plain sight. */
export async function pageOf(activity: Activity): Promise<string> {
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
<main data-activity="${await pack(activity)}"><noscript>This game needs JavaScript. Open the file in a web browser.</noscript></main>
${[scripts['browser-check'], ...scriptsFor(activity).map(([, code]) => code), scripts.player].map(inlineScript).join('\n')}
${noticesComment(scripts.notices)}
</body>
</html>
`;
}

/** One HTML file that plays the activity with no request. */
export const buildHtml = async (given: Activity): Promise<string> => await pageOf(complete(given));
