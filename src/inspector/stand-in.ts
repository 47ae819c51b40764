// A history can only be shown by a running session. Where the page's list or attributes give none, the inspector
// configures the game itself for as long as it is inspected.
import { waitFor, type AnyMachineSnapshot } from 'xstate';
import type { DebugHook } from '../element/debug-hook';
import type { Config } from '../host/config';
import { hostContextOf, replay } from './game-link';

/** A history brings its own list, so this word is never shown. */
const PHRASES = '[{"answer":"a"}]';

/** The page's config, by the stand-in that has replaced it. */
const replaced = new WeakMap<Config, Config>();

/** Gives the game the page's config back. Returns false where it has that already. */
export function endStandIn(hook: DebugHook): boolean {
  const config = replaced.get(hostContextOf(hook).config);
  if (config) hook.host.send({ type: 'CONFIGURE', config });
  return !!config;
}

/** Resolves once the game has an inspected session, which touches none of the page's stores. */
export async function startStandIn(hook: DebugHook): Promise<void> {
  const { game, host } = hook;
  const before = hostContextOf(hook).config;
  const { lang, uiLang, strings, colorScheme, sound, inspect } = before;
  const config: Config = {
    ...{ lang, uiLang, strings, colorScheme, sound, inspect },
    key: 'inspector',
    ownLang: 'en',
    given: {},
    settings: {},
    storage: 'memory',
    storageKey: 'inspector',
    list: game.list?.request((name) => (name === 'phrases' ? PHRASES : undefined), document.baseURI),
  };
  replaced.set(config, replaced.get(before) ?? before);
  host.send({ type: 'CONFIGURE', config });
  const isIn = (attached: string): boolean =>
    (host.getSnapshot() as AnyMachineSnapshot).matches({ attached });
  await waitFor(host, () => !isIn('loading'));
  if (hostContextOf(hook).config !== config || !isIn('running'))
    throw new Error('The page changed the game meanwhile. Try again.');
  replay(hook);
  // The game's own screen can start afresh too, as with “Not you?”. That must not deal the stand-in's word.
  hostContextOf(hook).session!.subscribe((snapshot) => {
    const state = snapshot as AnyMachineSnapshot;
    if (state.matches('active') && !['inspected', 'crashed'].some((active) => state.matches({ active })))
      endStandIn(hook);
  });
}
