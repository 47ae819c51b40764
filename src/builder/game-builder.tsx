import { Component, Element, forceUpdate, h, Host, type VNode } from '@stencil/core';
import { GAMES } from '../games';
import { fill } from '../locales/translate';
import { MAX_TITLE_LENGTH } from '../publish/activity';
import { hasList } from './activity';
import { adviceFor, applyCure } from './advice';
import { Cards, TextField } from './controls';
import { DESTINATIONS } from './destinations';
import { newDraft, type Draft } from './draft';
import { Intake } from './intake';
import { OptionsStep } from './options-step';
import { Output } from './outputs';
import { showPreview } from './preview';
import { WordsStep } from './words-step';
import { Workspace } from './workspace';

const GAME_CARDS = [...GAMES]
  .sort((a, b) => Number(!!b.isRecommended) - Number(!!a.isRecommended))
  .map(({ definition: { tag, title, texts }, summary }) => ({
    id: tag,
    name: fill(texts[title]),
    gives: summary,
  }));

const Step = ({ title }: { title: string }, children: VNode[]): VNode => (
  <section class="step">
    <h2>{title}</h2>
    {children}
  </section>
);

/** The teacher's page. It is private to builder.html. */
@Component({ tag: 'game-builder' })
export class GameBuilder {
  @Element() element!: HTMLElement;

  private readonly workspace = new Workspace(() => forceUpdate(this));
  private readonly intake = new Intake(this.workspace);
  private previewed?: Draft;
  private focused?: Element | null;

  componentWillLoad(): void {
    this.intake.recall();
    // The builder is the whole page, so these listeners last as long as it does.
    addEventListener('pagehide', () => this.workspace.settle());
    addEventListener(
      'dragover',
      (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
    );
    addEventListener('drop', (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      void this.intake.takeFiles(Array.from(event.dataTransfer.files));
    });
  }

  componentWillRender(): void {
    this.focused = document.activeElement;
  }

  componentDidRender(): void {
    const { workspace, element } = this;
    if (this.previewed !== workspace.settled) {
      this.previewed = workspace.settled;
      showPreview(
        element.querySelector('#preview')!,
        workspace.settled,
        workspace.reviewOf(workspace.settled),
      );
    }
    // A control that removed itself hands the focus to the line that says what happened.
    const wanted = workspace.focusNext ?? (this.focused?.isConnected === false && '.status');
    if (wanted) element.querySelector<HTMLElement>(wanted)?.focus();
    workspace.focusNext = undefined;
  }

  private chooseGame(game: string): void {
    const { draft } = this.workspace;
    this.workspace.change({ game, storageKey: draft.storageKey.replace(`${draft.game}:`, `${game}:`) });
  }

  render(): VNode {
    const { workspace, intake } = this;
    const { draft, status } = workspace;
    const { playerAddress, scriptFolder, destination } = draft;
    const startAfresh = (): void =>
      workspace.replace(
        { ...newDraft(draft.game), playerAddress, scriptFolder, destination },
        'This is a new, empty game.',
      );
    return (
      <Host>
        <div class="steps">
          <Step title="Choose a game">
            <Cards
              name="game"
              legend="Game"
              value={draft.game}
              cards={GAME_CARDS}
              onChange={(game) => this.chooseGame(game)}
            />
            <TextField
              label="Title"
              value={draft.title}
              placeholder="Rivers, week 3"
              maxLength={MAX_TITLE_LENGTH}
              onInput={(title) => workspace.change({ title })}
            />
          </Step>
          <Step title="Add your words">
            {hasList(draft) ? (
              <WordsStep workspace={workspace} intake={intake} />
            ) : (
              <p>This game needs no words.</p>
            )}
          </Step>
          <Step title="Set the options">
            <OptionsStep workspace={workspace} intake={intake} />
          </Step>
        </div>
        <section class="preview">
          <h2>
            Try it{' '}
            <small>
              {hasList(draft) && !workspace.reviewOf().entries.length
                ? 'Sample words, until you add yours. '
                : ''}
              No score is recorded.
            </small>
          </h2>
          <div id="preview" />
        </section>
        <div class="steps">
          <Step title="Where is it going?">
            <Cards
              name="destination"
              legend="Destination"
              value={destination}
              cards={DESTINATIONS}
              onChange={(id) => workspace.change({ destination: id })}
            />
            <div>
              {adviceFor(draft, workspace.reviewOf()).map(({ text, cures = [] }) => (
                <p key={text} class="note">
                  {text}{' '}
                  {cures.map(([label, cure]) => (
                    <button type="button" onClick={() => workspace.change(applyCure(draft, cure))}>
                      {label}
                    </button>
                  ))}
                </p>
              ))}
            </div>
            <Output workspace={workspace} />
          </Step>
          <p class="row">
            <button type="button" class="link" onClick={startAfresh}>
              Start a new game, with its own scores
            </button>
          </p>
        </div>
        <div
          class={{ status: true, error: !!status?.isError || !workspace.isSaved }}
          role="status"
          tabindex="-1"
        >
          {status?.text}
          {!workspace.isSaved &&
            ' This draft cannot be kept in your browser: its storage is blocked or full, or holds a draft that this version cannot read. Download the game to keep your work.'}
          {status?.undo && (
            <button type="button" onClick={() => workspace.replace(status.undo!, 'That was undone.')}>
              Undo
            </button>
          )}
          {(status?.undo || status?.isError) && (
            <button type="button" onClick={() => workspace.dismiss()}>
              Close
            </button>
          )}
        </div>
      </Host>
    );
  }
}
