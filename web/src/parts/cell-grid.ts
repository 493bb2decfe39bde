// A grid of buttons that is one stop for the Tab key, with the arrow keys moving inside it.
import { type Child, element, fill } from '../dom';

/** The step that each arrow key makes, with y downwards. */
export const ARROW_KEYS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class CellGrid {
  readonly element: HTMLElement;
  private rows: Child[][] = [];
  private current: [row: number, column: number] = [0, 0];

  constructor(className: string, label: string) {
    this.element = element('div', {
      class: `cell-grid ${className}`,
      role: 'group',
      'aria-label': label,
      keydown: (event: KeyboardEvent) => this.move(event),
    });
  }

  /** All rows are of one length. The keyboard keeps its place. */
  draw(rows: Child[][]): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.rows = rows;
    rows.forEach((cells, row) =>
      cells.forEach((cell, column) => {
        if (!(cell instanceof HTMLButtonElement)) return;
        cell.tabIndex = -1;
        cell.addEventListener('focus', () => this.makeCurrent(row, column));
      }),
    );
    this.element.style.setProperty('--columns', String((rows[0]?.length ?? 1) - 1));
    fill(this.element, ...rows.flat()).hidden = rows.length === 0;
    const entry = this.buttonAt(...this.current) ?? this.element.querySelector('button');
    entry?.setAttribute('tabindex', '0');
    if (hadFocus) entry?.focus();
  }

  private buttonAt(row: number, column: number): HTMLButtonElement | undefined {
    const cell = this.rows[row]?.[column];
    return cell instanceof HTMLButtonElement ? cell : undefined;
  }

  private makeCurrent(row: number, column: number): void {
    this.element.querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1');
    this.current = [row, column];
    this.buttonAt(row, column)?.setAttribute('tabindex', '0');
  }

  private move(event: KeyboardEvent): void {
    const way = ARROW_KEYS[event.key];
    if (!way) return;
    event.preventDefault();
    this.buttonAt(this.current[0] + way[1], this.current[1] + way[0])?.focus();
  }
}

export function edgeLabel(text: string): HTMLElement {
  return element('span', { class: 'edge', 'aria-hidden': 'true' }, text);
}
