// A place in a run, and the moves from it. A move may have to wait for another stretch; it then
// gives false if it was stopped or a later move has overtaken it.
import type { Step } from '../engine/steps';
import { Memory } from './memory';
import { type Run, type Runner, type Stretch, firstTickOf, stretchOf } from './run';

export class Playhead {
  memory: Memory;
  private moves = 0;

  constructor(
    readonly run: Run,
    public stretch: Stretch,
    private readonly runner: Runner,
  ) {
    this.memory = new Memory(stretch.steps);
  }

  /** The step last taken. */
  get step(): Step | undefined {
    return this.stretch.steps[this.memory.taken - 1];
  }

  get next(): Step | undefined {
    return this.stretch.steps[this.memory.taken];
  }

  get tick(): number {
    if (this.step?.tick !== undefined) return this.step.tick;
    // The steps that close a run have no tick.
    return this.step && this.stretch.isLast ? (this.run.lastTick ?? 0) : 0;
  }

  get isAtEnd(): boolean {
    return this.stretch.isLast && !this.next;
  }

  /** Whether the whole run is one stretch. */
  get isShort(): boolean {
    return this.stretch.index === 0 && this.stretch.isLast;
  }

  /** Calls off a move that is under way. */
  stay(): void {
    this.moves++;
  }

  /** Within the stretch. */
  take(count: number): void {
    this.stay();
    this.memory.seek(Math.max(Math.min(count, this.stretch.steps.length), 0));
  }

  /** Makes `next` the next step of the run, even if that lies in another stretch. */
  async prepare(): Promise<boolean> {
    while (!this.next && !this.stretch.isLast)
      if (!(await this.open(this.stretch.index + 1, () => 1))) return false;
    return true;
  }

  async back(): Promise<boolean> {
    const { index } = this.stretch;
    if (index > 0 && this.memory.taken <= 2) return this.open(index - 1, (steps) => steps.length);
    this.take(this.memory.taken - 1);
    return true;
  }

  toStart(): Promise<boolean> {
    return this.open(0, () => 0);
  }

  toTick(tick: number): Promise<boolean> {
    return this.open(stretchOf(tick), (steps) => {
      const found = steps.findIndex((step) => !step.calls && (step.tick ?? 0) >= tick);
      return found < 0 ? steps.length : found + 1;
    });
  }

  async toEnd(): Promise<boolean> {
    const move = ++this.moves;
    const last = await this.run.measure(this.runner);
    if (last === undefined || move !== this.moves) return false;
    const index = this.stretch.isLast ? this.stretch.index : stretchOf(last);
    return this.open(index, (steps) => steps.length);
  }

  /**
   * Goes to the next step that `fits`. Beyond this stretch the library looks for `goal`, which must
   * hold there too. If there is no such step it stays, and gives 'none'.
   */
  async advance(fits: (step: Step) => boolean, goal: string): Promise<boolean | 'none'> {
    const move = ++this.moves;
    let stretch: Stretch | undefined = this.stretch;
    let from = this.memory.taken;
    for (;;) {
      const found = stretch.steps.findIndex((step, place) => place >= from && fits(step));
      if (found >= 0) return this.open(stretch.index, () => found + 1);
      if (stretch.isLast) return 'none';
      const tick = await this.run.seek(goal, firstTickOf(stretch.index + 1), this.runner);
      if (tick === undefined || move !== this.moves) return false;
      stretch = await this.run.stretch(Math.max(stretchOf(tick), stretch.index + 1), this.runner);
      if (!stretch || move !== this.moves) return false;
      from = 1;
    }
  }

  private async open(index: number, count: (steps: Step[]) => number): Promise<boolean> {
    const move = ++this.moves;
    if (index !== this.stretch.index) {
      const stretch = await this.run.stretch(index, this.runner);
      if (!stretch || move !== this.moves) return false;
      this.stretch = stretch;
      this.memory = new Memory(stretch.steps);
    }
    this.memory.seek(count(this.stretch.steps));
    return true;
  }
}
