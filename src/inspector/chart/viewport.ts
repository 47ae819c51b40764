import type { Box, Layout } from './layout';
import type { View } from './views';

const ZOOM_STEP = 1.3;
const PAN_STEP = 60;
/** A chart opens no smaller than this, at which its 15 px labels are 12 px. */
const COMFORTABLE = 0.8;
/** Fit goes no smaller than this, at which they are 11 px. */
const LEGIBLE = 0.735;
const MARGIN = 30;

interface Point {
  x: number;
  y: number;
}

/** Which part of a chart shows: pan, zoom, fit and folds, by pointer and by keyboard. It follows the active state. */
export class Viewport {
  /** The states that the user has folded. */
  folded: string[] = [];
  /** Fit has been pressed, so the view follows the active branch and the window's size. */
  isFitted = false;
  /** What is drawn. */
  view: View = { folded: [] };
  layout?: Layout;
  /** In pixels. */
  private size = { width: 600, height: 400 };
  /** Pixels for each unit of the chart. Until the user zooms, it is as small as can be read. */
  private zoomed?: number;
  /** The pointer's last place. iOS does not say how far it has moved. */
  private pointer?: { clientX: number; clientY: number };
  private centre: Point = { x: 0, y: 0 };
  /** The states that were last brought into view. */
  private followed?: string;
  private element?: Element;
  private readonly resizes = new ResizeObserver(
    ([
      {
        contentRect: { width, height },
      },
    ]) => {
      if (!width || !height) return;
      [this.size, this.followed] = [{ width, height }, undefined];
      this.onChange();
    },
  );

  constructor(private readonly onChange: () => void) {}

  readonly attach = (element?: Element): void => {
    if (!element || element === this.element) return;
    this.stop();
    this.resizes.observe((this.element = element).parentElement ?? element);
  };

  stop(): void {
    this.resizes.disconnect();
  }

  /** Whether the whole of a chart can be read in the window. */
  holds(layout: Layout): boolean {
    return this.scaleToFit(layout) >= LEGIBLE;
  }

  show(view: View, layout: Layout): void {
    if (layout !== this.layout) this.followed = undefined;
    [this.view, this.layout] = [view, layout];
  }

  viewBox(active: string[]): string {
    const leaves = this.layout!.states.filter(
      ({ state }) => active.includes(state.id) && !state.children.length,
    );
    const ids = leaves.map(({ state }) => state.id);
    // Of several active states, the one that has just been entered.
    const entered = leaves.find(({ state }) => !this.followed?.split('\n').includes(state.id));
    if (entered && (this.followed === undefined || !this.shows(entered)))
      this.centreOn({ x: entered.x + entered.width / 2, y: entered.y + entered.height / 2 });
    this.followed = ids.join('\n');
    const { x, y, width, height } = this.shown;
    return `${x} ${y} ${width} ${height}`;
  }

  toggleFold(id: string): void {
    const folded = this.isFitted ? this.view.folded : this.folded;
    this.folded = folded.includes(id) ? folded.filter((other) => other !== id) : [...folded, id];
    this.isFitted = false;
    this.onChange();
  }

  readonly fit = (): void => this.reset(true);
  readonly showAll = (): void => this.reset(false);

  readonly zoomIn = (): void => this.zoom(ZOOM_STEP);
  readonly zoomOut = (): void => this.zoom(1 / ZOOM_STEP);

  readonly onKeyDown = (event: KeyboardEvent): void => {
    const pan = (right: number, down: number) => (): void => this.pan(right * PAN_STEP, down * PAN_STEP);
    const keys: Record<string, (() => void) | undefined> = {
      ArrowLeft: pan(-1, 0),
      ArrowRight: pan(1, 0),
      ArrowUp: pan(0, -1),
      ArrowDown: pan(0, 1),
      '+': this.zoomIn,
      '=': this.zoomIn,
      '-': this.zoomOut,
      0: this.fit,
    };
    if (event.ctrlKey || event.metaKey || event.altKey || !keys[event.key]) return;
    event.preventDefault();
    keys[event.key]!();
  };

  readonly onPointerDown = (event: PointerEvent): void => {
    if (event.isPrimary) this.pointer = { clientX: event.clientX, clientY: event.clientY };
    const { fold } = (event.target as SVGElement).dataset;
    if (fold) this.toggleFold(fold);
    else (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };

  readonly onPointerMove = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    const { clientX, clientY } = this.pointer ?? event;
    this.pointer = { clientX: event.clientX, clientY: event.clientY };
    if (event.buttons === 1) this.pan(clientX - event.clientX, clientY - event.clientY);
  };

  /** Only with Ctrl, or a pinch, so that the page still scrolls past the chart. */
  readonly onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const toChart = (event.currentTarget as SVGSVGElement).getScreenCTM()!.inverse();
    this.zoom(
      event.deltaY < 0 ? 1.1 : 1 / 1.1,
      new DOMPoint(event.clientX, event.clientY).matrixTransform(toChart),
    );
  };

  private reset(isFitted: boolean): void {
    [this.isFitted, this.folded, this.zoomed, this.followed] = [isFitted, [], undefined, undefined];
    this.centreOn(this.centre);
    this.onChange();
  }

  private scaleToFit({ width, height }: Layout): number {
    return Math.min(this.size.width / width, this.size.height / height);
  }

  private get fitting(): number {
    return this.scaleToFit(this.layout!);
  }

  private get scale(): number {
    return this.zoomed ?? Math.min(1.1, Math.max(this.isFitted ? LEGIBLE : COMFORTABLE, this.fitting));
  }

  private get shown(): Box {
    const [width, height] = [this.size.width / this.scale, this.size.height / this.scale];
    return { x: this.centre.x - width / 2, y: this.centre.y - height / 2, width, height };
  }

  private shows(box: Box): boolean {
    const { x, y, width, height } = this.shown;
    return (
      box.x >= x &&
      box.y >= y + MARGIN &&
      box.x + box.width <= x + width &&
      box.y + box.height <= y + height - MARGIN
    );
  }

  /** As near to the point as leaves no empty space beside the chart. */
  private centreOn({ x, y }: Point): void {
    const { width, height } = this.shown;
    const within = (at: number, seen: number, whole: number): number =>
      seen >= whole ? whole / 2 : Math.max(seen / 2, Math.min(at, whole - seen / 2));
    this.centre = { x: within(x, width, this.layout!.width), y: within(y, height, this.layout!.height) };
  }

  private zoom(factor: number, around = this.centre): void {
    const scale = this.scale * factor;
    if (factor < 1 ? scale < Math.min(1, this.fitting) / 2.5 : scale > 5) return;
    const { x, y } = this.centre;
    this.zoomed = scale;
    this.centre = { x: around.x + (x - around.x) / factor, y: around.y + (y - around.y) / factor };
    this.onChange();
  }

  private pan(right: number, down: number): void {
    this.centre = { x: this.centre.x + right / this.scale, y: this.centre.y + down / this.scale };
    this.onChange();
  }
}
