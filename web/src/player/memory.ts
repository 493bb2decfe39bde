// The traced program's variables, containers and output at one moment. It moves either way through
// the steps of a stretch, by keeping how to undo each one that it has taken.
import type { Call, Cell, Change, Cursor, Link, Patch, Span, Step } from '../engine/steps';

export interface Variable {
  name: string;
  value: string | null;
  link?: Link;
  /** The container that the variable itself is. */
  home?: number;
  scope?: Span;
  /** Of a string. */
  items?: string[];
  low: number;
  cursors: Cursor[];
  /** How many steps had been taken when it got this value. */
  since: number;
}

export interface Frame extends Call {
  variables: Map<string, Variable>;
  /** What it did last. */
  place?: Span;
}

export interface Holder {
  id: number;
  kind: NonNullable<Patch['kind']>;
  type: string;
  low: number;
  owned: boolean;
  cells: Cell[];
  keys: string[];
}

type Undo = () => void;

const MOST_SPREAD = 10_000;

export function isLink(cell: Cell | undefined): cell is Link {
  return typeof cell === 'object' && cell !== null;
}

/** 5 of "[5]". */
export function firstIndex(indexes: string): number {
  return parseInt(indexes.slice(1), 10);
}

/** Like Array.splice, which takes only so many arguments. */
function splice<Item>(list: Item[], at: number, count: number, items: Item[]): Item[] {
  const dropped = list.splice(at, count, ...items.slice(0, MOST_SPREAD));
  for (let done = MOST_SPREAD; done < items.length; done += MOST_SPREAD)
    list.splice(at + done, 0, ...items.slice(done, done + MOST_SPREAD));
  return dropped;
}

export class Memory {
  /** The first is the main program's. */
  readonly frames: Frame[] = [{ call: '', function: 0, variables: new Map() }];
  readonly holders = new Map<number, Holder>();
  /** The output, in the pieces that the steps printed. */
  readonly printed: string[] = [];
  private readonly undos: Undo[] = [];
  /** For each step taken, how many undos there were before it. */
  private readonly marks: number[] = [];

  constructor(private readonly steps: Step[]) {}

  get taken(): number {
    return this.marks.length;
  }

  /** Makes it as it is after `count` steps. */
  seek(count: number): void {
    for (const step of this.steps.slice(this.taken, count)) this.take(step);
    const mark = this.marks[count];
    if (mark === undefined) return;
    while (this.undos.length > mark) this.undos.pop()?.();
    this.marks.length = count;
  }

  /** Those of a frame's variables whose blocks are running. */
  variablesIn({ variables, place }: Frame): Variable[] {
    return [...variables.values()].filter(
      ({ scope }) => !scope || !place || (scope[0] <= place[0] && place[0] < scope[1]),
    );
  }

  /** What an index variable holds; NaN unless the running call can see that very variable. */
  indexOf(cursor: Cursor): number {
    for (const frame of [this.frames.at(-1), this.frames[0]]) {
      if (!frame) continue;
      const variable = this.variablesIn(frame)
        .filter(({ name }) => name === cursor.name)
        .at(-1);
      if (variable) return frame.function === cursor.function ? Number(variable.value ?? NaN) : NaN;
    }
    return NaN;
  }

  private take(step: Step): void {
    const { line, frame = 0, call, calls, changes = [], objects = [], printed } = step;
    this.marks.push(this.undos.length);
    if (line === undefined) return;
    this.leaveCalls(call ? frame - 1 : frame);
    for (const open of calls ?? []) this.enter(open);
    if (call) this.enter({ call, function: step.function ?? -1, site: step.site });
    this.moveTo(step.span);
    for (const patch of objects) this.patch(patch);
    for (const change of changes) this.change(change);
    if (printed === undefined) return;
    this.printed.push(printed);
    this.undos.push(() => this.printed.pop());
  }

  private leaveCalls(depth: number): void {
    const left = this.frames.splice(Math.max(depth, 0) + 1);
    if (left.length > 0) this.undos.push(() => splice(this.frames, this.frames.length, 0, left));
  }

  private enter(call: Call): void {
    this.moveTo(call.site);
    this.frames.push({ ...call, variables: new Map() });
    this.undos.push(() => this.frames.pop());
  }

  private moveTo(span?: Span): void {
    const frame = this.frames.at(-1);
    // The end of a call is told at the place that made it.
    if (!frame || !span || span[0] === frame.site?.[0]) return;
    const { place } = frame;
    frame.place = span;
    this.undos.push(() => {
      frame.place = place;
    });
  }

  private patch({ id, kind, at = 0, drop, cells, keys = [], ...rest }: Patch): void {
    const holder = this.holders.get(id);
    if (kind) {
      const { type = '', low = 0, owned = false } = rest;
      this.holders.set(id, { id, kind, type, low, owned, cells: [...cells], keys: [...keys] });
      this.undos.push(() => this.holders.delete(id));
    } else if (holder) {
      const oldCells = splice(holder.cells, at, drop ?? cells.length, cells);
      const oldKeys = splice(holder.keys, at, drop ?? cells.length, keys);
      this.undos.push(() => {
        splice(holder.cells, at, cells.length, oldCells);
        splice(holder.keys, at, keys.length, oldKeys);
      });
    }
  }

  private change(change: Change): void {
    const { name, indexes, value, object, cell, home, scope, low = 0, cursors = [] } = change;
    const variables = this.frames[change.frame ?? 0]?.variables;
    const key = `${name} ${scope ?? ''}`;
    const old = variables?.get(key);
    if (!variables) return;
    if (indexes) {
      // An array's cells have been patched, so only a string's are left.
      const items = old?.items ?? [];
      const place = firstIndex(indexes) - (old?.low ?? 0);
      const dropped = items.splice(place, 1, value ?? '');
      this.undos.push(() => items.splice(place, 1, ...dropped));
      return;
    }
    const link = object === undefined ? undefined : { object, cell };
    const items = /^['"]/.test(value ?? '') ? change.items?.slice() : undefined;
    const leadsAsBefore = link && object === old?.link?.object && cell === old?.link?.cell;
    const since = leadsAsBefore && old ? old.since : this.taken;
    const set = (variable?: Variable): unknown =>
      variable ? variables.set(key, variable) : variables.delete(key);
    const exists = value !== null || link || home;
    set(exists ? { name, value, link, home, scope, items, low, cursors, since } : undefined);
    this.undos.push(() => set(old));
  }
}
