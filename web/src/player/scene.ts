// One picture of the memory. A container that is a part of its variable is drawn in place; any other
// stands on the heap, once, and every name for it is an arrow.
import { type Child, box, button, element } from '../dom';
import type { Cell, Cursor, Link, Step } from '../engine/steps';
import { say } from '../words';
import type { Arrow } from './arrows';
import { type Axis, drawFields, drawMatrix, drawRow } from './cells';
import { type Frame, type Holder, type Memory, type Variable, firstIndex, isLink } from './memory';

const MOST_CALLS = 6;
const MOST_HOLDERS = 60;
const DEEPEST_PART = 4;

/** What a picture asks of the view that keeps it. */
export interface Onlooker {
  /** Where the user looks into long containers, by the container and the dimension. */
  starts: Map<string, number>;
  redraw(): void;
  follow(name: string): void;
}

export class Scene {
  readonly frames: HTMLElement;
  readonly heap = box('heap');
  readonly arrows: Arrow[] = [];
  /** What shows a container, by its id, or one of its cells, as "id:cell". */
  private readonly anchors = new Map<string, HTMLElement>();
  private readonly drawn = new Set<number>();
  private readonly cursors = new Map<number, Cursor[]>();
  private links: { from: HTMLElement; link: Link }[] = [];
  private boxes = 0;

  /** The changes of `step` are marked. */
  constructor(
    private readonly memory: Memory,
    private readonly step: Step | undefined,
    private readonly onlooker: Onlooker,
  ) {
    const hidden = Math.max(memory.frames.length - 1 - MOST_CALLS, 0);
    const shown = [...memory.frames.slice(0, 1), ...memory.frames.slice(hidden + 1)];
    const variables = shown.flatMap((frame) => memory.variablesIn(frame));
    for (const variable of variables) this.noteCursors(variable);
    const targets = new Set(variables.map(({ link }) => link?.object));
    const [main, ...calls] = shown.map((frame) => this.drawFrame(frame, targets));
    const earlier = say(`Earlier calls: ${hidden}`, `Более ранних вызовов: ${hidden}`);
    this.frames = box('frames', main, hidden > 0 && box('hint', earlier), ...calls);
    this.followLinks();
  }

  private noteCursors({ link, cursors }: Variable): void {
    // A var parameter points at the cell that holds the array.
    const held = link?.cell === undefined ? link : this.holderOf(link)?.cells[link.cell];
    if (isLink(held))
      this.cursors.set(held.object, [...(this.cursors.get(held.object) ?? []), ...cursors]);
  }

  private holderOf(cell: Cell | undefined): Holder | undefined {
    return isLink(cell) ? this.memory.holders.get(cell.object) : undefined;
  }

  private drawFrame(frame: Frame, targets: Set<number | undefined>): Child {
    const variables = this.memory
      .variablesIn(frame)
      .filter(({ value, link, home }) => value !== null || link || targets.has(home));
    if (frame.call === '' && variables.length === 0) return undefined;
    return box(
      'frame',
      frame.call && box('call', frame.call),
      ...variables.map((variable) => this.drawVariable(variable, frame)),
    );
  }

  private drawVariable(variable: Variable, frame: Frame): Child {
    const { name, value, link, home, items, cursors, since } = variable;
    const isNew = this.step !== undefined && !this.step.calls && since === this.memory.taken;
    const content =
      items?.length && cursors.length > 0
        ? this.drawText(variable, items, frame)
        : this.drawCell(link ?? value, isNew, 0);
    if (home) this.anchor(home, content, 0);
    const label = button(name, () => this.onlooker.follow(name), {
      class: 'name',
      title: say(`Go to the next change of ${name}`, `К следующему изменению ${name}`),
    });
    const shown = box('variable', label, content);
    shown.classList.toggle('wide', content.querySelector('.slots, .matrix') !== null);
    shown.classList.toggle('linking', content.matches('.link'));
    return shown;
  }

  private drawText({ name, low, cursors }: Variable, items: string[], frame: Frame): HTMLElement {
    const changed = (this.step?.changes ?? [])
      .filter((change) => change.name === name && this.memory.frames[change.frame ?? 0] === frame)
      .flatMap(({ indexes }) => (indexes ? [firstIndex(indexes) - low] : []));
    const axis = this.axis(name, { low, count: items.length }, cursors, 0, changed[0]);
    const cellAt = (offset: number): Child =>
      this.drawCell(items[offset] ?? null, changed.includes(offset), 0);
    return box('holder', ...drawRow(axis, cellAt));
  }

  private anchor(id: number, shown: HTMLElement, cell?: number): void {
    this.drawn.add(id);
    const key = cell === undefined ? String(id) : `${id}:${cell}`;
    if (!this.anchors.has(key)) this.anchors.set(key, shown);
  }

  private drawCell(cell: Cell, isChanged: boolean, depth: number): HTMLElement {
    const tag = isChanged ? 'mark' : 'span';
    if (!isLink(cell)) return element(tag, { class: 'cell' }, cell ?? '?');
    const holder = this.holderOf(cell);
    const isPart = holder?.owned && cell.cell === undefined && depth < DEEPEST_PART;
    if (isPart && (holder.type === 'tuple' || !this.drawn.has(holder.id)))
      return this.drawHolder(holder, depth + 1);
    const name = say('refers to', 'ссылка на');
    const from = element(tag, {
      class: 'cell link',
      role: 'img',
      'aria-label': `${name} ${holder?.type || say('a variable', 'переменную')}`,
    });
    this.links.push({ from, link: cell });
    return from;
  }

  /** The offsets that the step changed. */
  private changedIn(id: number): [first: number, end: number][] {
    return (this.step?.objects ?? [])
      .filter((patch) => patch.id === id && !patch.kind)
      .map(({ at = 0, cells }) => [at, at + cells.length]);
  }

  private drawCellOf(holder: Holder, offset: number, depth: number): HTMLElement {
    const isChanged = this.changedIn(holder.id).some(([at, end]) => at <= offset && offset < end);
    const shown = this.drawCell(holder.cells[offset] ?? null, isChanged, depth);
    this.anchor(holder.id, shown, offset);
    return shown;
  }

  private axis(
    owner: number | string,
    { low, count }: { low: number; count: number },
    cursors: Cursor[],
    dimension: number,
    changed?: number,
  ): Axis {
    const { starts } = this.onlooker;
    const key = `${owner}:${dimension}`;
    const pointers = new Map<number, string[]>();
    for (const cursor of cursors) {
      const index = this.memory.indexOf(cursor);
      const names = pointers.get(index) ?? [];
      if (cursor.dimension === dimension && Number.isInteger(index) && !names.includes(cursor.name))
        pointers.set(index, [...names, cursor.name]);
    }
    const lookFrom = (index: number): void => {
      starts.set(key, index);
      this.onlooker.redraw();
    };
    const focus = changed === undefined ? undefined : low + changed;
    return { low, count, pointers, focus, start: starts.get(key), lookFrom };
  }

  /** The rows, if each is an array of plain values that stands nowhere else in the picture. */
  private rowsOf({ kind, cells }: Holder): Holder[] | undefined {
    const rows = new Set<Holder>();
    for (const cell of kind === 'array' ? cells : []) {
      const row = isLink(cell) && cell.cell === undefined ? this.holderOf(cell) : undefined;
      if (row?.kind !== 'array' || rows.has(row) || this.drawn.has(row.id)) return undefined;
      if (row.type === 'tuple' || row.cells.length === 0 || isLink(row.cells[0])) return undefined;
      rows.add(row);
    }
    return rows.size > 1 ? [...rows] : undefined;
  }

  private drawRows(holder: Holder, rows: Holder[], depth: number): Child[] {
    const cursors = this.cursors.get(holder.id) ?? [];
    const changedIds = new Set(this.step?.objects?.flatMap(({ id, kind }) => (kind ? [] : [id])));
    const changedRow = rows.findIndex(({ id }) => changedIds.has(id));
    const changedColumn = this.changedIn(rows[changedRow]?.id ?? 0)[0]?.[0];
    const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
    const down = { low: holder.low, count: rows.length };
    const across = { low: rows[0]?.low ?? 0, count: width };
    return drawMatrix(
      [
        this.axis(holder.id, down, cursors, 0, changedRow < 0 ? undefined : changedRow),
        this.axis(holder.id, across, cursors, 1, changedColumn),
      ],
      (row, column) => {
        const cells = rows[row];
        const isInside = cells && column >= 0 && column < cells.cells.length;
        return isInside ? this.drawCellOf(cells, column, depth) : undefined;
      },
      (row, label) => {
        const id = rows[row]?.id;
        if (id === undefined) return;
        this.anchor(id, label);
        this.anchor(holder.id, label, row);
      },
    );
  }

  private drawHolder(holder: Holder, depth: number, title?: string): HTMLElement {
    const { id, kind, low, cells, keys } = holder;
    const shown = box('holder', title && box('type', title));
    const rows = this.rowsOf(holder);
    const size = { low: kind === 'array' ? low : 0, count: cells.length };
    const cursors = kind === 'array' ? (this.cursors.get(id) ?? []) : [];
    const axis = this.axis(id, size, cursors, 0, this.changedIn(id)[0]?.[0]);
    const cellAt = (offset: number): Child => this.drawCellOf(holder, offset, depth);
    this.anchor(id, shown);
    const isIndexed = kind === 'array' && (holder.type !== 'tuple' || depth === 0);
    let parts: Child[];
    if (rows) parts = this.drawRows(holder, rows, depth);
    else if (kind === 'record' || kind === 'map') parts = drawFields(axis, keys, cellAt);
    else parts = drawRow(axis, cellAt, isIndexed);
    shown.append(...parts.filter((part): part is Node => part instanceof Node));
    return shown;
  }

  /** What `new` makes for a pointer is one cell with the record in it: the record stands for both. */
  private drawBox(holder: Holder, link: Link): HTMLElement {
    const inner = holder.cells.length === 1 ? this.holderOf(holder.cells[0]) : undefined;
    const isFreed = holder.kind === 'variable' && holder.cells.length === 0;
    if (link.cell === undefined || !inner?.owned || holder.kind === 'record')
      return this.drawHolder(holder, 0, isFreed ? say('freed', 'освобождено') : holder.type);
    const title = holder.kind === 'variable' && holder.type ? holder.type : inner.type;
    const shown = this.drawHolder(inner, 0, title);
    this.anchor(holder.id, shown, 0);
    return shown;
  }

  /** A record's first new neighbour stands beside it, so that a linked list reads from left to right. */
  private followLinks(beside?: HTMLElement): void {
    const { links } = this;
    let row = beside;
    for (const { from, link } of links) {
      const holder = this.holderOf(link);
      if (holder && !this.drawn.has(holder.id) && this.boxes++ < MOST_HOLDERS) {
        this.links = [];
        const shown = this.drawBox(holder, link);
        row ??= this.heap.appendChild(box(''));
        row.append(shown);
        this.followLinks(shown.querySelector(':scope > .fields') ? row : undefined);
        row = undefined;
      }
      const to =
        this.anchors.get(`${link.object}:${link.cell}`) ?? this.anchors.get(String(link.object));
      if (to) this.arrows.push({ from, to });
      else from.append('…');
    }
  }
}
