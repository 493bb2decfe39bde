// Words the library's messages for the page. A message names an option as `--name VALUE`, and a
// command as `razbor NAME`; here each becomes a button.
import { type Child, button, element } from '../dom';
import { type Option, description } from '../engine/description';
import type { Form } from '../form';

export interface Remedy {
  /** An option's name, or else a command's. */
  name: string;
  value?: string;
  isCommand?: boolean;
}

/** A sentence that only sends the reader to the terminal. */
const TERMINAL_SENTENCE = /[^.]*(--help|--list-kinds|razbor [a-z]+ ['-]).*?(\.(?=\s|$)|$)/g;
const MENTION =
  /razbor ([a-z]+)(?: (?:FILE|[a-z]?\d[\w₀-₉]*))?|--([a-z][a-z-]*)(?: ([\w=./,-]*\w))?/g;

function optionsNamed(name: string): Option[] {
  const { options, commands } = description();
  const slots = commands.flatMap(({ forms = [] }) => forms.flatMap((form) => form.slots));
  const all = [...options, ...commands.flatMap((command) => command.options), ...slots];
  return all.filter((option) => option.name === name);
}

function remedyButton(label: string, remedy: Remedy): HTMLElement {
  const made = button(
    label,
    () => made.dispatchEvent(new CustomEvent('remedy', { bubbles: true, detail: remedy })),
    { class: 'remedy' },
  );
  return made;
}

/** The word after an option is its value, a placeholder such as FILE, or just the next word. */
function optionButton(name: string, word = ''): Child[] | undefined {
  const options = optionsNamed(name);
  const [option] = options;
  if (!option) return undefined;
  const choice = options.flatMap(({ choices = [] }) => choices).find((one) => one.name === word);
  if (choice) return [remedyButton(`${option.title}: ${choice.title}`, { name, value: word })];
  const isValue = option.kind !== 'flag' && /[\d=./A-Z]/.test(word);
  if (isValue && !/[A-Z]{4}|^N$/.test(word))
    return [remedyButton(`${option.title}: ${word}`, { name, value: word })];
  return [remedyButton(option.title, { name }), !isValue && word && ` ${word}`];
}

function commandButton(name: string): Child[] | undefined {
  const command = description().commands.find((known) => known.name === name);
  return command && [remedyButton(command.title, { name, isCommand: true })];
}

export function withRemedies(message: string): Child[] {
  const text = message.replace(TERMINAL_SENTENCE, '');
  const parts: Child[] = [];
  let end = 0;
  for (const match of text.matchAll(MENTION)) {
    const [whole, command, option = '', word] = match;
    const buttons = command ? commandButton(command) : optionButton(option, word);
    if (!buttons) continue;
    parts.push(text.slice(end, match.index), ...buttons);
    end = match.index + whole.length;
  }
  return [...parts, text.slice(end)];
}

/** Does the same to the sentences of a working. A user's own text stands in `code`, and is left. */
export function addRemedies(working: HTMLElement): void {
  for (const paragraph of working.querySelectorAll('.prose, .fold, .warning, .answer')) {
    for (const node of [...paragraph.childNodes]) {
      if (!(node instanceof Text) || !node.data.includes('--')) continue;
      node.replaceWith(element('span', {}, ...withRemedies(node.data)));
    }
  }
}

export function onRemedy(target: HTMLElement, act: (remedy: Remedy) => boolean): void {
  target.addEventListener('remedy', (event) => {
    if (act((event as CustomEvent<Remedy>).detail)) event.stopPropagation();
  });
}

/** Fills the field of that name, or leads the user to it. False if there is none. */
export function applyToField(panel: HTMLElement, form: Form, { name, value }: Remedy): boolean {
  const control = panel.querySelector<HTMLElement>(`[name="${name}"]`);
  if (!control) return false;
  for (const fold of panel.querySelectorAll('details'))
    if (fold.contains(control)) fold.open = true;
  if (control instanceof HTMLInputElement && control.type === 'checkbox') {
    if (!control.checked) control.click();
  } else if (value !== undefined) form.set(name, value);
  control.focus();
  return true;
}
