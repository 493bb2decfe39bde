// Chooses a number system or a machine code by its name. The field holds the library's spelling.
import { box, element, labelled } from '../dom';
import type { Form } from '../form';
import { capitalised, say } from '../words';

/** Each has the spelling that the number beside it completes, and that number's usual value. */
function systems(): [spelling: string, title: string, usual?: string][] {
  return [
    ['', say('as written', 'по условию')],
    ['2', say('binary', 'двоичная')],
    ['8', say('octal', 'восьмеричная')],
    ['10', say('decimal', 'десятичная')],
    ['16', say('hexadecimal', 'шестнадцатеричная')],
    ['unsigned:', say('unsigned code', 'беззнаковый код'), '8'],
    ['sign:', say('sign and magnitude', 'прямой код'), '8'],
    ['ones:', say('ones’ complement', 'обратный код'), '8'],
    ['twos:', say('two’s complement', 'дополнительный код'), '8'],
    ['bcd', say('binary-coded decimal', 'двоично-десятичный код')],
    ['float32', say('IEEE 754, 32 bits', 'IEEE 754, 32 бита')],
    ['float64', say('IEEE 754, 64 bits', 'IEEE 754, 64 бита')],
    ['float:', say('mantissa and exponent', 'мантисса и порядок'), '8,4'],
    ['roman', say('Roman numerals', 'римская')],
    ['balanced', say('balanced ternary', 'троичная уравновешенная')],
    ['fibonacci', say('Fibonacci', 'фибоначчиева')],
    ['', say('another base', 'другое основание'), '5'],
  ];
}

export function systemPicker(form: Form, name: string, label: string): HTMLElement {
  const known = systems();
  const select = element(
    'select',
    { name },
    ...known.map(([, title], i) => element('option', { value: i }, title)),
  );
  const number = element('input', { type: 'text', inputmode: 'numeric' });
  const caption = new Text();
  const detail = labelled(caption, number);
  const chosen = (): (typeof known)[number] => known[select.selectedIndex] ?? ['', ''];
  const spelt = (): string => chosen()[0] + (chosen()[2] ? number.value : '');
  const show = (): void => {
    const [spelling, , usual] = chosen();
    detail.hidden = !usual;
    caption.data = spelling ? say('Bits', 'Разрядов') : say('Base', 'Основание');
  };
  const follow = (): void => {
    const value = form.get(name);
    if (value === spelt()) return;
    const exact = known.findIndex(([spelling, , usual]) => !usual && spelling === value);
    const completed = known.findIndex(([spelling, , usual]) => usual && value.startsWith(spelling));
    select.selectedIndex = exact >= 0 ? exact : completed;
    number.value = value.slice(chosen()[0].length);
    show();
  };
  select.addEventListener('change', () => {
    number.value = chosen()[2] ?? '';
    show();
    form.set(name, spelt());
  });
  number.addEventListener('input', () => form.set(name, spelt()));
  form.onChange(follow, name);
  follow();
  show();
  return box('row', labelled(capitalised(label), select), detail);
}
