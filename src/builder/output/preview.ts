import type { ScoreStore } from '../../scores/store';
import type { Activity } from '../library/activity';
import type { MediaCache } from '../storage/media';
import { toPublished } from './published';

const KEEPS_NOTHING: ScoreStore = {
  record: () => Promise.resolve(),
  list: () => Promise.resolve([]),
  clear: () => Promise.resolve(),
};

/** Shows the activity's game in the container. A game in progress goes on where nothing about it has changed. */
export function showPreview(container: Element, activity: Activity, media: MediaCache, player: string): void {
  // Only the library's own pictures and recordings are used, since the builder contacts no address.
  const { game: tag, attributes } = toPublished(activity, (address) => media.address(address));
  const wanted: Record<string, string> = { ...attributes, player, 'storage-key': 'preview' };
  delete wanted.storage;
  delete wanted.src;
  delete wanted['hand-in'];
  if (container.firstElementChild?.localName !== tag) {
    container.replaceChildren(Object.assign(document.createElement(tag), { storage: KEEPS_NOTHING }));
  }
  const game = container.firstElementChild!;
  for (const name of game.getAttributeNames()) if (!(name in wanted)) game.removeAttribute(name);
  for (const [name, value] of Object.entries(wanted))
    if (game.getAttribute(name) !== value) game.setAttribute(name, value);
}
