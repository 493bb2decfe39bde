// Draws arrows between elements, over the box that holds them.
import { shape } from '../shapes';

export interface Arrow {
  from: HTMLElement;
  to: HTMLElement;
}

type Point = [x: number, y: number];

/** Where an arrow from `start` meets the target, and the way that it then goes. */
function landing([x, y]: Point, to: HTMLElement, unit: number): { end: Point; way: Point } {
  const { left, right, top, bottom, width, height } = to.getBoundingClientRect();
  const level = top + Math.min(height / 2, 1.6 * unit);
  const middle = left + Math.min(width / 2, 2 * unit);
  // A cell has neighbours at its sides, and a far box has others before it.
  const isCell = to.matches('.cell');
  const isNextDoor = left > x && left - x < 7 * unit;
  if (!isCell && (isNextDoor || (left > x && y < top))) return { end: [left, level], way: [1, 0] };
  if (y < top) return { end: [isCell ? right - unit / 3 : middle, top], way: [0, 1] };
  return { end: [middle, bottom], way: [0, -1] };
}

function drawArrow({ from, to }: Arrow, origin: DOMRect, unit: number): SVGElement[] {
  const source = from.getBoundingClientRect();
  const start: Point = [source.left + source.width / 2, source.top + source.height / 2];
  const { end, way } = landing(start, to, unit);
  const [[x, y], [dx, dy]] = [end, way];
  const bend = Math.min(Math.max(Math.hypot(x - start[0], y - start[1]) / 2, unit), 3 * unit);
  const goesRight = x > start[0] + unit && !from.matches('.slot > *');
  const turn = y < start[1] - 1.5 * unit ? -bend : bend;
  const tip = 0.55 * unit;
  const at = (left: number, top: number): string =>
    `${(left - origin.left).toFixed(1)} ${(top - origin.top).toFixed(1)}`;
  const base: Point = [x - dx * tip, y - dy * tip];
  const leaving = goesRight ? at(start[0] + bend, start[1]) : at(start[0], start[1] + turn);
  const arriving = at(x - dx * bend, y - dy * bend);
  const wing = (side: number): string =>
    at(base[0] + (side * dy * tip) / 2, base[1] + (side * dx * tip) / 2);
  return [
    shape('path', { class: 'shaft', d: `M${at(...start)}C${leaving} ${arriving} ${at(...base)}` }),
    shape('path', { class: 'tip', d: `M${at(x, y)}L${wing(1)}L${wing(-1)}Z` }),
  ];
}

export class Arrows {
  readonly element = shape('svg', { class: 'arrows', 'aria-hidden': 'true' });
  private arrows: Arrow[] = [];

  constructor(private readonly area: HTMLElement) {
    new ResizeObserver(() => this.draw()).observe(area);
    area.addEventListener('scroll', () => this.draw(), true);
  }

  show(arrows: Arrow[]): void {
    this.arrows = arrows;
    this.draw();
  }

  private draw(): void {
    const origin = this.area.getBoundingClientRect();
    const unit = parseFloat(getComputedStyle(document.documentElement).fontSize);
    this.element.replaceChildren(...this.arrows.flatMap((arrow) => drawArrow(arrow, origin, unit)));
  }
}
