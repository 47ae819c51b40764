import { forceUpdate, Method, Prop, setPlatformHelpers, Watch } from '@stencil/core';
import { flagDefault } from './flag-default';
import type { Text } from '../locales/translate';
import type { ScoreStore } from '../scores/store';
import type { Inspect } from './game';
import type { Shell } from './shell';

// A press is rendered while the browser waits for its next frame, and not at the start of that frame.
setPlatformHelpers({
  raf(render: () => void) {
    queueMicrotask(render);
    return 0;
  },
});

/** The attributes, properties and methods that every game has. The work is the shell's. */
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
  @Prop() sound: boolean = flagDefault(this, 'sound');
  /** Replaces single texts of the interface. */
  @Prop() strings?: Record<string, Text>;
  /** An XState inspection observer. */
  @Prop() inspect?: Inspect;

  protected abstract shell: Pick<
    Shell,
    'connect' | 'disconnect' | 'load' | 'beforeRender' | 'afterRender' | 'restart'
  >;

  @Watch('lang')
  protected onLangChange(): void {
    forceUpdate(this);
  }

  /** Starts a new game. */
  @Method()
  restart(): Promise<void> {
    return Promise.resolve(this.shell.restart());
  }

  connectedCallback(): void {
    this.shell.connect();
  }

  disconnectedCallback(): void {
    this.shell.disconnect();
  }

  componentWillLoad(): Promise<void> {
    return this.shell.load();
  }

  componentWillRender(): void {
    this.shell.beforeRender();
  }

  componentDidRender(): void {
    this.shell.afterRender();
  }
}
