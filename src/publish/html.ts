import playerCss from 'sheet:player/page';
import { head, pieces, scripts, translations } from 'virtual:scripts';
import { fill, type Table } from '../locales/translate';
import { localeOf, titleOf, type Activity } from './activity';
import { bundlesFor, type Bundle } from './bundles';
import { complete, withReadList } from './complete';
import { localeScript } from './locale-script';
import { escaped, inlineScript, noticesComment } from './markup';
import { pack } from './packing';
import { pageTexts } from './texts';

const localeIn = (activity: Activity): string | undefined =>
  localeOf(activity, (name) => Object.hasOwn(translations, name));

/** The files of dist/browser that an activity needs, by their names there. */
export function scriptsFor(activity: Activity): [name: string, code: string][] {
  const locale = localeIn(activity);
  const game: [string, string] = [`${activity.game}.js`, scripts[activity.game]];
  if (!locale) return [game];
  return [[`locales/${locale}.js`, localeScript(scripts.localeTemplate, locale, translations[locale])], game];
}

/** The licences of the libraries in an activity's page. */
export const noticesOf = ({ attributes }: Activity): string =>
  scripts[attributes.src ? 'readerNotices' : 'notices'];

/** The browser compiles one script while the next is on its way. Short ones leave it little to do after the last byte. */
const SCRIPT_LENGTH = 5000;

const piecesOf = (bundles: Bundle[]): typeof pieces =>
  bundles.flatMap((bundle) => bundle.pieces.map((at) => pieces[at]));

function scriptsOf(bundles: Bundle[]): string[] {
  const codes: string[] = [];
  for (const { code } of piecesOf(bundles))
    codes.push((codes.at(-1)?.length ?? Infinity) < SCRIPT_LENGTH ? codes.pop()! + code : head + code);
  return codes.map(inlineScript);
}

/** Only the texts that these bundles have, and the one error that a file's own player can meet. */
function translationOf(locale: string, bundles: Bundle[]): string {
  const table = Object.fromEntries(
    piecesOf(bundles)
      .flatMap(({ keys }) => keys)
      .concat('link-damaged')
      .map((key) => [key, translations[locale][key]]),
  );
  return `<script type="application/json" data-locale="${locale}">${JSON.stringify(table).replaceAll('<', '\\u003c')}</script>`;
}

/** The page of an activity that `complete` has checked. The answers are packed, out of plain sight. */
export async function pageOf(checked: Activity): Promise<string> {
  const activity = withReadList(checked);
  const { first, late } = bundlesFor(activity);
  const locale = localeIn(activity);
  // One file has nothing beside it, and what `src` will hold is not known.
  const readers = activity.attributes.src ? ['list-readers'] : [];
  const body = [
    ...['browser-check', 'file-player', ...readers].map((name) => inlineScript(scripts[name])),
    ...scriptsOf(first),
    ...(locale ? [translationOf(locale, [...first, ...late])] : []),
    inlineScript(`dispatchEvent(new Event('first-pieces'))`),
    ...scriptsOf(late).map((script) => script.replace('>', ' type="text/plain" data-late>')),
  ];
  // These show where no script of a game runs, so they are translated here.
  const own: Partial<Table> = locale ? translations[locale] : {};
  const needsScripts = escaped(fill(own.needsJavaScript ?? pageTexts.needsJavaScript));
  const tooOld = own.browserTooOld ? ` data-too-old="${escaped(fill(own.browserTooOld))}"` : '';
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
<main data-activity="${await pack(activity)}"${tooOld}><p role="status">…<noscript> ${needsScripts}</noscript></p></main>
${body.join('\n')}
${noticesComment(noticesOf(activity))}
</body>
</html>
`;
}

/** One HTML file that plays the activity with no request. */
export const buildHtml = async (given: Activity): Promise<string> => await pageOf(complete(given));
