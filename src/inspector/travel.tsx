import { h, type VNode } from '@stencil/core';
import { download } from '../shell/download';
import { Button } from '../ui/button';
import type { Timeline } from './timeline';

interface TravelProps {
  timeline: Timeline;
  attempt: (work: () => void) => void;
}

export function Travel({ timeline, attempt }: TravelProps): VNode {
  const { position, log } = timeline;
  async function load({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const text = await input.files?.[0]?.text();
    input.value = '';
    if (text !== undefined) attempt(() => timeline.import(text));
  }
  return (
    <div class="row" role="group" aria-label="Travel">
      <Button label="Step back" isOff={!position} onPress={() => timeline.goTo(timeline.position - 1)} />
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
      <Button
        label="Step forward"
        isOff={position >= log.count}
        onPress={() => timeline.goTo(timeline.position + 1)}
      />
      <Button label="Play on" isOff={!timeline.isRewound} onPress={() => timeline.playOn()} />
      <Button
        label="Export game"
        onPress={() => download('game.json', timeline.export(), 'application/json')}
      />
      <Button
        label="Import game"
        onPress={({ target }) => ((target as Element).nextElementSibling as HTMLElement).click()}
      />
      <input type="file" accept=".json" hidden onChange={(event) => void load(event)} />
    </div>
  );
}
