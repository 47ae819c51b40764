// Finds what the inspector looks at, and says why where there is nothing to show.
import type { AnyActorRef } from 'xstate';
import { DEBUG_HOOK, type DebugHook } from '../element/debug-hook';
import { failureText } from '../element/view/source';
import { CRASH } from '../host/context';
import { createTranslator } from '../locales/translator';
import type { CommonTexts } from '../ui/texts';
import { hasCrashed, hostContextOf } from './game-link';

export interface Source {
  /** The one that the `actor` property gives. */
  actor?: AnyActorRef;
  /** The actor of a class page. */
  page?: AnyActorRef;
  /** On a class page, the game in play. */
  game?: DebugHook;
}

/** A game's hook, or a class page's. */
const hookOf = (element: Element): DebugHook | Pick<DebugHook, 'host'> | undefined =>
  (element as { [DEBUG_HOOK]?: DebugHook })[DEBUG_HOOK];

/** Looks for games and class pages. They can arrive, be defined or be replaced at any time, and it then calls back. */
export class Finder {
  private readonly changes = new MutationObserver(() => this.onChange());
  private readonly awaitedTags = new WeakMap<object, Set<string>>();
  private listening = new AbortController();

  constructor(private readonly onChange: () => void) {}

  /** The element with this id, or the first game or class page inside it or its frame. With no id, the first in `root`. */
  find(root: Node, id?: string): Source {
    this.observe(root);
    const named = id ? (root as Document).getElementById(id) : (root as Document);
    const [first] = named ? this.elementsAt(named) : [];
    const hook = first && hookOf(first);
    if (!hook || 'game' in hook) return { game: hook };
    return { page: hook.host, game: this.elementsAt(first).map(hookOf)[1] as DebugHook | undefined };
  }

  stop(): void {
    this.changes.disconnect();
    this.listening.abort();
    this.listening = new AbortController();
  }

  /** The games and class pages, in the document's order. */
  private elementsAt(node: Element | Document): Element[] {
    if (node.nodeName === 'IFRAME') {
      const frame = node as HTMLIFrameElement;
      frame.addEventListener('load', this.onChange, { signal: this.listening.signal });
      if (!frame.contentDocument) return [];
      this.observe(frame.contentDocument);
      return this.elementsAt(frame.contentDocument);
    }
    const elements = [...('localName' in node ? [node] : []), ...Array.from(node.querySelectorAll('*'))];
    const custom = elements.filter(({ localName }) => localName.includes('-'));
    for (const element of custom) this.awaitDefinition(element);
    return custom.filter(hookOf);
  }

  private observe(root: Node): void {
    this.changes.observe(root, { childList: true, subtree: true, attributeFilter: ['id'] });
  }

  private awaitDefinition({ localName, ownerDocument }: Element): void {
    const tags = this.awaitedTags.get(ownerDocument) ?? new Set();
    if (tags.has(localName)) return;
    this.awaitedTags.set(ownerDocument, tags.add(localName));
    // SVG has names with a hyphen that no custom element may take.
    ownerDocument.defaultView?.customElements.whenDefined(localName).then(this.onChange, () => {});
  }
}

export function whyNoGame(hook: DebugHook): string {
  const { game, failure = hasCrashed(hook) ? CRASH : undefined } = hostContextOf(hook);
  if (!failure) return 'The game has not started yet.';
  const text = failureText(createTranslator<CommonTexts>('en', game.texts).t, failure);
  return `The game ${hasCrashed(hook) ? 'has crashed' : 'cannot start'} (${failure.code}). ${text}`;
}

export function whyNoSource(root: Node, id?: string): string {
  const named = id ? (root as Partial<Document>).getElementById?.(id) : undefined;
  if (named instanceof HTMLIFrameElement)
    return named.contentDocument
      ? `The frame “${id}” has no game or class page yet.`
      : `The frame “${id}” is of another origin, or a file on a disk. Serve both pages from one origin.`;
  const fault = id ? `No game on this page has the id “${id}”.` : 'This page has no game or class page.';
  return `${fault} Set “for” to the id of a game or a frame, or set the “actor” property.`;
}
