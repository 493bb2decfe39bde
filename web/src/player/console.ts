// The program's console: what it has printed, and a field after its prompt when it waits for input.
import { AS_TYPED, box, button, element, entryForm } from '../dom';
import type { Form } from '../form';
import { Activity } from '../parts/activity';
import { say } from '../words';

/** The lines typed so far, and whether the user has said that there are no more. */
export const TYPED = 'typed';
export const TYPING_ENDED = 'typing-ended';

const MOST_SHOWN = 1 << 20;

export class Console {
  readonly element: HTMLElement;
  /** For the run that goes ahead of the steps. */
  readonly activity: Activity;
  private readonly listing = element('pre');
  private readonly prompt = element('span');
  private readonly input = element('input', {
    type: 'text',
    'aria-label': say('The program’s input', 'Ввод для программы'),
    ...AS_TYPED,
    paste: (event: ClipboardEvent) => this.paste(event),
  });
  private readonly question: HTMLElement;
  private readonly screen: HTMLElement;
  private wantsFocus = false;

  constructor(
    private readonly form: Form,
    lifetime: AbortSignal,
  ) {
    const title = say('Console', 'Консоль');

    this.activity = new Activity(lifetime);
    this.question = entryForm(
      { hidden: true },
      () => this.send(this.input.value),
      this.prompt,
      this.input,
      element('button', { class: 'primary' }, say('Enter', 'Ввести')),
      button(say('No more input', 'Конец ввода'), () => form.set(TYPING_ENDED, 'on')),
    );
    this.screen = element('div', { class: 'screen', tabindex: 0 }, this.listing, this.question);
    this.element = box('console', element('h3', {}, title), this.screen, this.activity.element);
  }

  /** Forgets what was typed, so that the program asks for it anew. */
  restart(): void {
    this.wantsFocus = true;
    this.form.set(TYPED, '');
    this.form.set(TYPING_ENDED, '');
  }

  show(printed: string, isWaiting: boolean): void {
    const promptStart = isWaiting ? printed.lastIndexOf('\n') + 1 : printed.length;
    const lines = printed.slice(Math.max(promptStart - MOST_SHOWN, 0), promptStart);
    if (this.listing.textContent !== lines) this.listing.textContent = lines;
    this.prompt.textContent = printed.slice(promptStart);
    this.question.hidden = !isWaiting;
    this.screen.scrollTop = this.screen.scrollHeight;
    if (!isWaiting || !this.wantsFocus) return;
    this.wantsFocus = false;
    this.input.focus();
  }

  private send(lines: string): void {
    this.input.value = '';
    this.form.set(TYPED, `${this.form.get(TYPED)}${lines}\n`);
  }

  /** A field would join pasted lines into one. */
  private paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!text.includes('\n')) return;
    event.preventDefault();
    this.send(this.input.value + text.replace(/\r/g, '').replace(/\n$/, ''));
  }
}
