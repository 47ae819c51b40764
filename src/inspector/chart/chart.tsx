import { h, type VNode } from '@stencil/core';
import chartCss from 'sheet:inspector/chart/chart';
import type { AnyStateMachine } from 'xstate';
import { download } from '../../browser/download';
import { Button } from '../../ui/button';
import { definitionOf } from '../internals';
import { chartFile, drawChart, type Drawn, type Marked } from './drawing';
import { compoundStates } from './folding';
import type { Layout } from './layout';
import { mermaidOf } from './mermaid';
import type { Viewport } from './viewport';
import { fitViews, layoutOf, type View } from './views';

/** The first of the views that can be read whole, or else the last. Nothing while one is being laid out. */
function chooseView({
  machine,
  marked,
  viewport,
  redraw,
}: ChartProps): { view: View; layout: Layout } | Error | undefined {
  const views = viewport.isFitted ? fitViews(machine, marked) : [{ folded: viewport.folded }];
  for (const view of views) {
    const layout = layoutOf(machine, view, redraw);
    if (!layout || layout instanceof Error) return layout;
    if (view === views.at(-1) || viewport.holds(layout)) return { view, layout };
  }
}

function captionOf({ outline, closeUp }: View, { states }: Layout): string {
  if (closeUp) return 'A close-up of the active state.';
  if (outline) return 'An outline. Point at an arrow for its events.';
  return states.some(({ state }) => state.isFolded)
    ? 'Press a name that ends in … to unfold it.'
    : 'Every state and transition.';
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

export function Chart(props: ChartProps): VNode {
  const { machine, marked, viewport, label } = props;
  const chosen = chooseView(props);
  // The old chart stays while another view is laid out, so that the focus is not lost.
  if (chosen && !(chosen instanceof Error)) viewport.show(chosen.view, chosen.layout);
  const { layout, view } = viewport;
  if (!layout || chosen instanceof Error)
    return (
      <p key={machine.id} class="canvas">
        {chosen instanceof Error ? chosen.message : 'Laying out the chart…'}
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
          aria-busy={String(!chosen)}
          tabindex={0}
          ref={viewport.attach}
          viewBox={viewport.viewBox(marked.active)}
          onKeyDown={viewport.onKeyDown}
          onPointerDown={viewport.onPointerDown}
          onPointerMove={viewport.onPointerMove}
          // eslint-disable-next-line compat/apis -- On iOS the buttons zoom.
          onWheel={viewport.onWheel}
        >
          {drawChart(layout, marked).map(vnodeOf)}
        </svg>
      </div>
      <p class="caption">{captionOf(view, layout)}</p>
      <div class="row" role="group" aria-label={`Chart of ${machine.id}`}>
        <Button label="Zoom in" onPress={viewport.zoomIn} />
        <Button label="Zoom out" onPress={viewport.zoomOut} />
        <Button label="Fit" onPress={viewport.fit} />
        <Button label="Show all" onPress={viewport.showAll} />
        <select class="fold" aria-label="Fold or unfold a state" hidden={!compounds.length} onChange={fold}>
          <option value="">Fold…</option>
          {compounds.map(({ id, name }) => (
            <option value={id}>{`${view.folded.includes(id) ? 'Unfold' : 'Fold'} ${name}`}</option>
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
