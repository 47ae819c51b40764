import { h, type VNode } from '@stencil/core';
import { download } from '../browser/download';
import { Button } from '../ui/button';
import { LoadButton } from '../ui/file-button';
import type { Timeline } from './timeline';

interface TravelProps {
  timeline: Timeline;
  attempt: (work: () => void) => void;
}

export function Travel({ timeline, attempt }: TravelProps): VNode {
  const { position, log } = timeline;
  const load = (file: File): void => void file.text().then((text) => attempt(() => timeline.import(text)));
  const { abandoned } = timeline;
  return (
    <div class="travel" role="group" aria-label="Travel">
      <div class="row">
        <Button label="Step back" disabled={!position} onPress={() => timeline.goTo(timeline.position - 1)} />
        <Button
          label="Step forward"
          disabled={position >= log.count}
          onPress={() => timeline.goTo(timeline.position + 1)}
        />
        <Button label="Play on" disabled={!timeline.isRewound} onPress={() => timeline.playOn()} />
      </div>
      <div class="row">
        <input
          class="grow"
          type="range"
          aria-label="Step"
          min={0}
          max={log.count}
          value={position}
          onInput={({ target }) => timeline.goTo(Number((target as HTMLInputElement).value))}
        />
        <span>{`${position} / ${log.count}`}</span>
      </div>
      <div class="row">
        <Button
          label="Export game"
          onPress={() => download('game.json', timeline.export(), 'application/json')}
        />
        <LoadButton label="Import game" accept=".json" onFile={load} />
      </div>
      <div class="row" hidden={!timeline.isInspected}>
        <Button label="Back to the page’s game" onPress={() => timeline.release()} />
        {abandoned && (
          <Button
            label={`Restore the other history (${abandoned.events.length})`}
            onPress={() => timeline.restoreAbandoned()}
          />
        )}
      </div>
    </div>
  );
}
