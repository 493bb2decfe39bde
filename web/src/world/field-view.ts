// Draws the Robot's field. A cell is one unit wide, and the numbers stand in a margin.
import { say } from '../words';
import type { Cell, Field, Spot } from './field';
import { type Shape, picture, shape } from '../shapes';

const MARGIN = 0.7;
const RIM = 0.15;
const CELL_REMS = 2.4;
const MOST_NUMBERS = 25;

function wallsOf([x, y]: Spot, { walls }: Cell): string {
  return [`M${x} ${y}v1`, `M${x + 1} ${y}v1`, `M${x} ${y + 1}h1`, `M${x} ${y}h1`]
    .filter((_, bit) => walls & (1 << bit))
    .join('');
}

function signsOf([x, y]: Spot, { rest: [, , upper = '$', lower = '$', mark] }: Cell): Shape[] {
  return [
    upper !== '$' && shape('text', { class: 'letter', x: x + 0.2, y: y + 0.25 }, upper),
    lower !== '$' && shape('text', { class: 'letter', x: x + 0.2, y: y + 0.75 }, lower),
    mark === '1' && shape('circle', { class: 'fill-ink', cx: x + 0.8, cy: y + 0.8, r: 0.09 }),
  ];
}

function numbers(count: number, place: (along: number) => Spot): Shape[] {
  const stride = Math.ceil(count / MOST_NUMBERS);
  return Array.from({ length: count }, (_, index) => {
    const [x, y] = place(index + 0.5);
    return (index + 1) % stride === 0 && shape('text', { x, y }, String(index + 1));
  });
}

/** `crash` is the step that a wall stopped. */
export function drawField(field: Field, crash?: Spot): SVGElement {
  const { width, height } = field;
  const [x, y] = field.robot;
  const cells = field.listed();
  const painted = cells.filter(([, cell]) => cell.isPainted).map(([spot]) => spot);
  const rules = [
    ...Array.from({ length: width }, (_, column) => `M${column} 0v${height}`),
    ...Array.from({ length: height }, (_, row) => `M0 ${row}h${width}`),
  ];
  const walls = cells.map(([spot, cell]) => wallsOf(spot, cell));
  const [dx, dy] = crash ?? [0, 0];
  const drawn = picture(
    say(
      `The Robot is in row ${y + 1}, column ${x + 1}. Painted cells: ${painted.length}.`,
      `Робот в строке ${y + 1}, столбце ${x + 1}. Закрашено клеток: ${painted.length}.`,
    ),
    [-MARGIN, -MARGIN, width + MARGIN + RIM, height + MARGIN + RIM],
    [
      shape('path', { class: 'paint', d: painted.map((spot) => `M${spot}h1v1h-1z`).join('') }),
      shape('path', { class: 'rules', d: rules.join('') }),
      shape('path', { class: 'walls', d: `M0 0h${width}v${height}H0z${walls.join('')}` }),
      shape('path', {
        class: crash ? 'fill-red' : 'fill-blue',
        d: `M${x + 0.17} ${y + 0.5}l.33-.33.33.33-.33.33z`,
      }),
      crash &&
        shape('path', {
          class: 'walls struck',
          d: `M${x + Math.max(dx, 0)} ${y + Math.max(dy, 0)}${dx ? 'v' : 'h'}1`,
        }),
      ...cells.flatMap(([spot, cell]) => signsOf(spot, cell)),
      ...numbers(width, (along) => [along, -MARGIN / 2]),
      ...numbers(height, (along) => [-MARGIN / 2, along]),
    ],
  );
  drawn.classList.add('robot-field');
  drawn.style.maxWidth = `${(width + MARGIN) * CELL_REMS}rem`;
  return drawn;
}
