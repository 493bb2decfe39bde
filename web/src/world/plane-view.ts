// Draws what the pens have left on the plane, in a frame that holds the whole run's figure.
import { say } from '../words';
import type { Deed } from './changes';
import { type Shape, picture, shape } from '../shapes';

/** The picture's longer side and its margin, in its own units. */
const SIZE = 400;
const MARGIN = 34;
const MOST_RULES = 12;
const MARKS = ['line', 'dot', 'ring', 'fill', 'text'];

function pointsOf({ kind, at }: Deed): number[] {
  const [x = 0, y = 0, radius = 0] = at;
  if (kind === 'ring') return [x - radius, y - radius, x + radius, y + radius];
  return kind === 'line' || kind === 'fill' ? at : [x, y];
}

/** The least of 1, 2, 5, 10, 20… that is at least `least`. */
function roundStep(least: number): number {
  const power = 10 ** Math.max(Math.floor(Math.log10(least)), 0);
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** Black and white would be lost in one theme or the other. */
function inkOf({ colour = 'black' }: Deed): string {
  const name = colour.toLowerCase().replaceAll(' ', '');
  if (name === 'white') return 'var(--muted)';
  return name !== 'black' && CSS.supports('color', name) ? name : 'var(--ink)';
}

export class Plane {
  private left = 0;
  private right = 0;
  private bottom = 0;
  private top = 0;
  private readonly scale: number;
  /** An exam solution covers far more than its figure with dots, which then serve as the grid. */
  private readonly isDotted: boolean;

  constructor(run: Deed[]) {
    const marks = run.filter(({ kind }) => MARKS.includes(kind));
    const figure = marks.filter(({ kind }) => kind !== 'dot');
    this.isDotted = figure.length > 0 && marks.length - figure.length >= 100;
    const framed = this.isDotted ? figure : run.filter(({ kind }) => kind === 'pen').concat(marks);
    for (const deed of framed) pointsOf(deed).forEach((value, index) => this.take(value, index));
    this.scale = SIZE / Math.max(this.right - this.left, this.top - this.bottom, 1);
  }

  private take(value: number, index: number): void {
    if (index % 2 === 0) {
      this.left = Math.min(this.left, value);
      this.right = Math.max(this.right, value);
    } else {
      this.bottom = Math.min(this.bottom, value);
      this.top = Math.max(this.top, value);
    }
  }

  private x(x = 0): number {
    return Math.round((x - this.left) * this.scale * 10) / 10;
  }

  private y(y = 0): number {
    return Math.round((this.top - y) * this.scale * 10) / 10;
  }

  private grid(): Shape[] {
    const step = roundStep(SIZE / this.scale / MOST_RULES);
    const [width, height] = [this.x(this.right), this.y(this.bottom)];
    const shapes: Shape[] = [];
    for (let x = Math.ceil(this.left / step) * step; x <= this.right; x += step)
      shapes.push(
        shape('path', { class: 'rules', d: `M${this.x(x)} -8v${height + 16}` }),
        shape('text', { x: this.x(x), y: height + 20 }, String(x)),
      );
    for (let y = Math.ceil(this.bottom / step) * step; y <= this.top; y += step)
      shapes.push(
        shape('path', { class: 'rules', d: `M-8 ${this.y(y)}h${width + 16}` }),
        shape('text', { x: -20, y: this.y(y) }, String(y)),
      );
    return shapes;
  }

  private outline(at: number[]): string {
    return `M${at.map((value, index) => (index % 2 ? this.y(value) : this.x(value))).join(' ')}`;
  }

  /** Lines and dots of one colour share a path, as there may be very many. */
  private paths(marks: Deed[], kind: 'line' | 'dot'): Shape[] {
    const paths = new Map<string | undefined, string>();
    for (const { colour, at } of marks.filter((mark) => mark.kind === kind)) {
      const piece = kind === 'dot' ? `${this.outline(at.slice(0, 2))}h0` : this.outline(at);
      paths.set(colour, (paths.get(colour) ?? '') + piece);
    }
    return [...paths].map(([colour, d]) => {
      const path = shape('path', { class: `${kind}s-drawn`, d });
      path.style.stroke = inkOf({ kind, at: [], colour });
      return path;
    });
  }

  private other(mark: Deed): Shape {
    const { kind, at, text } = mark;
    const [x, y] = [this.x(at[0]), this.y(at[1])];
    if (kind === 'ring') {
      const r = Math.abs(at[2] ?? 0) * this.scale;
      const ring = shape('circle', { class: 'lines-drawn', cx: x, cy: y, r });
      ring.style.stroke = inkOf(mark);
      return ring;
    }
    const made =
      kind === 'fill'
        ? shape('path', { class: 'filled', d: `${this.outline(at)}z` })
        : shape('text', { class: 'written', x, y }, text);
    made.style.fill = inkOf(mark);
    return made;
  }

  private pen({ at: [x, y, isDown, heading] }: Deed): Shape {
    return shape('path', {
      class: isDown ? 'pen down' : 'pen',
      d: heading === undefined ? 'M0 0l4-13 6 3z' : 'M10 0l-16 7 4-7-4-7z',
      transform: `translate(${this.x(x)} ${this.y(y)}) rotate(${-(heading ?? 0)})`,
    });
  }

  draw(done: Deed[]): SVGElement {
    const pens = new Map<number | undefined, Deed>();
    const cleared = new Map<number | undefined, number>();
    done.forEach((deed, index) => {
      if (deed.kind === 'pen') pens.set(deed.pen, deed);
      if (deed.kind === 'clear') cleared.set(deed.pen, index);
    });
    const marks = done.filter(({ pen }, index) => index > (cleared.get(pen) ?? -1));
    const lines = marks.filter(({ kind }) => kind === 'line').length;
    const others = marks.filter(({ kind }) => ['fill', 'ring', 'text'].includes(kind));
    const drawn = picture(
      say(`The drawing. Lines: ${lines}.`, `Рисунок. Отрезков: ${lines}.`),
      [-MARGIN, -MARGIN, this.x(this.right) + 2 * MARGIN, this.y(this.bottom) + 2 * MARGIN],
      [
        ...(this.isDotted ? [] : this.grid()),
        ...others.map((mark) => this.other(mark)),
        ...this.paths(marks, 'line'),
        ...this.paths(marks, 'dot'),
        ...[...pens.values()].map((pen) => this.pen(pen)),
      ],
    );
    drawn.classList.add('plane');
    drawn.style.maxWidth = `${this.x(this.right) + 2 * MARGIN}px`;
    return drawn;
  }
}
