import { Component, Element, forceUpdate, h, Host, type VNode } from '@stencil/core';
import { createActor, type AnyActorRef } from 'xstate';
import type { Display } from './context';
import type { Activity } from './library/activity';
import { builderMachine } from './machine';
import { showPreview } from './output/preview';
import { watchPage } from './page-events';
import { browserServices } from './services';
import { directionOf } from './translate';
import { Page } from './ui/page';
import { connect, stateOf, wouldLoseWork, type PageState, type View } from './view';

/** The teacher's page. It is private to builder.html. */
@Component({ tag: 'game-builder' })
export class GameBuilder {
  @Element() element!: HTMLElement;

  private readonly services = browserServices();
  private readonly actor = createActor(builderMachine, { input: this.services, systemId: 'page' });
  private readonly watched = new Set<AnyActorRef>();
  private shown?: PageState;
  private view?: View;
  private previewed?: Activity;
  private focusRequest?: Display['focus'];
  private screen?: string;
  private focused?: Element | null;

  componentWillLoad(): void {
    this.watch(this.actor);
    this.actor.start();
    watchPage(
      (event) => this.actor.send(event),
      () => wouldLoseWork(this.actor),
    );
  }

  private watch(actor: AnyActorRef): void {
    if (this.watched.has(actor)) return;
    this.watched.add(actor);
    actor.subscribe(() => {
      const page = this.actor.getSnapshot();
      if (!page.matches('ready')) return;
      for (const child of Object.values(page.children)) this.watch(child!);
      const [before, now] = [this.shown, (this.shown = stateOf(this.actor))];
      if (Object.entries(now).some(([name, value]) => value !== before?.[name as keyof PageState]))
        forceUpdate(this);
    });
  }

  componentWillRender(): void {
    this.focused = document.activeElement;
    this.view = this.shown && connect(this.actor);
  }

  componentDidRender(): void {
    if (!this.view) return;
    const { lang, t, display, shownActivities, previewed } = this.view;
    const { element, services } = this;
    if (document.documentElement.lang !== lang)
      Object.assign(document.documentElement, { lang, dir: directionOf(lang) });
    document.title = `${t('makeGame')} · classroom-games`;
    const isOfOne = shownActivities.length === 1 && display.screen !== 'markbook';
    const footer = isOfOne && shownActivities[0].title ? `${shownActivities[0].title} ·` : '';
    document.documentElement.style.setProperty('--sheet-title', `"${CSS.escape(footer)}"`);

    const frame = element.querySelector('#preview');
    if (frame && previewed && (previewed !== this.previewed || !frame.firstChild)) {
      this.previewed = previewed;
      showPreview(frame, previewed, services.media, t('preview'));
    }
    element.querySelector<HTMLDialogElement>('dialog:not([open])')?.showModal();

    const screen = `${display.screen} ${display.place.view}`;
    if (this.screen && this.screen !== screen) scrollTo(0, 0);
    this.screen = screen;

    // A control that removed itself hands the focus to the line that says what happened.
    const isLost = this.focused?.isConnected === false;
    const wanted = display.focus !== this.focusRequest ? display.focus?.selector : isLost && '.status';
    this.focusRequest = display.focus;
    if (wanted) element.querySelector<HTMLElement>(wanted)?.focus();
  }

  render(): VNode {
    return <Host>{this.view && <Page view={this.view} />}</Host>;
  }
}
