// Steps through a run, forwards and back: the working line by line, the memory and the console.
import { announce, box, button, element, fill, signButton } from '../dom';
import type { Editor } from '../editor/editor';
import { type Result, WAITING, WRONG } from '../engine/protocol';
import type { Span, Step } from '../engine/steps';
import type { Form } from '../form';
import { Activity } from '../parts/activity';
import { showResult } from '../parts/working';
import { language, say } from '../words';
import { WorldView } from '../world';
import type { Console } from './console';
import { Guess, questionIn } from './guess';
import { Lines } from './lines';
import { MemoryView } from './memory-view';
import { Playhead } from './playhead';
import { type Run, type Stretch, firstTickOf, isInReach } from './run';

const OPENING_STEPS = 5;
const PLAYING_PAUSE_MS = 800;
const CALLS_LIT = 50;

export class Player {
  readonly element: HTMLElement;
  private readonly slider = element('input', {
    type: 'range',
    min: 0,
    'aria-label': say('Step', 'Шаг'),
    input: () => void this.slide(this.slider.valueAsNumber),
  });
  private readonly counter = element('span', { class: 'counter' });
  private readonly playButton = signButton('play', say('Play', 'Показывать по шагам'), () =>
    this.play(),
  );
  private readonly nextButton = signButton(
    'next',
    say('Next step', 'Шаг вперёд'),
    () => void this.forward(),
  );
  private readonly outButton = button(say('Step out', 'Из вызова'), () => this.stepOut());
  private readonly source = element('p', { class: 'source-line', 'aria-hidden': 'true' });
  private readonly trouble = element('div', { hidden: true });
  private readonly lines = new Lines((span) => this.light(span ?? this.head?.step?.span));
  private readonly memory = new MemoryView((name) => this.toChange(name));
  private readonly world = new WorldView();
  private readonly guess = new Guess(() => void this.forward());
  private readonly activity: Activity;
  private head?: Playhead;
  /** How a long run ends, once that is known. */
  private outcome?: Result;
  /** Whether the steps are those of the program as it now stands. */
  private isFresh = false;
  /** The user has asked for the end, and has not moved since. */
  private wantsEnd = false;
  private hasMoved = false;
  /** How many stages of the next step are shown before it is taken. */
  private stages = 0;
  private timer?: ReturnType<typeof setInterval>;

  constructor(
    private readonly form: Form,
    private readonly editor: Editor,
    private readonly console: Console,
    lifetime: AbortSignal,
  ) {
    lifetime.addEventListener('abort', () => this.pause());
    form.onChange(() => void this.move(() => true), 'stages', 'guessing');
    editor.onLine = (line) => this.toLine(line);
    this.activity = new Activity(lifetime);
    this.nextButton.classList.add('primary');
    this.element = element(
      'div',
      { class: 'player stack', keydown: (event: KeyboardEvent) => this.press(event) },
      this.transport(),
      this.activity.element,
      this.source,
      this.lines.element,
      this.trouble,
      this.guess.element,
      element('div', { class: 'state', tabindex: 0 }, this.world.element, this.memory.element),
      box(
        'row options',
        form.flag('stages', say('One substitution at a time', 'По одной подстановке')),
        form.flag('guessing', say('Guess the next value', 'Угадывать следующее значение')),
        this.counter,
      ),
    );
  }

  /** After an edit the player keeps its place, so that the edit's effect is seen at once. */
  load(run: Run, first: Stretch): void {
    const old = this.head;
    const head = new Playhead(run, first, (...task) => this.activity.run(...task));
    const firstTest = first.steps.findIndex((step) => step.span && !step.changes);
    this.wantsEnd ||= old?.isAtEnd ?? false;
    this.head = head;
    this.outcome = undefined;
    this.isFresh = true;
    this.hasMoved = false;
    const opening = Math.max(Math.min(firstTest + 1, OPENING_STEPS), 1);
    head.take((old?.stretch.index === 0 && old.memory.taken) || opening);
    if (first.isLast) {
      this.conclude(first.result);
      return;
    }
    this.draw();
    if (old && old.stretch.index > 0 && !this.wantsEnd)
      void head.toTick(old.tick).then(() => this.draw());
  }

  /** Takes the news of how the run ends. One that fails or waits opens there. */
  conclude(outcome: Result): void {
    const stops = outcome.status === WRONG || outcome.status === WAITING;
    this.outcome = outcome;
    this.wantsEnd ||= stops && !this.hasMoved;
    if (this.wantsEnd && (this.head?.isShort || isInReach(outcome))) this.toEnd();
    else this.draw();
  }

  get isGoingToEnd(): boolean {
    return this.wantsEnd;
  }

  /** The next run opens at its end. */
  expectEnd(): void {
    this.wantsEnd = true;
  }

  /** Leaves the editor and the console alone until the next `load`. */
  rest(): void {
    this.isFresh = false;
    this.pause();
    this.head?.stay();
    this.editor.light();
  }

  draw(): void {
    const { head } = this;
    if (!head || !this.isFresh) return;
    const { memory, stretch } = head;
    const { isMidStep } = this;
    const step = isMidStep ? head.next : head.step;
    this.drawPlace(head, isMidStep);
    this.lines.show(
      stretch.steps,
      memory.taken + Number(isMidStep),
      isMidStep ? this.stages : undefined,
    );
    this.light(step?.stages?.[this.stages - 1]?.span ?? step?.span);
    this.drawEnding(head);
    this.world.show(stretch.steps, memory.taken);
    this.memory.show(memory, isMidStep ? undefined : step);
    this.outButton.disabled = memory.frames.length === 1;
  }

  private get isMidStep(): boolean {
    return this.stages > 0 || this.guess.isAsking;
  }

  private transport(): HTMLElement {
    const toStart = (): void => void this.move((head) => head.toStart());
    return box(
      'transport',
      signButton('first', say('To the start', 'В начало'), toStart),
      signButton('previous', say('Previous step', 'Шаг назад'), () => this.back()),
      this.nextButton,
      signButton('last', say('To the end', 'В конец'), () => this.toEnd()),
      this.playButton,
      box(
        'leaps',
        button(say('Step over', 'Через вызов'), () => this.stepOver()),
        this.outButton,
        button(say('To the cursor', 'До курсора'), () => this.toLine(this.editor.cursorLine()), {
          title: say('Or click a line’s number', 'Или нажмите на номер строки'),
        }),
      ),
      this.slider,
    );
  }

  private async move(go: (head: Playhead) => Promise<unknown> | boolean): Promise<void> {
    if (!this.head || !this.isFresh) return;
    this.pause();
    this.guess.withdraw();
    this.stages = 0;
    this.wantsEnd = false;
    this.hasMoved = true;
    const moving = go(this.head);
    if (await moving) this.draw();
  }

  private toEnd(): void {
    const { head } = this;
    void this.move(() => {
      this.wantsEnd = true;
      if (!head?.isShort) this.draw();
      return head?.toEnd() ?? false;
    });
  }

  private slide(place: number): Promise<void> {
    return this.move((head) => {
      if (!head.isShort) return place > 0 ? head.toTick(place) : head.toStart();
      head.take(place);
      return true;
    });
  }

  private back(): void {
    const { isMidStep } = this;
    void this.move((head) => isMidStep || head.back());
  }

  /** With no `excuse` for there being no such step, it goes to the end. */
  private advance(fits: (step: Step) => boolean, goal: string, excuse?: string): void {
    void this.move(async (head) => {
      const outcome = await head.advance(fits, goal);
      if (outcome !== 'none') return outcome;
      if (!excuse) return head.toEnd();
      announce(excuse);
      return true;
    });
  }

  private toFrame(most: number): void {
    this.advance(({ frame = 0, line }) => frame <= most && line !== undefined, `frame=${most}`);
  }

  private stepOver(): void {
    this.toFrame(this.head?.step?.frame ?? 0);
  }

  private stepOut(): void {
    this.toFrame(Math.max((this.head?.step?.frame ?? 0) - 1, 0));
  }

  private toLine(line: number): void {
    const now = this.head?.step;
    this.advance(
      (step) => step.line === line && (now?.line !== line || step.tick !== now.tick),
      `line=${line}`,
      say(`Line ${line} does not run after this`, `Дальше строка ${line} не выполняется`),
    );
  }

  private toChange(name: string): void {
    this.advance(
      ({ changes = [] }) => changes.some((change) => change.name === name),
      `change=${name}`,
      say(`${name} does not change after this`, `Дальше ${name} не меняется`),
    );
  }

  private async forward(): Promise<void> {
    const { head, form, guess } = this;
    if (!head || !this.isFresh) return;
    if (!head.next && !(await head.prepare())) return;
    const { next } = head;
    const question = next && form.get('guessing') && !guess.isAsking && questionIn(next);
    const hasStages = this.stages + 1 < (next?.stages?.length ?? 0);
    this.wantsEnd = false;
    this.hasMoved = true;
    if (!next) {
      this.pause();
    } else if (question) {
      this.pause();
      guess.ask(question);
    } else if (form.get('stages') && !guess.isAsking && hasStages) {
      this.stages++;
    } else {
      if (guess.isAsking) this.nextButton.focus({ preventScroll: true });
      guess.judge();
      this.stages = 0;
      head.take(head.memory.taken + 1);
    }
    this.draw();
  }

  private play(): void {
    if (this.timer) {
      this.pause();
      return;
    }
    if (this.head?.isAtEnd) void this.move((head) => head.toStart());
    else void this.forward();
    this.timer = setInterval(() => {
      if (this.activity.element.hidden) void this.forward();
    }, PLAYING_PAUSE_MS);
    this.playButton.setAttribute('aria-pressed', 'true');
  }

  private pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.playButton.setAttribute('aria-pressed', 'false');
  }

  /** A presenter's remote sends Page Up and Page Down. */
  private press(event: KeyboardEvent): void {
    const isTyping = (event.target as Element).matches('[type=text], [type=number], .matrix');
    const key = isTyping && event.key.startsWith('Arrow') ? '' : event.key;
    if (key === 'ArrowRight' || key === 'PageDown') void this.forward();
    else if (key === 'ArrowLeft' || key === 'PageUp') this.back();
    else return;
    event.preventDefault();
  }

  /** A long run is measured in ticks, since its steps are never all counted. */
  private drawPlace(head: Playhead, isMidStep: boolean): void {
    const { isShort, memory, stretch, run } = head;
    const now = isShort ? memory.taken : head.tick;
    const all = isShort ? stretch.steps.length : run.lastTick;
    const [shown, total = '…'] = [now + Number(isShort && isMidStep), all].map((count) =>
      count?.toLocaleString(language()),
    );
    const place = say(`${shown} of ${total}`, `${shown} из ${total}`);
    this.slider.max = String(all ?? firstTickOf(stretch.index + 2));
    this.slider.value = String(now);
    this.slider.setAttribute('aria-valuetext', place);
    this.counter.textContent = place;
  }

  private drawEnding(head: Playhead): void {
    const ending = head.stretch.isLast ? head.stretch.result : this.outcome;
    const isWaiting = ending?.status === WAITING;
    // The output of a long run is known before its last steps are.
    const isAhead = this.wantsEnd && !head.isAtEnd && !head.isShort && this.outcome;
    const printed = isAhead ? isAhead.output : head.memory.printed.join('');
    this.console.show(printed, isWaiting && Boolean(isAhead || head.isAtEnd));
    const trouble = ending?.failure && !isWaiting && { ...ending, output: '', warnings: [] };
    fill(this.trouble, ...(trouble ? showResult(trouble) : [])).hidden = !trouble;
  }

  private light(span?: Span): void {
    if (!this.isFresh) return;
    const calls = this.head?.memory.frames
      .slice(-CALLS_LIT)
      .flatMap(({ site }) => (site ? [site] : []));
    const [before, lit, after] = this.editor.light(span, calls) ?? [];
    fill(this.source, before?.trimStart(), lit && element('mark', {}, lit), after);
  }
}
