import { escaped } from '../../publish/markup';
import type { TransitionInfo } from '../internals';
import {
  headingOf,
  labelLines,
  LINE,
  PADDING,
  type Box,
  type Layout,
  type PlacedEdge,
  type PlacedState,
} from './layout';

/** An SVG element as data, so that the page and the exported file are drawn by the same code. */
export type Drawn = [
  tag: string,
  attributes: Record<string, string | number | undefined>,
  ...children: (Drawn | string)[],
];

export interface Marked {
  active: string[];
  taken: string[];
}

const BASELINE = 14;
/** The signs before a transition that is written inside its state. */
const [STAYS, LEAVES] = ['a5 5 0 1 1 1-6m0-4v4h-4', 'm-10-10v7h12m-4-4l4 4l-4 4'];

const rectangle = ({ x, y, width, height }: Box, rx: number, name?: string): Drawn => [
  'rect',
  { x, y, width, height, rx, class: name },
];

const titleOf = (transition: TransitionInfo): string =>
  labelLines(transition).join(' ') + (transition.actions.length ? ` / ${transition.actions.join(', ')}` : '');

function transitionGroup(transition: TransitionInfo, { taken }: Marked, children: Drawn[]): Drawn {
  const all = transition.merged ?? [transition];
  const names = all.some(({ id }) => taken.includes(id)) ? 'transition taken' : 'transition';
  const title: Drawn = ['title', {}, all.map(titleOf).join('\n')];
  return ['g', { class: names, part: names, 'data-id': transition.id }, ...children, title];
}

/** Arrows enter a parent through its top, so its heading moves right to the first place that none crosses. */
function headingStart({ x, y, width, heading }: PlacedState, edges: PlacedEdge[]): number {
  const middle = y + heading.height / 2;
  const crossings = edges.flatMap(({ points }) =>
    points
      .filter((point, at) => at && point.y < middle !== points[at - 1].y < middle)
      .map((point) => point.x),
  );
  const isClear = (start: number): boolean =>
    start >= x &&
    start + heading.width <= x + width &&
    crossings.every((at) => at <= start || at >= start + heading.width);
  return [x, ...crossings.sort((a, b) => a - b)].find(isClear) ?? x;
}

function drawState(placed: PlacedState, edges: PlacedEdge[], marked: Marked, isRoot: boolean): Drawn[] {
  const left = headingStart(placed, edges);
  const { state, description, loops, x, y, width, height } = placed;
  const names = marked.active.includes(state.id) && !isRoot ? 'state active' : 'state';
  const at = (line: number): { x: number; y: number } => ({
    x: left + PADDING,
    y: y + PADDING + BASELINE + line * LINE,
  });
  const border =
    state.kind === 'final'
      ? [rectangle({ x: x + 3, y: y + 3, width: width - 6, height: height - 6 }, 6)]
      : [];
  return [
    [
      'g',
      {
        class: `${names} ${state.isFolded ? 'folded' : state.kind}`,
        part: isRoot ? undefined : names,
        'data-id': state.id,
      },
      rectangle(placed, 9),
      ...border,
      ['title', {}, state.description ?? state.name],
      [
        'text',
        {
          ...at(0),
          class: 'name',
          'data-fold': !isRoot && (state.isFolded || state.children.length) ? state.id : undefined,
        },
        headingOf(state),
      ],
      ...description.map((text, line): Drawn => ['text', { ...at(line + 1), class: 'description' }, text]),
    ],
    ...loops.map((loop, index) => {
      const start = at(1 + description.length + index);
      return transitionGroup(loop, marked, [
        ['path', { class: 'line', d: `M${start.x + 11} ${start.y - 1}${loop.leadsTo ? LEAVES : STAYS}` }],
        ['text', { ...start, x: start.x + 20 }, labelLines(loop).join(' ')],
      ]);
    }),
  ];
}

function drawEdge({ transition, points, label }: PlacedEdge, marked: Marked): Drawn {
  const [from, tip] = points.slice(-2);
  const angle = Math.round((Math.atan2(tip.y - from.y, tip.x - from.x) * 180) / Math.PI);
  const d = `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
  const arrow: Drawn[] = [
    ['path', { class: 'line', d }],
    ['path', { class: 'tip', d: 'M0 0l-8-4v8z', transform: `translate(${tip.x} ${tip.y})rotate(${angle})` }],
  ];
  if (!transition) return ['g', {}, ...arrow];
  // Only its tooltip names the events, and a thin line is hard to point at.
  const reach: Drawn = ['path', { d, fill: 'none', stroke: 'transparent', 'stroke-width': 8 }];
  if (!label) return transitionGroup(transition, marked, [...arrow, reach]);
  const lines = label.lines.map((text, line): Drawn => [
    'text',
    {
      x: label.x + label.width / 2,
      y: label.y + BASELINE + 1 + line * LINE,
      class: text.startsWith('[') ? 'centred guard' : 'centred',
    },
    text,
  ]);
  return transitionGroup(transition, marked, [...arrow, rectangle(label, 4, 'label'), ...lines]);
}

function drawMark(mark: Layout['marks'][0]): Drawn {
  const [x, y] = [mark.x + mark.width / 2, mark.y + mark.height / 2];
  if (mark.kind === 'initial') return ['circle', { class: 'initial', cx: x, cy: y, r: mark.width / 2 }];
  return [
    'g',
    { class: 'any' },
    rectangle(mark, 12),
    ['text', { x, y: y + 4, class: 'centred' }, 'any state'],
  ];
}

export const drawChart = (layout: Layout, marked: Marked = { active: [], taken: [] }): Drawn[] => [
  ...layout.states.flatMap((state, at) => drawState(state, layout.edges, marked, !at)),
  ...layout.marks.map(drawMark),
  ...layout.edges.map((edge) => drawEdge(edge, marked)),
];

function markup(drawn: Drawn | string): string {
  if (typeof drawn === 'string') return escaped(drawn);
  const [tag, attributes, ...children] = drawn;
  const pairs = Object.entries(attributes).filter(
    ([name, value]) => value !== undefined && name !== 'part' && name !== 'data-fold',
  );
  const rounded = (value: unknown): string => String(value).replace(/(\d\.\d)\d+/g, '$1');
  return `<${tag}${pairs.map(([name, value]) => ` ${name}="${escaped(rounded(value))}"`).join('')}>${children.map(markup).join('')}</${tag}>`;
}

/** The chart as an SVG file, with `css` inside it. */
export function chartFile(layout: Layout, css: string, marked?: Marked): string {
  const { width, height } = layout;
  return `<svg xmlns="http://www.w3.org/2000/svg" class="chart" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">
<style>${escaped(css, /[&<]/g)}</style>
${drawChart(layout, marked).map(markup).join('\n')}
</svg>
`;
}
