// The board: the card on which a tab's working appears.
import { type Child, box, element, fill } from '../dom';
import { type Request, type Result, type Value, withOptions } from '../engine/protocol';
import type { Form } from '../form';
import { say } from '../words';
import { Activity } from './activity';
import { type Exportable, exportButtons } from './exports';
import { type Remedy, onRemedy } from './remedies';
import { notice, showResult } from './working';

const TYPING_PAUSE_MS = 200;
/** Remedies that need no field: each runs the same request again with this value. */
const RERUNS: Record<string, Value> = {
  all: true,
  answer: true,
  'max-steps': '100000000000',
  'max-memory': '1900',
};

/** Calls `action` once the calls have paused. */
export function afterPause(action: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, TYPING_PAUSE_MS);
  };
}

export class Board {
  readonly element: HTMLElement;
  onResult?: (result: Result) => void;
  /** Above the working: the answer, or what to do for want of one. */
  readonly lead = box('lead stack');
  private leadsWithAnswer = false;
  private readonly content = box('board-content');
  private readonly status = element('p', { class: 'unseen', role: 'status' });
  private readonly activity: Activity;
  private shown?: Exportable;

  constructor(lifetime: AbortSignal, title: string, ...controls: Child[]) {
    this.activity = new Activity(lifetime);
    this.activity.onStop = () =>
      this.display(notice('warning', say('Stopped.', 'Расчёт остановлен.')));
    this.element = element(
      'section',
      { class: 'card board', 'aria-label': title },
      box(
        'card-head',
        element('h2', {}, title),
        exportButtons(lifetime, () => this.shown),
      ),
      ...controls,
      this.activity.element,
      this.lead,
      this.content,
      this.status,
    );
    onRemedy(this.element, (remedy) => this.rerun(remedy));
  }

  leadWithAnswer(): this {
    this.leadsWithAnswer = true;
    return this;
  }

  /** Shows the same again with further options. */
  showWith(options: Record<string, Value>): void {
    if (!this.shown) return;
    void this.show({ ...this.shown, request: withOptions(this.shown.request, options) });
  }

  private rerun({ name }: Remedy): boolean {
    if (!(name in RERUNS) || !this.shown) return false;
    this.showWith({ [name]: RERUNS[name], ...(name === 'answer' && { explain: false }) });
    return true;
  }

  private showAnswers(): void {
    const answers = [...this.content.querySelectorAll('.answer')];
    const copies = answers.map((answer) => element('p', {}, ...answer.cloneNode(true).childNodes));
    const failure = this.content.querySelector('.notice.failure');
    fill(
      this.lead,
      copies.length > 0 && element('div', { class: 'result', tabindex: 0 }, ...copies),
      failure ?? undefined,
    );
  }

  /** Keeps up with a form as it is typed in. `current` gives a hint if there is nothing to run. */
  follow(form: Form, current: () => Exportable | string): void {
    const refresh = (): void => {
      const shown = current();
      if (typeof shown === 'string') this.showOther([element('p', { class: 'hint' }, shown)]);
      else void this.show(shown);
    };
    form.onChange(afterPause(refresh));
    refresh();
  }

  async show(shown: Exportable): Promise<void> {
    const { request, output } = shown;
    this.shown = shown;
    const result = await this.run(withOptions(request, { format: 'html' }));
    if (!result) return;
    this.display(
      ...showResult(output ? { ...result, output: result.outputs[output] ?? '' } : result),
    );
    this.status.textContent =
      result.failure?.cause ?? this.content.querySelector('.answer')?.textContent ?? '';
    if (this.leadsWithAnswer) this.showAnswers();
    this.onResult?.(result);
  }

  /** Runs a request behind the board's Stop button. The board is busy until something is shown. */
  run(request: Request, megabytes?: number): Promise<Result | undefined> {
    this.content.setAttribute('aria-busy', 'true');
    return this.activity.run(request, megabytes);
  }

  /** Shows something other than a document; `exportable` is what the buttons then give. */
  showOther(content: Child[], exportable?: Exportable): void {
    this.activity.stop();
    this.shown = exportable;
    this.display(...content);
    this.status.textContent = this.content.querySelector('.failure strong')?.textContent ?? '';
  }

  private display(...children: Child[]): void {
    fill(this.lead);
    fill(this.content, ...children).removeAttribute('aria-busy');
  }
}
