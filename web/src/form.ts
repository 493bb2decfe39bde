// A tab's exercise: named text fields, and the controls bound to them.
import { AS_TYPED, element, flagged, foldout, labelled } from './dom';
import type { Fields } from './saved';

export type Choices = [value: string, label: string][];

export class Form {
  private readonly listeners: ((name: string) => void)[] = [];

  constructor(readonly fields: Fields) {}

  get(name: string): string {
    return this.fields[name] ?? '';
  }

  set(name: string, value: string): void {
    if (this.get(name) === value) return;
    this.fields[name] = value;
    for (const listener of this.listeners) listener(name);
  }

  /** The listener hears of changes to the named fields, or to any if none is named. */
  onChange(listener: (name: string) => void, ...names: string[]): void {
    this.listeners.push((name) => {
      if (names.length === 0 || names.includes(name)) listener(name);
    });
  }

  line(name: string, label: string, placeholder = ''): HTMLElement {
    return this.bind(name, label, element('input', { type: 'text', placeholder, ...AS_TYPED }));
  }

  number(name: string, label: string, min: number, max: number): HTMLElement {
    return this.bind(name, label, element('input', { type: 'number', min, max }));
  }

  text(name: string, label: string, rows: number, placeholder = ''): HTMLElement {
    return this.bind(name, label, element('textarea', { rows, placeholder, ...AS_TYPED }));
  }

  choice(name: string, label: string, choices: Choices): HTMLElement {
    const options = choices.map(([value, text]) => element('option', { value }, text));
    return this.bind(name, label, element('select', {}, ...options));
  }

  /** A ticked flag holds `value`. */
  flag(name: string, label: string, value = 'on'): HTMLElement {
    const input = element('input', { type: 'checkbox', name, checked: this.get(name) !== '' });
    input.addEventListener('change', () => this.set(name, input.checked ? value : ''));
    return flagged(label, input);
  }

  /** Radio buttons, drawn side by side. */
  switch(name: string, label: string, choices: Choices): HTMLElement {
    return element(
      'div',
      { class: 'switch', role: 'radiogroup', 'aria-label': label },
      ...choices.map(([value, text]) => {
        const input = element('input', {
          type: 'radio',
          name,
          value,
          checked: this.get(name) === value,
          change: () => this.set(name, value),
        });
        this.onChange(() => {
          input.checked = this.get(name) === value;
        }, name);
        return element('label', {}, input, element('span', {}, text));
      }),
    );
  }

  /** Controls that are folded away unless one of them holds something. */
  section(title: string, ...controls: HTMLElement[]): HTMLElement {
    const section = foldout(title, false, ...controls);
    const named = [...section.querySelectorAll('[name]')];
    section.open = named.some((control) => this.get(control.getAttribute('name') ?? '') !== '');
    return section;
  }

  private bind(
    name: string,
    label: string,
    control: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement,
  ): HTMLElement {
    control.name = name;
    control.value = this.get(name);
    control.addEventListener('input', () => this.set(name, control.value));
    this.onChange(() => {
      if (control.value !== this.get(name)) control.value = this.get(name);
    }, name);
    return labelled(label, control);
  }
}
