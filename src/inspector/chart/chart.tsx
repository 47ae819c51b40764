import { h, type VNode } from '@stencil/core';
import chartCss from 'sheet:inspector/chart/chart';
import type { AnyStateMachine } from 'xstate';
import { download } from '../../browser/download';
import { Button } from '../../ui/button';
import { definitionOf } from '../internals';
import { chartFile, drawChart, type Drawn, type Marked } from './drawing';
import { compoundStates, withFolded } from './folding';
import { layOut, type Layout } from './layout';
import { mermaidOf } from './mermaid';
import type { Viewport } from './viewport';

// A machine is laid out once for each choice of folds, so that its chart holds still during play.
const layouts = new WeakMap<AnyStateMachine, Map<string, Layout | Error | Promise<unknown>>>();

function layoutOf(
  machine: AnyStateMachine,
  folded: string[],
  redraw: () => void,
): Layout | Error | undefined {
  if (!layouts.has(machine)) layouts.set(machine, new Map());
  const [known, key] = [layouts.get(machine)!, folded.toSorted().join()];
  if (!known.has(key)) {
    const result = layOut(withFolded(definitionOf(machine), folded)).catch(
      (cause) => new Error(`This machine could not be laid out: ${String(cause)}`),
    );
    known.set(
      key,
      result.then((layout) => known.set(key, layout)),
    );
  }
  const layout = known.get(key);
  if (!(layout instanceof Promise)) return layout;
  void layout.then(redraw);
  return undefined;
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
  // The old chart stays while a fold is laid out, so that the focus is not lost.
  const layout = layoutOf(machine, viewport.folded, redraw) ?? viewport.layout;
  if (!layout || layout instanceof Error)
    return (
      <p key={machine.id} class="canvas">
        {layout?.message ?? 'Laying out the chart…'}
      </p>
    );
  const compounds = compoundStates(definitionOf(machine));
  const fold = ({ target }: Event): void => {
    viewport.toggleFold((target as HTMLSelectElement).value);
    (target as HTMLSelectElement).value = '';
  };
  return (
    <div key={machine.id} class="canvas">
      <div class="window">
        <svg
          part="chart"
          class="chart"
          role="img"
          aria-label={`State chart of ${machine.id}, now in ${label}. The arrow keys pan, plus and minus zoom, and 0 fits.`}
          tabindex={0}
          ref={viewport.attach}
          viewBox={viewport.viewBox(layout, marked.active)}
          onKeyDown={viewport.onKeyDown}
          onPointerDown={viewport.onPointerDown}
          onPointerMove={viewport.onPointerMove}
          // eslint-disable-next-line compat/apis -- On iOS the buttons zoom.
          onWheel={viewport.onWheel}
        >
          {drawChart(layout, marked).map(vnodeOf)}
        </svg>
      </div>
      <div class="row" role="group" aria-label={`Chart of ${machine.id}`}>
        <Button label="Zoom in" onPress={viewport.zoomIn} />
        <Button label="Zoom out" onPress={viewport.zoomOut} />
        <Button label="Fit" onPress={viewport.fit} />
        <select class="fold" aria-label="Fold or unfold a state" hidden={!compounds.length} onChange={fold}>
          <option value="">Fold…</option>
          {compounds.map(({ id, name }) => (
            <option value={id}>{`${viewport.folded.includes(id) ? 'Unfold' : 'Fold'} ${name}`}</option>
          ))}
        </select>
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
