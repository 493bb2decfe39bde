// The performers' world as it stands after so many steps of a run.
import { type Child, box, element, fill } from '../dom';
import type { Step } from '../engine/steps';
import { say } from '../words';
import type { Deed } from './changes';
import { Field, type Spot } from './field';
import { drawField } from './field-view';
import { Plane } from './plane-view';

function last(deeds: Deed[], kind: string): number[] | undefined {
  return deeds.filter((deed) => deed.kind === kind).pop()?.at;
}

function robotView(start: string, done: Deed[]): Child {
  const field = Field.read(start);
  if (!field) return undefined;
  for (const { kind, at } of done) if (kind === 'paint') field.cell(at as Spot).isPainted = true;
  field.robot = (last(done, 'robot') as Spot | undefined) ?? field.robot;
  return drawField(field, last(done, 'crash')?.slice(2) as Spot | undefined);
}

function vesselsView(amounts: number[]): Child {
  const vessels = [...'ABC'].map((name, index) => {
    const [max = 0, value = 0] = [amounts[index], amounts[index + 3]];
    const words = say(`${name}: ${value} of ${max}`, `${name}: ${value} из ${max}`);
    return element('label', {}, element('meter', { max, value }), words);
  });
  return box('vessels', ...vessels);
}

function grasshopperView([place]: number[], done: Deed[]): Child {
  const painted = new Set<number>();
  for (const { kind, at } of done) {
    if (kind !== 'recolour') continue;
    const [point = 0] = at;
    if (painted.has(point)) painted.delete(point);
    else painted.add(point);
  }
  const points = [...painted].sort((one, other) => one - other).join(', ') || '—';
  const words = say(
    `The Grasshopper is at ${place}. Painted points: ${points}`,
    `Кузнечик в точке ${place}. Закрашены точки: ${points}`,
  );
  return element('p', {}, words);
}

export class WorldView {
  readonly element = element('div', { class: 'world', hidden: true });
  private steps?: Step[];
  private deeds: Deed[] = [];
  /** How many deeds the first 0, 1, 2… steps have. */
  private counts: number[] = [];
  private plane?: Plane;
  private shown?: number;

  private load(steps: Step[]): void {
    this.steps = steps;

    this.deeds = steps.flatMap(({ world }) => world ?? []);
    this.counts = [0];
    for (const { world = [] } of steps) this.counts.push((this.counts.at(-1) ?? 0) + world.length);
    this.plane = last(this.deeds, 'pen') && new Plane(this.deeds);
    this.shown = undefined;
    this.element.hidden = this.deeds.length === 0;
  }

  /** The steps are a whole run, or a stretch whose first step carries all that went before. */
  show(steps: Step[], stepsTaken: number): void {
    if (steps !== this.steps) this.load(steps);
    const count = this.counts[stepsTaken] ?? 0;
    if (count === this.shown) return;
    this.shown = count;
    const done = this.deeds.slice(0, count);
    const start = this.deeds.find(({ kind }) => kind === 'field')?.text;
    const [vessels, grasshopper] = [last(done, 'vessels'), last(done, 'hopper')];
    fill(
      this.element,
      start && robotView(start, done),
      this.plane?.draw(done),
      vessels && vesselsView(vessels),
      grasshopper && grasshopperView(grasshopper, done),
    );
  }
}
