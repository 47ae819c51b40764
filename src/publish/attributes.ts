import { anyText, attributeName, HOST_OPTIONS, type AnyOptions } from '../core/options';
import { gameNamed, GAMES } from '../games';

/** Every option that an activity of this game may set, by property name. */
export function optionsOf(tag: string): AnyOptions {
  const { list, options } = gameNamed(tag)!.definition;
  return { ...HOST_OPTIONS, lang: anyText, uiLang: anyText, ...list?.options, ...options };
}

/** The attribute names of each game, by its tag. */
export const ATTRIBUTES: Record<string, string[]> = Object.fromEntries(
  GAMES.map(({ definition: { tag } }) => [tag, Object.keys(optionsOf(tag)).map(attributeName)]),
);
