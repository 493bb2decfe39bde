// Edits a table cell by cell. The field holds it as lines of cells parted by tabs.
import { box, button, element, fill, foldout } from '../dom';
import type { Form } from '../form';
import { say } from '../words';

const MOST_CELLS = 2000;
const FIRST_SIZE = 4;

function parse(text: string): string[][] {
  const separator = ['\t', ';', '|'].find((sign) => text.includes(sign)) ?? / +/;
  const rows = text
    .split('\n')
    .filter((line) => line !== '')
    .map((line) => line.split(separator));
  const width = rows.length ? Math.max(...rows.map((row) => row.length)) : FIRST_SIZE;
  const height = rows.length || FIRST_SIZE;
  return Array.from({ length: height }, (_, i) =>
    Array.from({ length: width }, (_, j) => rows[i]?.[j]?.trim() ?? ''),
  );
}

/** One item always stays. */
function dropLast(items: unknown[]): void {
  if (items.length > 1) items.pop();
}

export function tableEditor(form: Form, name: string): HTMLElement {
  const table = element('table');
  let rows = parse(form.get(name));
  const written = (): string => rows.map((row) => row.join('\t')).join('\n');
  const cell = (row: string[], i: number, j: number): HTMLElement => {
    const input = element('input', {
      type: 'text',
      value: row[j],
      'aria-label': say(`Row ${i + 1}, column ${j + 1}`, `Строка ${i + 1}, столбец ${j + 1}`),
      input: () => {
        row[j] = input.value;
        form.set(name, written());
      },
    });
    return element('td', {}, input);
  };
  const draw = (): void => {
    const shown = rows.flat().length > MOST_CELLS ? [] : rows;
    fill(table, ...shown.map((row, i) => element('tr', {}, ...row.map((_, j) => cell(row, i, j)))));
  };
  const resize = (label: string, change: () => void): HTMLElement =>
    button(label, () => {
      change();
      draw();
      form.set(name, written());
    });
  form.onChange(() => {
    if (form.get(name) === written()) return;
    rows = parse(form.get(name));
    draw();
  }, name);
  draw();
  return foldout(
    say('Edit cell by cell', 'Заполнить по клеткам'),
    false,
    box('table-editor', table),
    box(
      'tools',
      resize(say('+ row', '+ строка'), () => rows.push(rows[0]?.map(() => '') ?? [''])),
      resize(say('− row', '− строка'), () => dropLast(rows)),
      resize(say('+ column', '+ столбец'), () => rows.forEach((row) => row.push(''))),
      resize(say('− column', '− столбец'), () => rows.forEach(dropLast)),
    ),
  );
}
