// Builds a form's controls, and its request, from the library's description of its slots.
import { box } from '../dom';
import type { FormDescription, Option } from '../engine/description';
import type { Request, Value } from '../engine/protocol';
import type { Form } from '../form';
import { openFileButton } from '../parts/open-file';
import { keepPastedLayout } from '../parts/pasted-html';
import { given, lines } from '../tabs/tab';
import { say } from '../words';
import { graphEditor } from './graph-editor';
import { systemPicker } from './system-picker';
import { tableEditor } from './table-editor';

const FEW_SLOTS = 6;
const MOST_ROWS = 8;

/** A slot's help, without what it says of other options. */
function labelOf({ help, title }: Option): string {
  const label = help.replace(/[;,]?[^;,]*--[a-z].*/, '') || title;
  return label.replace(/^[a-zа-яё](?=[a-zа-яё ])/, (letter) => letter.toUpperCase());
}

function textArea(form: Form, slot: Option, label: string, rows: number): HTMLElement {
  const shownRows = Math.max(rows, Math.min(lines(form, slot.name).length, MOST_ROWS));
  return keepPastedLayout(form.text(slot.name, label, shownRows));
}

function control(form: Form, slot: Option, lifetime: AbortSignal): HTMLElement {
  const { name, notation, choices } = slot;
  const label = labelOf(slot);
  if (slot.kind === 'flag') return form.flag(name, label);
  if (notation === 'system') return systemPicker(form, name, slot.title);
  if (choices && !slot.repeats)
    return form.choice(name, label, [
      ['', '—'],
      ...choices.map((one): [string, string] => [one.name, one.title]),
    ]);
  if (notation === 'graph')
    return box('stack', textArea(form, slot, label, 2), graphEditor(form, name));
  if (slot.kind === 'file') {
    const opener = openFileButton(say('Open a file', 'Открыть файл'), lifetime, (text) =>
      form.set(name, text),
    );
    const isTable = notation === 'table' || notation === 'grid';
    return box('stack', textArea(form, slot, label, 4), isTable && tableEditor(form, name), opener);
  }
  if (slot.repeats)
    return textArea(form, slot, `${label} (${say('one to a line', 'по одному в строке')})`, 2);
  const isLong = name === 'exercise' || notation === 'table' || form.get(name).includes('\n');
  return isLong ? textArea(form, slot, label, 2) : form.line(name, label);
}

/** A slot that holds something is never folded away. */
export function slotControls(
  form: Form,
  { slots }: FormDescription,
  lifetime: AbortSignal,
): HTMLElement[] {
  const isMain = (slot: Option, index: number): boolean =>
    slot.required === true ||
    form.get(slot.name) !== '' ||
    index < FEW_SLOTS / 2 ||
    slots.length <= FEW_SLOTS;
  const main = slots.filter(isMain).map((slot) => control(form, slot, lifetime));
  const rest = slots.filter((slot, index) => !isMain(slot, index));
  if (rest.length === 0) return main;
  const more = rest.map((slot) => control(form, slot, lifetime));
  return [...main, form.section(say('More', 'Ещё'), ...more)];
}

function valueOf(form: Form, slot: Option): Value {
  if (slot.kind === 'flag') return form.get(slot.name) !== '';
  if (slot.repeats) return lines(form, slot.name);
  // A table's first cell may be empty.
  if (slot.kind === 'file' && given(form, slot.name)) return form.get(slot.name);
  return given(form, slot.name);
}

/** What is still to be filled in, if there is nothing to solve yet. */
export function formRequest(
  form: Form,
  topic: string,
  described: FormDescription,
  hasRivals: boolean,
): Request | string {
  const { slots, name } = described;
  const missing = slots.find(
    (slot) => (slot.required || slot.name === 'exercise') && !given(form, slot.name),
  );
  if (missing) return `${say('Fill in', 'Заполните поле')} «${labelOf(missing)}».`;
  if (!slots.some((slot) => given(form, slot.name)))
    return say('Fill in the task’s data.', 'Введите данные задачи.');
  const options = Object.fromEntries(slots.map((slot) => [slot.name, valueOf(form, slot)]));
  return {
    command: topic,
    options: { ...options, form: hasRivals && name, explain: true, all: form.get('all') !== '' },
  };
}
