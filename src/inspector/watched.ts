import { ActorTree } from './actor-tree';
import type { Source } from './sources';
import type { Subject } from './subject';
import { Timeline } from './timeline';

export interface Machine {
  /** Unique, and the same for the next game or session. */
  key: string;
  name: string;
  subject: Subject;
}

const row = (group: string, subjects: Iterable<[string, Subject]> = []): Machine[] =>
  [...subjects].map(([name, subject]) => ({ key: `${group} ${name}`, name, subject }));

/** The machines of a source. A class page's keep their logs while its games come and go. */
export class Watched {
  source: Source = {};
  timeline?: Timeline;
  private outer?: ActorTree;
  private host?: ActorTree;

  constructor(private readonly onChange: () => void) {}

  /** The machines of the class page or the given actor, and then those of the game. */
  get rows(): Machine[][] {
    const [host, ...actors] = this.host?.subjects ?? [];
    actors.sort(([a], [b]) => Number(b === 'session') - Number(a === 'session'));
    return [
      row('outer', this.outer?.subjects),
      row('game', this.timeline && [['game', this.timeline], host, ...actors]),
    ].filter(({ length }) => length);
  }

  /** What Send drives. A class page's machine is only watched, as it stores progress. */
  get driven(): Subject | undefined {
    return this.source.actor ? this.outer!.subjects.get('actor') : this.timeline;
  }

  /** The machine with this key. Otherwise the game, or its host while there is no game on screen, or else the first. */
  shown(key?: string): Machine | undefined {
    const machines = this.rows.flat();
    const withKey = (wanted?: string): Machine | undefined => machines.find((one) => one.key === wanted);
    return withKey(key) ?? withKey(this.timeline?.snapshot ? 'game game' : 'game host') ?? machines[0];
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
