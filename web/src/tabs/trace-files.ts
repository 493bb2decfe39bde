// The files of the Run area. A program that is opened starts a new work; any other file is data for
// the program, and never takes its place.
import { announce, box, button, filePicker, fill, foldout } from '../dom';
import { Engine } from '../engine/engine';
import type { NamedInput } from '../engine/protocol';
import type { Form } from '../form';
import type { Fields } from '../saved';
import { say } from '../words';
import { type Opener, hint } from './tab';

export const PROGRAM_NAME = 'program';

const PROGRAM_EXTENSION = /\.(py|pyw|pas|pp|dpr|lpr|c|cpp|cc|cxx|kum)$/i;
/** Of the Robot's starting field. */
const FIELD_EXTENSION = /\.fil$/i;
/** A longer file is taken for a program only by its name. */
const LONGEST_GUESSED = 20_000;
const LONGEST_EDITED = 100_000;

/** The fields of one data file. Those of the first have no suffix. */
interface Slot {
  name: string;
  text: string;
}

function slotAt(number: number): Slot {
  const suffix = number > 1 ? `-${number}` : '';
  return { name: `file-name${suffix}`, text: `file-text${suffix}` };
}

export function slotsIn(fields: Fields): Slot[] {
  const numbers = Object.keys(fields).flatMap((field) => {
    const found = /^file-(?:name|text)(?:-(\d+))?$/.exec(field);
    return found && fields[field] ? [Number(found[1] ?? 1)] : [];
  });
  return [...new Set(numbers)].sort((one, other) => one - other).map(slotAt);
}

/** The slot of the file of that name, or else a free one. */
function slotFor(fields: Fields, name: string): Slot {
  const known = slotsIn(fields).find((slot) => fields[slot.name] === name);
  let number = 1;
  while (fields[slotAt(number).name] || fields[slotAt(number).text]) number++;
  return known ?? slotAt(number);
}

export function dataFiles(form: Form): NamedInput[] {
  return slotsIn(form.fields)
    .map(({ name, text }) => ({ name: form.get(name).trim(), content: form.get(text) }))
    .filter(({ name }) => name !== '');
}

export class Files {
  readonly button: HTMLElement;
  readonly section: HTMLDetailsElement;
  private readonly list = box('stack');
  private readonly picker: HTMLInputElement;
  private readonly engine: Engine;
  private listed = '';

  constructor(
    private readonly form: Form,
    lifetime: AbortSignal,
    private readonly opener: Opener,
  ) {
    const label = say('Open files', 'Открыть файлы');

    const title = say('A program, or data for it', 'Программу или данные для неё');
    this.picker = filePicker((files) => void this.open(files), {
      multiple: true,
      'aria-label': label,
    });
    this.engine = new Engine(lifetime);
    this.button = box(
      'tools',
      button(label, () => this.choose(), { title }),
      this.picker,
    );
    this.section = foldout(
      say('Files that the program reads', 'Файлы, которые читает программа'),
      slotsIn(form.fields).length > 0,
      hint(say('Drop them anywhere on this page.', 'Перетащите их в любое место этой страницы.')),
      this.list,
      button(say('Type a new file', 'Набрать новый файл'), () => this.addBlank()),
    );
    form.onChange(() => this.relist());
    this.relist();
  }

  choose(): void {
    this.picker.click();
  }

  /** Takes the files dropped anywhere, even on the editor, which would paste them in. */
  acceptDrops(area: HTMLElement, lifetime: AbortSignal): void {
    const listen = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      area.classList.toggle('dropping', event.type === 'dragover');
      if (event.type === 'drop') void this.open([...event.dataTransfer.files]);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      document.addEventListener(type, listen, { capture: true, signal: lifetime });
  }

  private addBlank(): void {
    const count = slotsIn(this.form.fields).length;
    const name = count > 0 ? `input${count + 1}.txt` : 'input.txt';
    this.form.set(slotFor(this.form.fields, name).name, name);
  }

  /** Only when a file comes or goes, or the field being typed in would lose the focus. */
  private relist(): void {
    const { form } = this;
    const slots = slotsIn(form.fields);
    const isLong = ({ text }: Slot): boolean => form.get(text).length > LONGEST_EDITED;
    const listed = slots.map((slot) => `${slot.name} ${isLong(slot)}`).join();
    if (listed === this.listed || this.list.contains(document.activeElement)) return;
    this.listed = listed;
    fill(
      this.list,
      ...slots.flatMap((slot) => [
        form.line(slot.name, say('The file’s name', 'Имя файла')),
        isLong(slot)
          ? hint(say('It is too long to edit here.', 'Он слишком велик, чтобы править его здесь.'))
          : form.text(slot.text, say('Its text', 'Содержимое'), 3),
      ]),
    );
  }

  /** A program's fields, or nothing for data. Its language stays automatic if its text tells it. */
  private async asProgram(name: string, content: string): Promise<Fields | undefined> {
    const isNamedSo = PROGRAM_EXTENSION.test(name);
    const isData =
      FIELD_EXTENSION.test(name) ||
      content.length > LONGEST_GUESSED ||
      this.form.get('program').includes(name);
    if (!isNamedSo && isData) return undefined;
    const byText = await this.engine.detect({ name: PROGRAM_NAME, content });
    if (!isNamedSo) return byText ? { program: content } : undefined;
    const byName = await this.engine.detect({ name, content });
    return { program: content, syntax: byName === byText ? '' : (byName ?? '') };
  }

  private async open(files: File[]): Promise<void> {
    const programs: Fields[] = [];
    const data: [name: string, text: string][] = [];
    const messages: string[] = [];
    for (const file of files) {
      const result = await this.engine.decode(file);
      if (!result) return;
      const { failure, output } = result;
      const program = !failure && (await this.asProgram(file.name, output));
      if (failure) messages.push(`${file.name}: ${failure.cause}. ${failure.remedy}`);
      else if (program) programs.push(program);
      else data.push([file.name, output]);
    }
    const attach = (fields: Fields, set: (field: string, value: string) => void): void => {
      for (const [name, text] of data) {
        if (FIELD_EXTENSION.test(name)) {
          set('field', text);
          continue;
        }
        const slot = slotFor(fields, name);
        set(slot.text, text);
        set(slot.name, name);
      }
    };
    if (programs.length === 0) attach(this.form.fields, (...field) => this.form.set(...field));
    for (const fields of programs) {
      attach(fields, (field, value) => {
        fields[field] = value;
      });
      this.opener.openNew('trace', fields);
    }
    const names = data.map(([name]) => name).join(', ');
    if (names) messages.push(say(`The program can read ${names}`, `Программе доступны: ${names}`));
    if (messages.length > 0) announce(messages.join(' '));
  }
}
