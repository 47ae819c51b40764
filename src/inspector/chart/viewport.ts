import type { Box } from './layout';

const ZOOM_STEP = 1.3;
const PAN_STEP = 60;

/** Which part of a chart shows: pan, zoom and fit, by pointer and by keyboard. */
export class Viewport {
  /** Nothing while the whole chart is fitted. */
  private box?: Box;
  private size = { width: 1, height: 1 };

  constructor(private readonly onChange: () => void) {}

  viewBox(size: { width: number; height: number }): string {
    if (size !== this.size) [this.size, this.box] = [size, undefined];
    const { x, y, width, height } = this.shown;
    return `${x} ${y} ${width} ${height}`;
  }

  readonly fit = (): void => this.show(undefined);
  readonly zoomIn = (): void => this.zoom(ZOOM_STEP);
  readonly zoomOut = (): void => this.zoom(1 / ZOOM_STEP);

  readonly onKeyDown = (event: KeyboardEvent): void => {
    const pan = (right: number, down: number) => (): void =>
      this.pan(event, right * PAN_STEP, down * PAN_STEP);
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

  readonly onPointerDown = (event: PointerEvent): void =>
    (event.currentTarget as Element).setPointerCapture(event.pointerId);

  readonly onPointerMove = (event: PointerEvent): void => {
    if (event.buttons === 1) this.pan(event, -event.movementX, -event.movementY);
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

  private get shown(): Box {
    return this.box ?? { x: 0, y: 0, width: this.size.width, height: this.size.height };
  }

  private zoom(factor: number, around?: { x: number; y: number }): void {
    const { x, y, width, height } = this.shown;
    const scale = (this.size.width / width) * factor;
    if (scale < 0.4 || scale > 12) return;
    const centre = around ?? { x: x + width / 2, y: y + height / 2 };
    this.show({
      x: centre.x - (centre.x - x) / factor,
      y: centre.y - (centre.y - y) / factor,
      width: width / factor,
      height: height / factor,
    });
  }

  private pan({ currentTarget }: Event, right: number, down: number): void {
    const scale = (currentTarget as SVGSVGElement).getScreenCTM()!.a;
    const { x, y, ...size } = this.shown;
    this.show({ ...size, x: x + right / scale, y: y + down / scale });
  }

  private show(box: Box | undefined): void {
    this.box = box;
    this.onChange();
  }
}
