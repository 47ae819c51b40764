import { h, type VNode } from '@stencil/core';
import chartCss from 'sheet:inspector/chart/chart';
import type { AnyStateMachine } from 'xstate';
import { download } from '../../browser/download';
import { Button } from '../../ui/button';
import { definitionOf } from '../internals';
import { chartFile, drawChart, type Drawn, type Marked } from './drawing';
import { layOut, type Layout } from './layout';
import { mermaidOf } from './mermaid';
import type { Viewport } from './viewport';

// A machine is laid out once, so that its chart holds still during play.
const pending = new WeakMap<AnyStateMachine, Promise<unknown>>();
const layouts = new WeakMap<AnyStateMachine, Layout | Error>();

function layoutOf(machine: AnyStateMachine, redraw: () => void): Layout | Error | undefined {
  if (!pending.has(machine)) {
    const result = layOut(definitionOf(machine)).catch(
      (cause) => new Error(`This machine could not be laid out: ${String(cause)}`),
    );
    pending.set(
      machine,
      result.then((layout) => layouts.set(machine, layout)),
    );
  }
  if (!layouts.has(machine)) void pending.get(machine)!.then(redraw);
  return layouts.get(machine);
}

function vnodeOf(drawn: Drawn | string): VNode | string {
  if (typeof drawn === 'string') return drawn;
  const [Tag, attributes, ...children] = drawn;
  return <Tag {...attributes}>{children.map(vnodeOf)}</Tag>;
}

interface ChartProps {
  machine: AnyStateMachine;
  marked: Marked;
  viewport: Viewport;
  label: string;
  redraw: () => void;
}

export function Chart({ machine, marked, viewport, label, redraw }: ChartProps): VNode {
  const layout = layoutOf(machine, redraw);
  if (!layout || layout instanceof Error)
    return <p class="canvas">{layout?.message ?? 'Laying out the chart…'}</p>;
  return (
    <div class="canvas">
      <svg
        part="chart"
        class="chart"
        role="img"
        aria-label={`State chart, now in ${label}. The arrow keys pan, plus and minus zoom, and 0 fits.`}
        tabindex={0}
        viewBox={viewport.viewBox(layout)}
        onKeyDown={viewport.onKeyDown}
        onPointerDown={viewport.onPointerDown}
        onPointerMove={viewport.onPointerMove}
        onWheel={viewport.onWheel}
      >
        {drawChart(layout, marked).map(vnodeOf)}
      </svg>
      <div class="row" role="group" aria-label="Chart">
        <Button label="Zoom in" onPress={viewport.zoomIn} />
        <Button label="Zoom out" onPress={viewport.zoomOut} />
        <Button label="Fit" onPress={viewport.fit} />
        <Button
          label="Export SVG"
          onPress={() => download(`${machine.id}.svg`, chartFile(layout, chartCss, marked), 'image/svg+xml')}
        />
        <Button
          label="Export Mermaid"
          onPress={() => download(`${machine.id}.mmd`, mermaidOf(definitionOf(machine)), 'text/plain')}
        />
      </div>
    </div>
  );
}
