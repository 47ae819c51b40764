// Finds what the inspector looks at, and says why where there is nothing to show.
import type { AnyActorRef } from 'xstate';
import { DEBUG_HOOK, type DebugHook } from '../element/debug-hook';
import { failureText } from '../element/view/source';
import { createTranslator } from '../locales/translator';
import type { CommonTexts } from '../ui/texts';
import { hostContextOf } from './game-link';
import { machineChildren } from './internals';
import { ActorSubject, ChildSubject, type Subject } from './subject';
import { Timeline } from './timeline';

export type Source = AnyActorRef | DebugHook;

export function gameWithId(root: Node, id: string, onDefined: () => void): DebugHook | undefined {
  const game = (root as Document).getElementById(id) as (HTMLElement & { [DEBUG_HOOK]?: DebugHook }) | null;
  if (game?.localName.includes('-') && !customElements.get(game.localName))
    void customElements.whenDefined(game.localName).then(onDefined);
  return game?.[DEBUG_HOOK];
}

/** By name. The first is the game, or the given actor. A game's host and its actors follow. */
export function subjectsOf(source: Source, onChange: () => void): Map<string, Subject> {
  if (!('host' in source)) return new Map([['actor', new ActorSubject(source, onChange)]]);
  const names = new Set(['session', ...machineChildren(source.host).map(([name]) => name)]);
  return new Map<string, Subject>([
    ['game', new Timeline(source, onChange)],
    ['host', new ActorSubject(source.host, onChange)],
    ...[...names].map((name) => [name, new ChildSubject(source.host, name, onChange)] as const),
  ]);
}

export function whyNoGame(hook: DebugHook): string {
  const { failure, game } = hostContextOf(hook);
  if (!failure) return 'The game has not started yet.';
  return `The game cannot start (${failure.code}). ${failureText(createTranslator<CommonTexts>('en', game.texts).t, failure)}`;
}

export const whyNoSource = (id?: string): string =>
  `${id ? `No game on this page has the id “${id}”. ` : ''}Set “for” to a game’s id, or set the “actor” property.`;
