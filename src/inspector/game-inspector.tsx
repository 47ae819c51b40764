import { Component, Element, forceUpdate, h, Prop, type VNode } from '@stencil/core';
import chartCss from 'sheet:inspector/chart/chart';
import ownCss from 'sheet:inspector/game-inspector';
import type { AnyActorRef, Snapshot } from 'xstate';
import { DEBUG_HOOK, type DebugHook } from '../element/debug-hook';
import { Button } from '../ui/button';
import { adoptStyles } from '../ui/styles';
import { Chart } from './chart/chart';
import { Viewport } from './chart/viewport';
import { answerIn, contextOf, MASK, show } from './describe';
import { Drive, type Driving } from './drive';
import { activeIds, machineOf, stateDescription, stateLabel } from './internals';
import { Log } from './log';
import { ActorSubject, type Subject } from './subject';
import { Timeline } from './timeline';
import { Travel } from './travel';

/** A live state chart of a game, or of any XState 5 actor, with its log and history. */
@Component({ tag: 'game-inspector', shadow: true })
export class GameInspector {
  @Element() element!: HTMLElement;

  /** The id of the game to show. Several ids, separated by spaces, give a choice. */
  @Prop() for?: string;
  /** Any XState 5 actor, to show in place of a game. */
  @Prop() actor?: AnyActorRef;
  /** `light` (the default), `dark` or `auto`. */
  @Prop() colorScheme?: string;

  private readonly redraw = (): void => void forceUpdate(this);
  private readonly viewport = new Viewport(this.redraw);
  private readonly driving: Driving = { payloads: new Map() };
  /** A game may come into the page, or be replaced, at any time. */
  private readonly arrivals = new MutationObserver(() => this.findSource() !== this.source && this.redraw());
  private source?: AnyActorRef | DebugHook;
  private subject?: Subject;
  private chosenId?: string;
  private filter = '';
  private showsAnswers = false;
  /** The chart is of the host machine around the game. */
  private showsHost = false;
  private error = '';

  constructor() {
    adoptStyles(this.element, chartCss, ownCss);
  }

  connectedCallback(): void {
    this.arrivals.observe(this.element.getRootNode(), {
      childList: true,
      subtree: true,
      attributeFilter: ['id'],
    });
    this.redraw();
  }

  disconnectedCallback(): void {
    this.arrivals.disconnect();
    this.subject?.stop();
    this.source = this.subject = undefined;
  }

  componentWillRender(): void {
    const source = this.findSource();
    if (source === this.source) return;
    this.subject?.stop();
    this.source = source;
    this.subject =
      source &&
      ('host' in source ? new Timeline(source, this.redraw) : new ActorSubject(source, this.redraw));
  }

  private get ids(): string[] {
    return this.for?.split(/\s+/).filter(Boolean) ?? [];
  }

  private findSource(): AnyActorRef | DebugHook | undefined {
    if (!this.element.isConnected) return undefined;
    if (this.actor) return this.actor;
    const id = this.ids.find((other) => other === this.chosenId) ?? this.ids[0];
    const game = (this.element.getRootNode() as Document).getElementById(id) as
      (HTMLElement & { [DEBUG_HOOK]?: DebugHook }) | null;
    if (game?.localName.includes('-') && !customElements.get(game.localName)) {
      void customElements.whenDefined(game.localName).then(this.redraw);
    }
    const hook = game?.[DEBUG_HOOK];
    return this.showsHost ? hook?.host : hook;
  }

  /** Does something that the user asked for, and shows why where it fails. */
  private readonly attempt = (work: () => void): void => {
    try {
      this.error = '';
      work();
    } catch (error) {
      this.error = (error as Error).message;
    }
    this.redraw();
  };

  private renderSubject(subject: Subject, snapshot: Snapshot<unknown>): VNode {
    const { attempt, showsAnswers } = this;
    const machine = machineOf(snapshot);
    const step = subject.log.steps.find(({ number, ignored }) => number === subject.position && !ignored);
    const answer = answerIn(snapshot);
    return (
      <div class="panes">
        {machine && (
          <Chart
            machine={machine}
            marked={{ active: activeIds(snapshot), taken: step?.taken ?? [] }}
            viewport={this.viewport}
            label={stateLabel(snapshot)}
            redraw={this.redraw}
          />
        )}
        <div key="controls" class="controls">
          <p class="state-name">
            <b>{stateLabel(snapshot)}</b> {stateDescription(snapshot)}
          </p>
          <p class="row">
            <span class="grow">{answer && `Answer: ${showsAnswers ? answer : MASK}`}</span>
            <Button
              label={showsAnswers ? 'Hide answers' : 'Show answers'}
              onPress={() => attempt(() => (this.showsAnswers = !showsAnswers))}
            />
          </p>
          {!this.showsHost && (
            <Drive subject={subject} snapshot={snapshot} driving={this.driving} attempt={attempt} />
          )}
          {subject instanceof Timeline && <Travel timeline={subject} attempt={attempt} />}
          <p key="error" class="why" role="alert">
            {this.error}
          </p>
          <details key="context">
            <summary>Context</summary>
            <pre tabindex="0">{show(contextOf(snapshot), showsAnswers, 1)}</pre>
          </details>
          <Log
            subject={subject}
            filter={this.filter}
            showsAnswers={showsAnswers}
            onFilter={(filter) => attempt(() => (this.filter = filter))}
          />
        </div>
      </div>
    );
  }

  render(): VNode {
    const { subject, ids } = this;
    const snapshot = subject?.snapshot;
    const missing = subject
      ? 'The game has not started yet.'
      : `No game on this page has the id “${this.for ?? ''}”. Set “for” to a game’s id, or set the “actor” property.`;
    return (
      <div
        class={`frame ${this.colorScheme ?? ''}`}
        role="group"
        aria-label="Game inspector"
        lang="en"
        dir="ltr"
      >
        <div class="inspector">
          {ids.length > 1 && (
            <select
              aria-label="Game"
              onChange={({ target }) =>
                this.attempt(() => (this.chosenId = (target as HTMLSelectElement).value))
              }
            >
              {ids.map((id) => (
                <option value={id}>{id}</option>
              ))}
            </select>
          )}
          {subject && !this.actor && (
            <p key="machine" class="row">
              <Button
                label={this.showsHost ? 'Show the game’s machine' : 'Show the host machine'}
                onPress={() => this.attempt(() => (this.showsHost = !this.showsHost))}
              />
            </p>
          )}
          {subject && snapshot ? this.renderSubject(subject, snapshot) : <p>{missing}</p>}
        </div>
      </div>
    );
  }
}
