import { Component, Element, forceUpdate, h, Host, type VNode } from '@stencil/core';
import { createActor } from 'xstate';
import type { BuilderEvent, Display } from './context';
import type { Draft } from './library/draft';
import { builderMachine } from './machine';
import { showPreview } from './output/preview';
import { watchPage } from './page-events';
import { browserServices } from './services';
import { directionOf } from './translate';
import { Page } from './ui/page';
import { connect } from './view';

/** The teacher's page. It is private to builder.html. */
@Component({ tag: 'game-builder' })
export class GameBuilder {
  @Element() element!: HTMLElement;

  private readonly actor = createActor(builderMachine, { input: browserServices() });
  private readonly send = (event: BuilderEvent): void => this.actor.send(event);
  private previewed?: Draft;
  private focusRequest?: Display['focus'];
  private screen?: string;
  private focused?: Element | null;

  componentWillLoad(): void {
    this.actor.subscribe(() => forceUpdate(this));
    this.actor.start();
    watchPage(this.send, () => this.actor.getSnapshot().context.hasFailed);
  }

  componentWillRender(): void {
    this.focused = document.activeElement;
  }

  componentDidRender(): void {
    const snapshot = this.actor.getSnapshot();
    if (!snapshot.matches('ready')) return;
    const { lang, t, display, shownDrafts } = connect(snapshot, this.send);
    const { previewed, services } = snapshot.context;
    const { element } = this;
    if (document.documentElement.lang !== lang)
      Object.assign(document.documentElement, { lang, dir: directionOf(lang) });
    document.title = `${t('makeGame')} · classroom-games`;
    const footer = shownDrafts.length === 1 && shownDrafts[0].title ? `${shownDrafts[0].title} ·` : '';
    document.documentElement.style.setProperty('--sheet-title', `"${CSS.escape(footer)}"`);

    const frame = element.querySelector('#preview');
    if (frame && previewed && (previewed !== this.previewed || !frame.firstChild)) {
      this.previewed = previewed;
      showPreview(frame, previewed, services.media, t('preview'));
    }
    element.querySelector<HTMLDialogElement>('dialog:not([open])')?.showModal();

    if (this.screen && this.screen !== display.screen) scrollTo(0, 0);
    this.screen = display.screen;

    // A control that removed itself hands the focus to the line that says what happened.
    const isLost = this.focused?.isConnected === false;
    const wanted = display.focus !== this.focusRequest ? display.focus?.selector : isLost && '.status';
    this.focusRequest = display.focus;
    if (wanted) element.querySelector<HTMLElement>(wanted)?.focus();
  }

  render(): VNode {
    const snapshot = this.actor.getSnapshot();
    return <Host>{snapshot.matches('ready') && <Page view={connect(snapshot, this.send)} />}</Host>;
  }
}
