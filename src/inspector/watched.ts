import { ActorTree } from './actor-tree';
import type { Source } from './sources';
import type { Subject } from './subject';
import { Timeline } from './timeline';

export type Machine = [name: string, subject: Subject];

/** The machines of a source. A class page's keep their logs while its games come and go. */
export class Watched {
  source: Source = {};
  timeline?: Timeline;
  private outer?: ActorTree;
  private host?: ActorTree;

  constructor(private readonly onChange: () => void) {}

  /** The machines of the class page or the given actor, and then those of the game. */
  get machines(): Machine[] {
    const [host, ...actors] = this.host?.subjects ?? [];
    actors.sort(([a], [b]) => Number(b === 'session') - Number(a === 'session'));
    // The game's actors may have the same ids as the page's.
    const outer = [...(this.outer?.subjects ?? [])].map(([name, subject], at): Machine => [
      at && this.source.page ? `page/${name}` : name,
      subject,
    ]);
    return this.timeline ? [...outer, ['game', this.timeline], host, ...actors] : outer;
  }

  /** What Send drives. A class page's machine is only watched, as it stores progress. */
  get driven(): Subject | undefined {
    return this.source.actor ? this.outer!.subjects.get('actor') : this.timeline;
  }

  /** The machine with this name. Otherwise the game, or its host while there is no game on screen, or else the first. */
  shown(name = ''): Subject | undefined {
    const machines = new Map(this.machines);
    return (
      machines.get(name) ??
      machines.get(this.timeline?.snapshot ? 'game' : 'host') ??
      [...machines.values()][0]
    );
  }

  has({ actor, page, game }: Source): boolean {
    return actor === this.source.actor && page === this.source.page && game === this.source.game;
  }

  watch(source: Source): void {
    const [before, root] = [this.source, source.actor ?? source.page];
    this.source = source;
    if (root !== (before.actor ?? before.page)) {
      this.outer?.stop();
      this.outer = root && new ActorTree(source.actor ? 'actor' : 'page', root, this.onChange);
    }
    if (source.game !== before.game) {
      this.timeline?.stop();
      this.host?.stop();
      this.timeline = source.game && new Timeline(source.game, this.onChange);
      this.host = source.game && new ActorTree('host', source.game.host, this.onChange);
    }
  }
}
