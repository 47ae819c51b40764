import { h, type VNode } from '@stencil/core';
import type { AnyEventObject } from 'xstate';
import { download } from '../browser/download';
import { Button } from '../ui/button';
import { LoadButton } from '../ui/file-button';
import type { Attempt } from './drive';
import { eventLabel } from './internals';
import type { Timeline } from './timeline';

interface TravelProps {
  timeline: Timeline;
  attempt: Attempt;
}

const summaryOf = ({ type, letter, choice }: AnyEventObject): string =>
  [eventLabel(type), letter ?? choice].join(' ').trim();

export function Travel({ timeline, attempt }: TravelProps): VNode {
  const { position, log } = timeline;
  const load = (file: File): void => attempt(async () => timeline.import(await file.text()));
  const goTo = (step: number): void => attempt(() => timeline.goTo(step));
  const { left, whole } = timeline.histories;
  function restore({ target }: Event): void {
    const menu = target as HTMLSelectElement;
    const chosen = left[Number(menu.value)];
    menu.value = '';
    attempt(() => timeline.restore(chosen));
  }
  return (
    <div class="travel" role="group" aria-label="Travel">
      <div class="row" hidden={!whole}>
        <Button label="Step back" disabled={!position} onPress={() => goTo(timeline.position - 1)} />
        <Button
          label="Step forward"
          disabled={position >= log.count}
          onPress={() => goTo(timeline.position + 1)}
        />
        <span>{`${position} / ${log.count}`}</span>
      </div>
      <div class="row" hidden={!whole}>
        <input
          class="grow"
          type="range"
          aria-label="Step"
          min={0}
          max={log.count}
          value={position}
          onInput={({ target }) => goTo(Number((target as HTMLInputElement).value))}
        />
        <Button label="Play on" disabled={!timeline.isRewound} onPress={() => timeline.playOn()} />
      </div>
      <div class="row">
        <Button
          label="Export game"
          disabled={!whole}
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
