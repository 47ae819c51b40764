import { Component, Element, forceUpdate, h, Prop, type VNode } from '@stencil/core';
import chartCss from 'sheet:inspector/chart/chart';
import ownCss from 'sheet:inspector/game-inspector';
import type { AnyActorRef } from 'xstate';
import type { DebugHook } from '../element/debug-hook';
import { Button } from '../ui/button';
import { adoptStyles } from '../ui/styles';
import { Chart } from './chart/chart';
import { Viewport } from './chart/viewport';
import { answerIn, contextOf, MASK, show } from './describe';
import { Drive, type Driving } from './drive';
import { activeIds, machineOf, stateDescription, stateLabel } from './internals';
import { Log } from './log';
import { gameWithId, subjectsOf, whyNoGame, whyNoSource, type Source } from './sources';
import type { Subject } from './subject';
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
  /** A game may come into the page, or be replaced, at any time. */
  private readonly arrivals = new MutationObserver(() => this.findSource() !== this.source && this.redraw());
  private source?: Source;
  private subjects = new Map<string, Subject>();
  private viewports = new Map<Subject, Viewport>();
  private driving: Driving = { payloads: new Map() };
  private chosenId?: string;
  /** The name of the subject whose state and log are shown. By default, the first. */
  private selected?: string;
  private filter = '';
  private showsAnswers = false;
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
    this.watch(undefined);
  }

  componentWillRender(): void {
    const source = this.findSource();
    if (source !== this.source) this.watch(source);
  }

  private watch(source?: Source): void {
    for (const one of [...this.subjects.values(), ...this.viewports.values()]) one.stop();
    this.source = source;
    this.subjects = source ? subjectsOf(source, this.redraw) : new Map<string, Subject>();
    this.viewports = new Map([...this.subjects.values()].map((one) => [one, new Viewport(this.redraw)]));
    this.driving = { payloads: new Map() };
    this.error = '';
  }

  private get ids(): string[] {
    return this.for?.split(/\s+/).filter(Boolean) ?? [];
  }

  private gameWith(id: string): DebugHook | undefined {
    return this.element.isConnected ? gameWithId(this.element.getRootNode(), id, this.redraw) : undefined;
  }

  /** The chosen id, or else the first that is a game's. */
  private get currentId(): string | undefined {
    const { ids } = this;
    return ids.find((id) => id === this.chosenId) ?? ids.find((id) => this.gameWith(id)) ?? ids[0];
  }

  private findSource(): Source | undefined {
    if (!this.element.isConnected) return undefined;
    return this.actor ?? this.gameWith(this.currentId ?? '');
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

  private renderChart(subject: Subject): VNode | undefined {
    const { snapshot, log, position } = subject;
    const machine = snapshot && machineOf(snapshot);
    const step = log.steps.find(({ number, ignored }) => number === position && !ignored);
    return (
      machine && (
        <Chart
          machine={machine}
          marked={{ active: activeIds(snapshot), taken: step?.taken ?? [] }}
          viewport={this.viewports.get(subject)!}
          label={stateLabel(snapshot)}
          redraw={this.redraw}
        />
      )
    );
  }

  private renderControls(main: Subject, shown: Subject): VNode {
    const { attempt, showsAnswers } = this;
    const { snapshot } = shown;
    const answer = main.snapshot && answerIn(main.snapshot);
    const timeline = main instanceof Timeline && main.snapshot ? main : undefined;
    return (
      <div key="controls" class="controls">
        {!main.snapshot && <p class="why">{whyNoGame(this.source as DebugHook)}</p>}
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
          {main.snapshot && (
            <Drive subject={main} snapshot={main.snapshot} driving={this.driving} attempt={attempt} />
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
        />
      </div>
    );
  }

  /** Each machine with its state. Pressing one opens its chart beside the game's, and its log. */
  private renderMachines(shown: Subject): VNode[] {
    return [...this.subjects].map(([name, subject]) => (
      <button
        key={name}
        type="button"
        class="machine"
        title={subject.snapshot && stateLabel(subject.snapshot)}
        aria-pressed={String(subject === shown)}
        onClick={() => this.attempt(() => (this.selected = subject === shown ? undefined : name))}
      >
        <b>{name}</b> <span>{subject.snapshot ? stateLabel(subject.snapshot) : 'not running'}</span>
      </button>
    ));
  }

  render(): VNode {
    const { ids, currentId, subjects } = this;
    const [main] = subjects.values() as Iterable<Subject | undefined>;
    const shown = subjects.get(this.selected ?? (main?.snapshot ? '' : 'host')) ?? main;
    return (
      <div
        class={`frame ${this.colorScheme ?? ''}`}
        role="group"
        aria-label="Game inspector"
        lang="en"
        dir="ltr"
      >
        <div class={{ inspector: true, filled: !!main }}>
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
                    {this.gameWith(id) ? id : `${id} (not found)`}
                  </option>
                ))}
              </select>
            )}
            {subjects.size > 1 && this.renderMachines(shown!)}
          </div>
          {main ? (
            <div key="panes" class="panes">
              <div class="charts">
                {[...new Set([main, shown!])].map((subject) => this.renderChart(subject))}
              </div>
              {this.renderControls(main, shown!)}
            </div>
          ) : (
            <p key="missing">{whyNoSource(currentId)}</p>
          )}
        </div>
      </div>
    );
  }
}
