import playerCss from 'sheet:player/page';
import { head, pieces, scripts, translations } from 'virtual:scripts';
import type { PackedPage } from '../class-page/page';
import { fill, type Table } from '../locales/translate';
import { localeOf, titleOf, type Activity, type ClassPage } from './activity';
import { bundlesFor, bundlesForPage, type Bundle, type Bundles } from './bundles';
import { completePage, isClassPage } from './class-page';
import { complete, withReadList } from './complete';
import { localeScript } from './locale-script';
import { escaped, inlineScript, noticesComment } from './markup';
import { pack, packPage } from './packing';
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

interface Contents {
  /** Its language, and the title that it has without one, are the page's. */
  first: Activity;
  title: string;
  packed: string;
  bundles: Bundles;
  /** The scripts that come before the pieces. */
  players: string[];
  /** Runs after the last piece. */
  last?: string;
}

function htmlOf({
  first: activity,
  title,
  packed,
  bundles: { first, late },
  players,
  last,
}: Contents): string {
  const locale = localeIn(activity);
  const body = [
    ...['browser-check', ...players].map((name) => inlineScript(scripts[name])),
    ...scriptsOf(first),
    ...(locale ? [translationOf(locale, [...first, ...late])] : []),
    inlineScript(`dispatchEvent(new Event('first-pieces'))`),
    ...[...scriptsOf(late), ...(last ? [inlineScript(last)] : [])].map((script) =>
      script.replace('>', ' type="text/plain" data-late>'),
    ),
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
<title>${escaped(title || titleOf(activity))}</title>
<link rel="icon" href="data:,">
<style>${playerCss}</style>
</head>
<body>
<main data-activity="${packed}"${tooOld}><p role="status">…<noscript> ${needsScripts}</noscript></p></main>
${body.join('\n')}
${noticesComment(noticesOf(activity))}
</body>
</html>
`;
}

/** The page of an activity that `complete` has checked. The answers are packed, out of plain sight. */
export async function pageOf(checked: Activity): Promise<string> {
  const activity = withReadList(checked);
  // One file has nothing beside it, and what `src` will hold is not known.
  const players = ['file-player', ...(activity.attributes.src ? ['list-readers'] : [])];
  return htmlOf({
    first: activity,
    title: '',
    packed: await pack(activity),
    bundles: bundlesFor(activity),
    players,
  });
}

export const classPageOf = async (page: PackedPage): Promise<string> =>
  htmlOf({
    first: page.activities[0],
    title: page.title,
    packed: await packPage(page),
    bundles: bundlesForPage(page),
    players: ['class-file-player'],
    last: `dispatchEvent(new Event('last-piece'))`,
  });

/** One HTML file that plays the activity, or the class page, with no request. */
export const buildHtml = async (given: Activity | ClassPage): Promise<string> =>
  await (isClassPage(given) ? classPageOf(completePage(given)) : pageOf(complete(given)));

/** The class page as a group would see it on a date. It asks for no name, and stores nothing. */
export const buildPreview = async (page: ClassPage, preview: PackedPage['preview']): Promise<string> =>
  await classPageOf({ ...completePage({ ...page, plan: undefined }), preview });
