// A set of text files that the teacher drops in. A field of the form keeps it, as JSON.
import { type Child, box, button, element, fill, foldout } from '../dom';
import { Engine } from '../engine/engine';
import type { Form } from '../form';
import { notice } from '../parts/working';
import { hint } from '../tabs/tab';
import { say } from '../words';
import { type Brought, acceptDrops, chooseButton, plainText } from './files';

export interface TextFile {
  name: string;
  content: string;
}

interface FileListOptions {
  title: string;
  help: string;
  /** What a file does to an earlier one of its name, or with `single` to any earlier one. */
  clash: 'replace' | 'keep both' | 'single';
}

const HIDDEN = /(^|\/)(\.|__MACOSX|__pycache__)/;

/** A link or a loaded history may hold anything. */
export function filesIn(json = ''): TextFile[] {
  try {
    return (JSON.parse(json) as TextFile[]).filter(
      ({ name, content }) => typeof name === 'string' && typeof content === 'string',
    );
  } catch {
    return [];
  }
}

/** Two pupils may both call their program main.py. */
function freeName(files: TextFile[], { name, content }: TextFile): string {
  let free = name;
  const isTaken = (file: TextFile): boolean => file.name === free && file.content !== content;
  for (let count = 2; files.some(isTaken); count++)
    free = name.replace(/(\.\w+)?$/, ` (${count})$1`);
  return free;
}

export function fileList(
  form: Form,
  field: string,
  lifetime: AbortSignal,
  { title, help, clash }: FileListOptions,
): HTMLElement {
  const [listed, trouble] = [box('stack'), element('div', { role: 'alert' })];
  const isSingle = clash === 'single';
  const store = (files: TextFile[]): void =>
    form.set(field, files.length > 0 ? JSON.stringify(files) : '');

  const add = async (brought: Brought[]): Promise<void> => {
    const engine = new Engine(lifetime);
    const read: TextFile[] = [];
    const refused: string[] = [];
    for (const { path, file } of brought.filter(({ path }) => !HIDDEN.test(path)))
      await plainText(file, engine).then(
        (content) => read.push({ name: path, content }),
        () => refused.push(path),
      );
    engine.stop();
    if (lifetime.aborted) return;
    let files = filesIn(form.get(field));
    for (const file of read) {
      const name = clash === 'keep both' ? freeName(files, file) : file.name;
      files = [...files.filter((old) => !isSingle && old.name !== name), { ...file, name }];
    }
    store(files.sort((one, other) => one.name.localeCompare(other.name, 'ru', { numeric: true })));
    const reason = say('Left out, as they are not text: ', 'Пропущены, так как это не текст: ');
    fill(trouble, refused.length > 0 && notice('warning', reason + refused.join(', ')));
  };

  const draw = (): void => {
    const files = filesIn(form.get(field));
    const item = (file: TextFile): Child =>
      element(
        'li',
        {},
        element('span', {}, file.name),
        button('×', () => store(files.filter((other) => other !== file)), {
          'aria-label': `${say('Remove', 'Убрать')} ${file.name}`,
        }),
      );
    const contents = foldout(
      say(`Files: ${files.length}`, `Файлов: ${files.length}`),
      isSingle || Boolean(listed.querySelector('details')?.open),
      element('ul', { class: 'file-names' }, ...files.map(item)),
      box('tools', !isSingle && button(say('Remove all', 'Убрать все'), () => store([]))),
    );
    fill(listed, files.length > 0 && contents);
  };
  form.onChange(draw, field);
  draw();

  const zone = element(
    'fieldset',
    { class: 'file-zone', name: field, tabindex: -1 },
    element('legend', {}, title),
    box(
      'stack',
      hint(help),
      box(
        'tools',
        isSingle
          ? chooseButton(say('Choose a file', 'Выбрать файл'), add)
          : chooseButton(say('Choose files', 'Выбрать файлы'), add, { multiple: true }),
        !isSingle &&
          chooseButton(say('Choose a folder', 'Выбрать папку'), add, { webkitdirectory: true }),
      ),
      listed,
      trouble,
    ),
  );
  return acceptDrops(zone, add);
}
