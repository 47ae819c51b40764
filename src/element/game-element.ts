import { Method, Prop, setPlatformHelpers } from '@stencil/core';
import type { Inspect } from '../host/config';
import type { Text } from '../locales/translate';
import type { ScoreStore } from '../scores/store';
import type { GameController } from './controller';

// Stencil would wait for the next animation frame. Rendering at once shows a press one frame sooner.
setPlatformHelpers({
  raf(render: () => void) {
    queueMicrotask(render);
    return 0;
  },
});

/** The attributes, properties and methods that every game has. */
export abstract class GameElement {
  /** The player's name. */
  @Prop() player?: string;
  /** Any text. The same seed and the same moves give the same game. */
  @Prop() seed?: string | number;
  /** Where scores go: `local` (the default), `memory` or `scorm`. As a property, also any `ScoreStore`. */
  @Prop() storage?: string | ScoreStore;
  /** Which score table and saved games. By default, the tag and the list decide. */
  @Prop() storageKey?: string;
  /** The language of the interface. By default `lang` where that locale is loaded, else English. */
  @Prop() uiLang?: string;
  /** `light` (the default), `dark` or `auto`. */
  @Prop() colorScheme?: string;
  /** Plays ticks and chimes, and shows a mute button. */
  @Prop() sound?: boolean;
  /** Replaces single texts of the interface. */
  @Prop() strings?: Record<string, Text>;
  /** An XState inspection observer. */
  @Prop() inspect?: Inspect;

  protected abstract controller: GameController;

  /** Starts a new game. */
  @Method()
  restart(): Promise<void> {
    return Promise.resolve(this.controller.restart());
  }

  connectedCallback(): void {
    this.controller.syncSoon();
  }

  /** An element that is only being moved is back in the page by the time that the controller looks. */
  disconnectedCallback(): void {
    this.controller.syncSoon();
  }

  /** Stencil calls this for each changed property after the first render. The host decides what to render. */
  componentShouldUpdate(): boolean {
    this.controller.syncSoon();
    return false;
  }

  componentDidLoad(): void {
    this.controller.syncSoon();
  }

  componentWillRender(): void {
    this.controller.beforeRender();
  }

  componentDidRender(): void {
    this.controller.afterRender();
  }
}
