// "Guess the next value": before a step changes a variable, the class is asked what it will be.
import { box, element, entryForm, fill } from '../dom';
import type { Change, Step } from '../engine/steps';
import { notice } from '../parts/working';
import { say } from '../words';

/** What there is to guess in a step: one value, never a whole array. */
export function questionIn({ changes = [], call }: Step): Change | undefined {
  return changes.find(
    ({ value, object, cell }) =>
      !call && value !== null && !/^[[({?→]/.test(value) && (!object || cell !== undefined),
  );
}

function isSameValue(typed: string, value: string): boolean {
  const bare = (text: string): string => text.trim().replace(/^(['"])(.*)\1$/s, '$2');
  if (/^['"]/.test(value)) return bare(typed) === bare(value);
  const guess = typed.trim().replace(',', '.').replace(/[−–]/, '-');
  // Long integers are beyond a double, so only fractions are compared as numbers.
  const isFraction = /[.e]/i.test(guess + value);
  return (
    guess.toLowerCase() === value.toLowerCase() || (isFraction && Number(guess) === Number(value))
  );
}

export class Guess {
  readonly element: HTMLElement;
  private readonly prompt = element('span', { class: 'prompt' });
  private readonly input = element('input', { type: 'text', autocomplete: 'off', name: 'value' });
  private readonly question: HTMLElement;
  private readonly verdict = element('div', { role: 'status' });
  private asked?: Change;
  private right = 0;
  private tried = 0;

  /** `goOn` is called when a guess is handed in. */
  constructor(goOn: () => void) {
    this.question = entryForm(
      { class: 'question', hidden: true },
      goOn,
      element('label', {}, this.prompt, this.input),
      element('button', { class: 'primary' }, say('Show', 'Показать')),
    );
    this.element = box('guess', this.question, this.verdict);
  }

  get isAsking(): boolean {
    return this.asked !== undefined;
  }

  ask(change: Change): void {
    this.asked = change;
    this.prompt.textContent = `${change.name}${change.indexes ?? ''} =`;
    this.input.value = '';
    this.question.hidden = false;
    fill(this.verdict);
    this.input.focus({ preventScroll: true });
  }

  /** Ends the question, if there is one. An empty box is no guess, and is not counted. */
  judge(): void {
    const value = this.asked?.value;
    const typed = this.input.value;
    this.withdraw();
    if (!value || typed.trim() === '') return;
    const isRight = isSameValue(typed, value);
    this.right += Number(isRight);
    this.tried++;
    const score = say(`${this.right} of ${this.tried}`, `${this.right} из ${this.tried}`);
    const praise = say(`Right! That makes ${score}.`, `Верно! Угадано ${score}.`);
    const correction = say(
      `No, it is ${value}. So far ${score}.`,
      `Нет, получится ${value}. Угадано ${score}.`,
    );
    fill(this.verdict, isRight ? notice('success', praise) : notice('failure', correction));
  }

  withdraw(): void {
    this.asked = undefined;
    this.question.hidden = true;
    fill(this.verdict);
  }
}
