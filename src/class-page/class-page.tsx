import { Component, Element, h, Host, Prop, type VNode } from '@stencil/core';
import { PageController, type PageSetup } from './controller';

/** A class page's menu, and the game in play as its child. Only the player uses it. */
@Component({ tag: 'class-page', shadow: true })
export class ClassPage {
  @Element() element!: HTMLElement;

  /** It must be set before the element is added to a page. */
  @Prop() setup!: PageSetup;

  private controller?: PageController;

  componentWillRender(): void {
    this.controller ??= new PageController(this.element, this.setup);
  }

  componentDidRender(): void {
    this.controller!.afterRender();
  }

  render(): VNode {
    return <Host>{this.controller!.render()}</Host>;
  }
}
