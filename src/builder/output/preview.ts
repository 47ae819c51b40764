import type { ScoreStore } from '../../scores/store';
import type { Draft } from '../library/draft';
import type { MediaCache } from '../library/media';
import { activityOf } from './activity';

const KEEPS_NOTHING: ScoreStore = {
  record: () => Promise.resolve(),
  list: () => Promise.resolve([]),
  clear: () => Promise.resolve(),
};

/** Shows the draft's game in the container. A game in progress goes on where nothing about it has changed. */
export function showPreview(container: Element, draft: Draft, media: MediaCache, player: string): void {
  // Only the library's own pictures and recordings are used, since the builder contacts no address.
  const { game: tag, attributes } = activityOf(draft, (address) => media.address(address));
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
