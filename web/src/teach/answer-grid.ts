// The class's answers as a grid to type or paste into. The form keeps them as rows parted by tabs.
import { parseCsv, writeCsv } from 'hucre/csv';
import { AS_TYPED, element, fill } from '../dom';
import type { Form } from '../form';
import type { Rows } from '../office/workbook';
import { say } from '../words';

const FEWEST_ROWS = 5;
const DEEPEST_HEADING = 10;
const HEADING = /^(вариант|variant|фио|ф\.и\.о\.?|фамилия.*|name|surname|pupil)$/i;

/** Without a `delimiter`, a tab in the first line decides, or else the text is read as CSV. */
export function parseRows(text: string, delimiter?: string): Rows {
  const rows = parseCsv(text, { delimiter: delimiter ?? /^.*?(\t)/.exec(text)?.[1] });
  return rows.map((row) => row.map((cell) => String(cell ?? '')));
}

/** Leaves out the empty rows and columns at the end. */
export function joinRows(rows: Rows): string {
  const used = (cells: unknown[]): number => cells.map(Boolean).lastIndexOf(true) + 1;
  const width = rows.reduce((widest, row) => Math.max(widest, used(row)), 2);
  const kept = rows.slice(0, used(rows.map(used)));
  return writeCsv(
    kept.map((row) => Array.from({ length: width }, (_, column) => row[column] ?? '')),
    { delimiter: '\t', lineSeparator: '\n' },
  );
}

/** Only the labels over the grid depend on this: the library finds the columns by itself. */
function hasOwnHeadings(rows: Rows): boolean {
  return rows
    .slice(0, DEEPEST_HEADING)
    .some((row) => row.some((cell) => HEADING.test(cell.trim())));
}

export class AnswerGrid {
  readonly element: HTMLElement;
  private readonly head = element('tr');
  private readonly body = element('tbody');
  private rows: Rows;
  private labels: string[] = [];

  constructor(
    private readonly form: Form,
    private readonly tasks: number,
  ) {
    this.rows = parseRows(form.get('answers'));
    this.element = element(
      'div',
      { class: 'answer-grid' },
      element(
        'table',
        { 'aria-label': say("The pupils' answers", 'Ответы учеников') },
        element('thead', {}, this.head),
        this.body,
      ),
    );
    this.draw();
  }

  /** For a spreadsheet: with headings, and empty rows up to `pupils`. */
  table(pupils: number): Rows {
    const rows = hasOwnHeadings(this.rows) ? this.rows : [this.labels, ...this.rows];
    return Array.from({ length: Math.max(rows.length, pupils + 1) }, (_, row) =>
      this.labels.map((_, column) => rows[row]?.[column] ?? ''),
    );
  }

  private draw(): void {
    const usual = [say('Name', 'Фамилия, имя'), say('Variant', 'Вариант')];
    for (let task = 1; task <= this.tasks; task++) usual.push(String(task));
    const width = this.rows.reduce((widest, row) => Math.max(widest, row.length), usual.length);
    const isFree = hasOwnHeadings(this.rows);
    this.labels = Array.from({ length: width }, (_, column) =>
      isFree ? say(`col. ${column + 1}`, `ст. ${column + 1}`) : (usual[column] ?? '?'),
    );
    this.element.classList.toggle('free', isFree);
    fill(this.head, ...this.labels.map((label) => element('th', { scope: 'col' }, label)));
    fill(this.body);
    this.extendTo(Math.max(FEWEST_ROWS, this.rows.length + 1));
  }

  private extendTo(count: number): void {
    for (let row = this.body.rows.length; row < count; row++)
      this.body.append(
        element('tr', {}, ...this.labels.map((_, column) => this.cell(row, column))),
      );
  }

  private cell(row: number, column: number): HTMLElement {
    const value = this.rows[row]?.[column] ?? '';
    const input = element('input', {
      type: 'text',
      value: value.replace(/\s*\n\s*/g, ' '),
      size: Math.max(1, value.length),
      ...AS_TYPED,
      'aria-label': `${this.labels[column]}, ${say('row', 'строка')} ${row + 1}`,
      input: () => {
        input.size = Math.max(1, input.value.length);
        this.put(row, column, [[input.value]]);
        this.extendTo(row + 2);
      },
      paste: (event: ClipboardEvent) => this.paste(event, row, column),
      keydown: (event: KeyboardEvent) => this.move(event, row, column),
    });
    return element('td', {}, input);
  }

  private put(top: number, left: number, block: Rows): void {
    while (this.rows.length < top + block.length) this.rows.push([]);
    block.forEach((cells, down) => {
      const row = this.rows[top + down] ?? [];
      while (row.length < left) row.push('');
      row.splice(left, cells.length, ...cells);
    });
    this.form.set('answers', joinRows(this.rows));
  }

  /** Lines without tabs are one column, unless they are rows of a CSV file with semicolons. */
  private paste(event: ClipboardEvent, row: number, column: number): void {
    const text = event.clipboardData?.getData('text/plain').replace(/[\r\n]+$/, '') ?? '';
    const delimiter = column === 0 && text.includes(';') && !text.includes('\t') ? ';' : '\t';
    if (!/[\t\n]/.test(text) && delimiter !== ';') return;
    event.preventDefault();
    this.put(row, column, parseRows(text, delimiter));
    this.draw();
    this.focus(row, column);
  }

  /** Enter goes on to the next answer, as one reads a pupil's paper. */
  private move(event: KeyboardEvent, row: number, column: number): void {
    const isLast = column === this.labels.length - 1;
    const places: Record<string, [number, number]> = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      Enter: isLast ? [row + 1, 0] : [row, column + 1],
    };
    const place = places[event.key];
    if (!place) return;
    event.preventDefault();
    this.focus(...place);
  }

  private focus(row: number, column: number): void {
    const input = this.body.rows[row]?.cells[column]?.querySelector('input');
    input?.focus();
    input?.select();
  }
}
