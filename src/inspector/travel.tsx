import { h, type VNode } from '@stencil/core';
import type { AnyEventObject } from 'xstate';
import { download } from '../browser/download';
import { Button } from '../ui/button';
import { LoadButton } from '../ui/file-button';
import { eventLabel } from './internals';
import type { Timeline } from './timeline';

interface TravelProps {
  timeline: Timeline;
  attempt: (work: () => void) => void;
}

const summaryOf = ({ type, letter, choice }: AnyEventObject): string =>
  [eventLabel(type), letter ?? choice].join(' ').trim();

export function Travel({ timeline, attempt }: TravelProps): VNode {
  const { position, log } = timeline;
  const load = (file: File): void => void file.text().then((text) => attempt(() => timeline.import(text)));
  const { left } = timeline.histories;
  function restore({ target }: Event): void {
    const menu = target as HTMLSelectElement;
    const chosen = left[Number(menu.value)];
    menu.value = '';
    timeline.restore(chosen);
  }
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
      <div class="row" hidden={!timeline.isInspected && !left.length}>
        {timeline.isInspected && (
          <Button label="Back to the page’s game" onPress={() => timeline.release()} />
        )}
        <select class="others" aria-label="Restore another history" hidden={!left.length} onChange={restore}>
          <option value="">{`Other histories (${left.length})`}</option>
          {left.map(({ events }, at) => (
            <option value={at}>{`${events.length} steps, to ${summaryOf(events.at(-1)!)}`}</option>
          ))}
        </select>
      </div>
    </div>
  );
}
