import { ANONYMOUS, LONGEST_NAME, tidyName } from '../scores/rows';
import type { Keeper } from './keeper';

/** Who is playing: the platform's learner, else a name given on screen, the `player` attribute or last visit's. */
export class Naming {
  /** The name given on screen, which holds for as long as the attribute stays what it was. */
  private chosen?: { name: string; attribute?: string };

  constructor(private readonly isRemembered: boolean) {}

  nameFor({ platform, preferences, key }: Keeper, attribute?: string): string {
    if (platform)
      return [...tidyName(platform.learner)].slice(0, LONGEST_NAME).join('') || (attribute ?? ANONYMOUS);
    if (this.chosen && this.chosen.attribute === attribute) return this.chosen.name;
    return attribute ?? (this.isRemembered ? preferences.get('player', key) : '');
  }

  choose(name: string, { preferences, key }: Keeper, attribute?: string): void {
    this.chosen = { name, attribute };
    if (this.isRemembered) preferences.set('player', name, key);
  }
}
