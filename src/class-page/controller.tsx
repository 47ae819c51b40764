import { forceUpdate, h, type VNode } from '@stencil/core';
import ownCss from 'sheet:class-page/class-page';
import cityCss from 'sheet:games/fill-blanks/scenes/city/city';
import learnCss from 'sheet:games/fill-blanks/ways/learn/learn';
import sharedCss from 'sheet:ui/shared';
import { createActor, type Actor } from 'xstate';
import { afterPaint } from '../browser/after-paint';
import { DEBUG_HOOK } from '../element/debug-hook';
import { browserEnvironment } from '../host/environment';
import { frame } from '../ui/frame';
import { adoptStyles } from '../ui/styles';
import { platforms, type Chosen } from './context';
import { classPageMachine } from './machine';
import type { PackedPage } from './page';
import { seats } from './seat';
import { connect, sourceOf, type Folding } from './view';

/** What the player gives the element. */
export interface PageSetup {
  page: PackedPage;
  storageLasts: boolean;
  /** Resolves with the game once its scripts have run. It may first ask a question inside `host`. */
  gameFor: (
    activity: { game: string; title: string; attributes: Record<string, string> },
    host: HTMLElement,
  ) => Promise<HTMLElement>;
}

/** Joins the element to the page's machine. */
export class PageController {
  readonly host: Actor<typeof classPageMachine>;
  private readonly folding: Folding;
  /** The screen that is drawn, and the one that last had the focus. */
  private step?: string;
  private focused?: string;
  private hadFocus = false;

  constructor(
    private readonly element: HTMLElement,
    { page, storageLasts, gameFor }: PageSetup,
  ) {
    const update = (): void => void forceUpdate(element);
    const unfolded = new Set<string>();
    this.folding = {
      unfolded,
      onFold: (title, isOpen) => [isOpen ? unfolded.add(title) : unfolded.delete(title), update()],
    };
    function prepare({ activity, phrases }: Chosen, storage: string): Promise<HTMLElement> {
      const own = { storage, ...(phrases && { phrases }) };
      return gameFor({ ...activity, attributes: { ...activity.attributes, ...own } }, element);
    }
    this.host = createActor(classPageMachine, {
      input: {
        page,
        storageLasts,
        environment: browserEnvironment,
        platform: platforms[0],
        prepare,
        show: (game, link) => {
          seats.set(game, { ...link, source: () => sourceOf(this.host) });
          element.replaceChildren(game as HTMLElement);
          return () => void seats.delete(game);
        },
      },
    });
    adoptStyles(element, sharedCss, learnCss, cityCss, platforms[0]?.styles ?? '', ownCss);
    this.host.subscribe((snapshot) => {
      if (!snapshot.matches('playing') && !snapshot.matches('loading')) element.replaceChildren();
      if (this.step !== 'playing' || !snapshot.matches('playing')) update();
    });
    new MutationObserver(update).observe(element, { childList: true });
    this.host.start();
    Object.assign(element, { [DEBUG_HOOK]: { host: this.host } });
  }

  render(): VNode[] {
    this.hadFocus = !!this.element.shadowRoot!.activeElement;
    const view = connect(this.host.getSnapshot(), sourceOf(this.host), this.folding);
    this.step = view.step;
    if (this.element.firstChild && /playing|loading/.test(view.step)) return [<slot />];
    // The menu has a heading of its own.
    return [view.dialog && <h1 class="unseen">{view.title}</h1>, frame(view, { text: '', count: 0 })];
  }

  /** The first screen takes no focus, which would scroll a page around it. */
  afterRender(): void {
    const { step, focused = step, element } = this;
    const find = (selector: string): HTMLElement | null => element.shadowRoot!.querySelector(selector);
    const isLost = document.activeElement === document.body && this.hadFocus;
    if (step !== focused || isLost) (find('[data-focus]') ?? find('.frame'))?.focus();
    if (step === 'opening') return;
    if (!this.focused) afterPaint(() => this.host.send({ type: 'PAINTED' }));
    this.focused = step;
  }
}
