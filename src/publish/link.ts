import { msg, MessageError } from '../locales/teacher';
import type { Activity, ClassPage } from './activity';
import { completePage, isClassPage } from './class-page';
import { complete, withReadList } from './complete';
import { packLink, packPageLink } from './link-packing';
import { escaped } from './markup';

/** What Chromium takes. */
const MAX_LINK_LENGTH = 2_000_000;

/** What a program is told. The builder has the same texts, with their translations, under these keys. */
export const LINK_REFUSALS = {
  badPlayerAddress:
    'Give the web address of play.html, starting with https://. A file on a disk opens for nobody else.',
  tooLargeForLink:
    'This game is too large for a link, which holds 2,000,000 characters. Use the HTML file or the zip.',
};

const refusal = (key: keyof typeof LINK_REFUSALS): Error => new MessageError(msg(key), LINK_REFUSALS[key]);

function playerPage(base: string): URL {
  let url: URL | undefined;
  try {
    url = new URL(base);
  } catch {
    // It is refused below, with the rest.
  }
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw refusal('badPlayerAddress');
  }
  // Some hosts serve play.html as `play`. Any other name with no ending is a folder.
  const path = url.pathname.replace(/\/(index|builder)\.html$/, '/');
  if (!/(\.html?|\/play)$/i.test(path)) url.pathname = path.replace(/\/?$/, '/play.html');
  return url;
}

/** A link that plays the activity, or the class page. `base` is the address of play.html, or of its folder. */
export async function playerUrl(base: string, given: Activity | ClassPage): Promise<string> {
  const url = playerPage(base);
  url.hash = await (isClassPage(given)
    ? packPageLink(completePage({ ...given, plan: undefined }))
    : packLink(withReadList(complete(given))));
  if (url.href.length > MAX_LINK_LENGTH) {
    throw refusal('tooLargeForLink');
  }
  return url.href;
}

export const iframeCode = (link: string, title: string): string =>
  `<iframe src="${escaped(link)}" title="${escaped(title || 'Game')}" width="100%" height="666" style="border: 0" allow="fullscreen; clipboard-write"></iframe>`;
