import ELK, { type ElkExtendedEdge, type ElkNode } from 'elkjs/lib/elk.bundled.js';
import type { Definition, StateInfo, TransitionInfo } from '../internals';

// The chart's text is monospaced, so it can be measured without a browser.
export const LINE = 18;
export const PADDING = 8;
const CHARACTER = 9.1;
const SMALL_CHARACTER = 7.3;
const DESCRIPTION_COLUMNS = 24;
const DOT = 12;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface PlacedState extends Box {
  state: StateInfo;
  description: string[];
  /** The transitions that stay in this state. They are listed inside it. */
  loops: TransitionInfo[];
  /** The size of its name, description and loops together. */
  heading: { width: number; height: number };
}

export interface PlacedEdge {
  /** Absent for the arrow from an initial mark. */
  transition?: TransitionInfo;
  points: { x: number; y: number }[];
  label?: Box & { lines: string[] };
}

export interface Layout {
  width: number;
  height: number;
  states: PlacedState[];
  /** `any` is where a parent's transitions to its own children start. */
  marks: (Box & { kind: 'initial' | 'any' })[];
  edges: PlacedEdge[];
}

/** An eventless transition shows its guard alone, as state charts do. */
export const labelLines = ({ event, guard, leadsTo }: TransitionInfo): string[] => [
  ...(guard && event === 'always' ? [] : [event]),
  ...(guard ? [`[${guard}]`] : []),
  ...(leadsTo ? [`→ ${leadsTo}`] : []),
];

export const headingOf = ({ name, isFolded }: StateInfo): string => (isFolded ? `${name} …` : name);

const columnsOf = (text: string): number => text.length + (text.match(/[\u2e80-\uffff]/g)?.length ?? 0);
const widest = (lines: string[], character: number): number =>
  Math.max(0, ...lines.map(columnsOf)) * character;
const isWithin = (id: string, state: StateInfo): boolean =>
  state.children.some((child) => child.id === id || isWithin(id, child));
const wrapped = (text: string, columns: number): string[] =>
  text.match(new RegExp(`\\S.{0,${columns - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [];

const OPTIONS = {
  'elk.algorithm': 'layered',
  'elk.direction': 'DOWN',
  'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
  'elk.json.edgeCoords': 'ROOT',
  'elk.json.shapeCoords': 'ROOT',
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.spacing.nodeNodeBetweenLayers': '8',
  'elk.layered.spacing.edgeNodeBetweenLayers': '11',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '6',
  'elk.spacing.nodeNode': '16',
  'elk.spacing.edgeNode': '12',
  'elk.spacing.edgeEdge': '8',
  'elk.spacing.edgeLabel': '3',
  'elk.spacing.nodeSelfLoop': '16',
  'elk.layered.edgeLabels.centerLabelPlacementStrategy': 'SPACE_EFFICIENT_LAYER',
};

/** With no label on it, an arrow would be all tip. */
const UNLABELLED = { 'elk.layered.spacing.nodeNodeBetweenLayers': '16' };
const LAST_ROW = { 'elk.layered.layering.layerConstraint': 'LAST_SEPARATE' };

/** Places a machine's states and arrows. The same definition always gives the same layout. Descriptions suit a page of docs, but crowd a live chart. */
export async function layOut({ root, transitions }: Definition, withDescriptions = false): Promise<Layout> {
  const options = { ...OPTIONS, ...(transitions.some(({ merged }) => merged) && UNLABELLED) };
  const states = new Map<string, Omit<PlacedState, keyof Box>>();
  const marks = new Map<string, 'initial' | 'any'>();
  const edges: (ElkExtendedEdge & { transition?: TransitionInfo })[] = [];

  function nodeOf(state: StateInfo): ElkNode {
    const loops = transitions.filter(({ source, targets }) => source === state.id && !targets.length);
    const description = wrapped(
      (withDescriptions && state.description) || '',
      DESCRIPTION_COLUMNS * (state.children.length ? 2 : 1),
    );
    const loopLines = loops.map((loop) => `   ${labelLines(loop).join(' ')}`);
    const width =
      Math.max(
        widest([headingOf(state)], CHARACTER * 1.2),
        widest(description, SMALL_CHARACTER),
        widest(loopLines, CHARACTER),
      ) +
      2 * PADDING;
    const height = (1 + description.length + loops.length) * LINE + 2 * PADDING;
    states.set(state.id, { state, description, loops, heading: { width, height } });
    if (!state.children.length)
      return { id: state.id, width, height, layoutOptions: state.isApart ? LAST_ROW : {} };

    const children = state.children.map(nodeOf);
    const addMark = (kind: 'initial' | 'any', width: number, height: number): void => {
      marks.set(`${kind} ${state.id}`, kind);
      children.unshift({ id: `${kind} ${state.id}`, width, height });
    };
    const goesInside = transitions.some(
      ({ source, targets }) => source === state.id && targets.some((id) => isWithin(id, state)),
    );
    if (goesInside) addMark('any', widest(['any state'], CHARACTER) + 2 * PADDING, LINE + PADDING);
    const starts = state.children.filter(({ id }) => state.kind === 'parallel' || id === state.initial);
    const isReentered = transitions.some(
      ({ source, targets }) => targets.includes(state.id) && isWithin(source, state),
    );
    if (starts.length || isReentered) addMark('initial', DOT, DOT);
    for (const { id } of starts) {
      edges.push({ id: `start ${id}`, sources: [`initial ${state.id}`], targets: [id] });
    }
    const layoutOptions = {
      ...options,
      'elk.padding': `[top=${height},left=12,bottom=12,right=12]`,
      'elk.nodeSize.constraints': 'MINIMUM_SIZE',
      // ELK turns a parent's minimum size with the direction, so both sides are given the width.
      'elk.nodeSize.minimum': `(${width},${width})`,
    };
    return { id: state.id, children, layoutOptions };
  }

  const top = nodeOf(root);
  for (const transition of transitions) {
    for (const target of transition.targets) {
      const { source } = transition;
      const lines = labelLines(transition);
      const label = {
        text: lines.join(' '),
        width: widest(lines, CHARACTER) + 4,
        height: lines.length * LINE + 2,
        layoutOptions: { 'elk.edgeLabels.inline': 'true' },
      };
      // Marks stand in for a parent whose own child is at the other end, which ELK routes badly.
      edges.push({
        id: `${transition.id} ${target}`,
        transition,
        sources: [isWithin(target, states.get(source)!.state) ? `any ${source}` : source],
        targets: [isWithin(source, states.get(target)!.state) ? `initial ${target}` : target],
        labels: transition.merged ? [] : [label],
      });
    }
  }

  const placed: ElkNode = await new ELK().layout({
    id: ' chart',
    layoutOptions: options,
    children: [top],
    edges,
  });
  const boxOf = ({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box>): Box => ({ x, y, width, height });
  const flat = (node: ElkNode): ElkNode[] => [node, ...(node.children ?? []).flatMap(flat)];
  const nodes = flat(placed);
  return {
    width: Math.ceil(placed.width!),
    height: Math.ceil(placed.height!),
    states: nodes
      .filter(({ id }) => states.has(id))
      .map((node) => ({ ...states.get(node.id)!, ...boxOf(node) })),
    marks: nodes
      .filter(({ id }) => marks.has(id))
      .map((node) => ({ kind: marks.get(node.id)!, ...boxOf(node) })),
    edges: (placed.edges as typeof edges).map(({ transition, sections = [], labels }) => ({
      transition,
      points: sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
        startPoint,
        ...bendPoints,
        endPoint,
      ]),
      label: transition && labels?.[0] && { ...boxOf(labels[0]), lines: labelLines(transition) },
    })),
  };
}
