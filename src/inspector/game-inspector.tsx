import { Component, Element, forceUpdate, h, Prop, type VNode } from '@stencil/core';
import chartCss from 'sheet:inspector/chart/chart';
import ownCss from 'sheet:inspector/game-inspector';
import type { AnyActorRef, AnyStateMachine } from 'xstate';
import { Button } from '../ui/button';
import { adoptStyles } from '../ui/styles';
import { Chart } from './chart/chart';
import { Viewport } from './chart/viewport';
import { answerIn, contextOf, MASK, show } from './describe';
import { Drive, type Attempt, type Driving } from './drive';
import { activeIds, leafLabel, machineOf, stateDescription, stateLabel } from './internals';
import { Log, revealPosition } from './log';
import { Finder, whyNoGame, whyNoSource, type Source } from './sources';
import type { Subject } from './subject';
import { Travel } from './travel';
import { Watched, type Machine } from './watched';

/** A live state chart of a game, a class page or any XState 5 actor, with its log and history. */
@Component({ tag: 'game-inspector', shadow: true })
export class GameInspector {
  @Element() element!: HTMLElement;

  /** The id of a game, or of a frame with a game or a class page. Several ids, separated by spaces, give a choice. By default, the page's first game or its class page. */
  @Prop() for?: string;
  /** Any XState 5 actor, to show in place of a game. */
  @Prop() actor?: AnyActorRef;
  /** `light` (the default), `dark` or `auto`. */
  @Prop() colorScheme?: string;

  private readonly redraw = (): void => void forceUpdate(this);
  private readonly finder = new Finder(() => {
    // With nothing found, the reason may have changed.
    if (!this.watched.has(this.findSource()) || !this.watched.machines.length) this.redraw();
  });
  private readonly watched = new Watched(this.redraw);
  /** By machine, so that a chart stays as it was left when its actor is replaced. */
  private readonly viewports = new Map<AnyStateMachine, Viewport>();
  private driving: Driving = { payloads: new Map() };
  private chosenId?: string;
  /** The name of the machine that was chosen. */
  private selected?: string;
  /** Where the log was last scrolled to. */
  private revealed: unknown[] = [];
  private filter = '';
  private showsAnswers = false;
  private error = '';

  constructor() {
    adoptStyles(this.element, chartCss, ownCss);
  }

  connectedCallback(): void {
    this.redraw();
  }

  disconnectedCallback(): void {
    this.finder.stop();
    this.watch({});
  }

  componentWillRender(): void {
    const source = this.findSource();
    if (!this.watched.has(source)) this.watch(source);
  }

  /** The log moves only when the game does, or another is chosen, so that it can be scrolled and read. */
  componentDidRender(): void {
    const shown = this.watched.shown(this.selected);
    const step = shown === this.watched.timeline && shown?.position;
    const place = shown ? [shown.log, step, this.filter, this.showsAnswers] : [];
    if (place.some((part, at) => part !== this.revealed[at]))
      revealPosition(this.element.shadowRoot!.querySelector('.log')!);
    this.revealed = place;
  }

  private watch(source: Source): void {
    if (!source.page || source.page !== this.watched.source.page) {
      for (const viewport of this.viewports.values()) viewport.stop();
      this.viewports.clear();
    }
    this.watched.watch(source);
    this.driving = { payloads: new Map() };
    this.error = '';
  }

  private get ids(): string[] {
    return this.for?.split(/\s+/).filter(Boolean) ?? [];
  }

  private sourceWith(id?: string): Source {
    return this.element.isConnected ? this.finder.find(this.element.getRootNode(), id) : {};
  }

  private isFound(id: string): boolean {
    return Object.values(this.sourceWith(id)).some(Boolean);
  }

  /** The chosen id, or else the first that has something to show. */
  private get currentId(): string | undefined {
    const { ids } = this;
    return ids.find((id) => id === this.chosenId) ?? ids.find((id) => this.isFound(id)) ?? ids[0];
  }

  private findSource(): Source {
    return this.actor && this.element.isConnected ? { actor: this.actor } : this.sourceWith(this.currentId);
  }

  private readonly attempt: Attempt = (work) => {
    this.error = '';
    new Promise((done) => done(work())).then(this.redraw, (error: Error) => {
      this.error = error.message;
      this.redraw();
    });
  };

  private renderChart({ snapshot, log, position }: Subject): VNode | undefined {
    const machine = snapshot && machineOf(snapshot);
    if (machine && !this.viewports.has(machine)) this.viewports.set(machine, new Viewport(this.redraw));
    return (
      machine && (
        <Chart
          machine={machine}
          marked={{ active: activeIds(snapshot), taken: log.at(position)?.taken ?? [] }}
          viewport={this.viewports.get(machine)!}
          label={stateLabel(snapshot)}
          redraw={this.redraw}
        />
      )
    );
  }

  private renderControls(shown: Subject): VNode {
    const { attempt, showsAnswers } = this;
    const { source, timeline, driven } = this.watched;
    const { snapshot } = shown;
    const answer = timeline?.snapshot && answerIn(timeline.snapshot);
    return (
      <div key="controls" class="controls">
        {source.game && !timeline!.snapshot && <p class="why">{whyNoGame(source.game)}</p>}
        {snapshot && (
          <p key="state" class="state-name">
            <b>{stateLabel(snapshot)}</b> {stateDescription(snapshot)}
          </p>
        )}
        <p key="answer" class="row">
          <span class="grow">{answer && `Answer: ${showsAnswers ? answer : MASK}`}</span>
          <Button
            label={showsAnswers ? 'Hide answers' : 'Show answers'}
            onPress={() => attempt(() => (this.showsAnswers = !showsAnswers))}
          />
        </p>
        <div key="tools" class="tools">
          {driven?.snapshot && (
            <Drive subject={driven} snapshot={driven.snapshot} driving={this.driving} attempt={attempt} />
          )}
          {timeline && <Travel timeline={timeline} attempt={attempt} />}
        </div>
        <p key="error" class="why" role="alert">
          {this.error || timeline?.notice}
        </p>
        <details key="context">
          <summary>Context</summary>
          <pre tabindex="0">{snapshot && show(contextOf(snapshot), showsAnswers, 1)}</pre>
        </details>
        <Log
          subject={shown}
          filter={this.filter}
          showsAnswers={showsAnswers}
          onFilter={(filter) => attempt(() => (this.filter = filter))}
          onGoTo={shown === timeline ? (step) => attempt(() => timeline.goTo(step)) : undefined}
        />
      </div>
    );
  }

  private renderMachine([name, subject]: Machine, shown?: Subject): VNode {
    const { snapshot } = subject;
    return (
      <button
        key={name}
        type="button"
        class={{ machine: true, wide: /^(game|page)$/.test(name) }}
        title={snapshot && `${name}: ${stateLabel(snapshot)}`}
        aria-pressed={String(subject === shown)}
        onClick={() => this.attempt(() => (this.selected = name))}
      >
        <b>{name}</b> <span>{snapshot ? leafLabel(snapshot) : 'not running'}</span>
      </button>
    );
  }

  render(): VNode {
    const { ids } = this;
    const currentId = this.actor ? undefined : this.currentId;
    const { machines, source } = this.watched;
    const shown = this.watched.shown(this.selected);
    return (
      <div
        class={`frame ${this.colorScheme ?? ''}`}
        role="group"
        aria-label="Game inspector"
        lang="en"
        dir="ltr"
      >
        <div class={{ inspector: true, filled: !!shown }}>
          <div key="machines" class="row machines">
            {ids.length > 1 && !this.actor && (
              <select
                aria-label="Game"
                onChange={({ target }) =>
                  this.attempt(() => (this.chosenId = (target as HTMLSelectElement).value))
                }
              >
                {ids.map((id) => (
                  <option value={id} selected={id === currentId}>
                    {this.isFound(id) ? id : `${id} (not found)`}
                  </option>
                ))}
              </select>
            )}
            {(machines.length > 1 || source.page) && machines.map((one) => this.renderMachine(one, shown))}
          </div>
          {shown ? (
            <div key="panes" class="panes">
              {this.renderChart(shown) ?? (
                <p key="none" class="canvas">
                  There is no chart to show.
                </p>
              )}
              {this.renderControls(shown)}
            </div>
          ) : (
            <p key="missing">{whyNoSource(this.element.getRootNode(), currentId)}</p>
          )}
        </div>
      </div>
    );
  }
}
