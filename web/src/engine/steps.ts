// A working as `--format json` gives it (docs/json.md): the parts that the page reads.
import type { Deed } from '../world/changes';

/** UTF-8 byte offsets into the program. */
export type Span = [start: number, end: number];

interface Stage {
  link: 'none' | 'equals' | 'implies' | 'then' | 'colon';
  text: string;
  span?: Span;
}

export interface Cursor {
  name: string;
  dimension: number;
  function: number;
}

/** A whole container, or one of its cells. */
export interface Link {
  object: number;
  cell?: number;
}

export type Cell = string | null | Link;

export interface Patch {
  id: number;
  kind?: 'array' | 'record' | 'map' | 'set' | 'variable';
  type?: string;
  low?: number;
  owned?: boolean;
  at?: number;
  drop?: number;
  keys?: string[];
  cells: Cell[];
}

export interface Call {
  call: string;
  function: number;
  site?: Span;
}

export interface Change extends Partial<Link> {
  name: string;
  indexes?: string;
  value: string | null;
  frame?: number;
  low?: number;
  items?: string[];
  cursors?: Cursor[];
  home?: number;
  scope?: Span;
}

export interface Step extends Partial<Call> {
  kind: string;
  text?: string;
  stages?: Stage[];
  depth?: number;
  closes?: boolean;
  line?: number;
  span?: Span;
  changes?: Change[];
  world?: Deed[];
  printed?: string;
  frame?: number;
  objects?: Patch[];
  calls?: Call[];
  tick?: number;
}

const STEPS_AT_A_TIME = 2000;

/**
 * Each step has a line of its own, so a long run is read a slice at a time, with the page free in
 * between, and one that was cut short still gives its start.
 */
export async function readSteps(json: string): Promise<Step[]> {
  const steps: Step[] = [];
  const wholeLines = json.split('\n').slice(0, -1);
  for (const line of wholeLines.filter((text) => text.startsWith('{"kind":'))) {
    steps.push(JSON.parse(line.endsWith(',') ? line.slice(0, -1) : line) as Step);
    if (steps.length % STEPS_AT_A_TIME === 0) await new Promise((resume) => setTimeout(resume));
  }
  return steps;
}
