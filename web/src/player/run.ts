// A run of any length. The library is asked for one stretch of it at a time (docs/views.md), and
// makes the run again for each, so the page holds only the few that were last in view.
import { EXHAUSTED, type Request, type Result, withOptions } from '../engine/protocol';
import { type Step, readSteps } from '../engine/steps';

const TICKS_IN_STRETCH = 2000;
const STRETCHES_KEPT = 5;
/** The first step of a stretch holds all of the program's data. */
const STRETCH_MEGABYTES = 200;

/** Gives `undefined` if it was stopped. */
export type Runner = (request: Request, megabytes?: number) => Promise<Result | undefined>;

export interface Stretch {
  index: number;
  /** In all but the first stretch, the first step only sets the scene. */
  steps: Step[];
  isLast: boolean;
  /** Without its output. */
  result: Result;
}

/** A run that has passed a limit at full speed would take many times as long while being watched. */
export function isInReach({ status, cut }: Result): boolean {
  return status !== EXHAUSTED && !cut;
}

export function stretchOf(tick: number): number {
  return Math.floor(Math.max(tick - 1, 0) / TICKS_IN_STRETCH);
}

export function firstTickOf(index: number): number {
  return index * TICKS_IN_STRETCH + 1;
}

export class Run {
  /** Once it is known. */
  lastTick?: number;
  private readonly kept = new Map<number, Stretch>();

  constructor(private readonly request: Request) {}

  async stretch(index: number, runner: Runner): Promise<Stretch | undefined> {
    const stretch = this.kept.get(index) ?? (await this.fetch(index, runner));
    if (!stretch) return undefined;
    this.kept.delete(index);
    this.kept.set(index, stretch);
    for (const old of [...this.kept.keys()].slice(0, -STRETCHES_KEPT)) this.kept.delete(old);
    return stretch;
  }

  /** The first tick from `first` on that meets a goal of `--seek`, or else the last. */
  async seek(goal: string, first: number, runner: Runner): Promise<number | undefined> {
    const result = await runner(
      withOptions(this.request, { seek: goal, ticks: `${first}-`, answer: true }),
    );
    return result?.status === 0 ? Number(result.output) : undefined;
  }

  async measure(runner: Runner): Promise<number | undefined> {
    const lastTick = this.lastTick ?? (await this.seek('end', 1, runner));
    this.lastTick ??= lastTick;
    return this.lastTick;
  }

  /** How it ends and all that it prints, at the machine's full speed. */
  outcome(runner: Runner): Promise<Result | undefined> {
    return runner(withOptions(this.request, { answer: true, echo: true }));
  }

  private async fetch(index: number, runner: Runner): Promise<Stretch | undefined> {
    const ticks = `${firstTickOf(index)}-${firstTickOf(index + 1) - 1}`;
    const request = withOptions(this.request, { ticks, echo: true, format: 'json' });
    const result = await runner(request, STRETCH_MEGABYTES);
    if (!result) return undefined;
    const read = await readSteps(result.output);
    const goesOn = result.status === 0 && read.at(-1)?.kind === 'fold';
    const start = index > 0 ? read.findIndex(({ calls }) => calls) : 0;
    const steps = read.slice(Math.max(start, 0), goesOn ? -1 : undefined);
    if (!goesOn) this.lastTick ??= steps.reduce((last, { tick }) => tick ?? last, 0);
    return { index, steps, isLast: !goesOn, result: { ...result, output: '' } };
  }
}
