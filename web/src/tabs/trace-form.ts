// The fields of the Run area, and the request that they make.
import { box, button, element, fill } from '../dom';
import { type Request, withOptions } from '../engine/protocol';
import type { Form } from '../form';
import { TYPED, TYPING_ENDED } from '../player/console';
import { say } from '../words';
import { fieldInput } from '../world/field-editor';
import { given, givenAll, lines } from './tab';
import { PROGRAM_NAME, dataFiles, slotsIn } from './trace-files';

const QUESTIONS = ['cases', 'vary', 'prints', 'times', 'find'];
const FILTERS = ['lines', 'passes'];
const LONGEST_CHIP = 40;

export function isQuestion(form: Form): boolean {
  return ['cases', 'vary', 'tally'].some((name) => given(form, name));
}

function viewOptions(form: Form): Request['options'] {
  const view = given(form, 'view') ?? 'steps';
  const isNarrated = view === 'steps' || view === 'table';
  return {
    view,
    all: view !== 'flow' && form.get('all') !== '',
    ...((isNarrated || view === 'memory') && {
      ...givenAll(form, isNarrated ? FILTERS : ['lines']),
      watch: form.get('watch').match(/[^,\s][^,]*/g) ?? [],
    }),
    ...(view === 'table' && { rows: given(form, 'rows'), blank: form.get('blank') !== '' }),
  };
}

/** The program and its data. Input that is given beforehand is all of it; else the console asks. */
export function runRequest(form: Form): Request {
  const input = given(form, 'input') && form.get('input');
  return {
    command: 'trace',
    options: {
      exercise: { name: PROGRAM_NAME, content: form.get('program') },
      syntax: given(form, 'syntax'),
      input: input ?? (form.get(TYPED) || undefined),
      wait: !input && !form.get(TYPING_ENDED) && !isQuestion(form),
      file: dataFiles(form),
      field: fieldInput(form),
      set: lines(form, 'set'),
      ask: lines(form, 'ask'),
    },
  };
}

/** The same with its exam question or its view. */
export function documentRequest(form: Form): Request {
  const request = runRequest(form);
  if (!isQuestion(form))
    return given(form, 'view') ? withOptions(request, viewOptions(form)) : request;
  const tally = form.get('tally').match(/[^,\s]+/g) ?? [];
  return withOptions(request, { ...givenAll(form, QUESTIONS), tally });
}

export function viewControls(form: Form): HTMLElement {
  const folding = form.flag('all', say('Fold nothing', 'Ничего не сворачивать'));
  const table = box(
    'row',
    form.flag('rows', say('A row for each pass', 'Строка на итерацию'), 'pass'),
    form.flag('blank', say('Blank, to fill in', 'Пустая, для заполнения')),
  );
  const views = form.switch('view', say('View', 'Вид'), [
    ['', say('Step by step', 'По шагам')],
    ['steps', say('Working', 'Решение')],
    ['table', say('Table', 'Таблица')],
    ['calls', say('Calls', 'Вызовы')],
    ['memory', say('Memory', 'Память')],
    ['flow', say('Flowchart', 'Блок-схема')],
    ['world', say('Picture', 'Рисунок')],
  ]);
  const controls = box('views', views, box('row options', folding, table));
  const update = (): void => {
    controls.hidden = isQuestion(form);
    folding.hidden = ['', 'flow', 'world'].includes(form.get('view'));
    table.hidden = form.get('view') !== 'table';
  };
  form.onChange(update);
  update();
  return controls;
}

export function questionControls(form: Form): HTMLElement[] {
  return [
    form.section(
      say('Starting values, and what to show', 'Начальные значения и что показывать'),
      box(
        'row',
        form.text(
          'set',
          say('Starting values, one a line', 'Начальные значения, по одному в строке'),
          2,
          'j=5\nA=[1,2,5]',
        ),
        form.text(
          'ask',
          say('What to find, one a line', 'Что найти, по одному в строке'),
          2,
          'j\nA[0]',
        ),
      ),
      box(
        'row',
        form.line('watch', say('Only these variables', 'Только переменные'), 's, k'),
        form.line('lines', say('Only these lines', 'Только строки'), '3-7'),
        form.line('passes', say('Only these passes', 'Только итерации'), '1-5'),
      ),
    ),
    form.section(
      say('An exam question', 'Экзаменационный вопрос'),
      form.line(
        'cases',
        say('Run it on each of these inputs', 'Запустить на каждом наборе'),
        '(1, 2); (11, –2)',
      ),
      box(
        'row',
        form.line('vary', say('Try every value', 'Перебрать значения'), 'x=1..1000'),
        form.line('prints', say('It must print', 'Должна напечатать'), 'YES'),
      ),
      box(
        'row',
        form.line('times', say('In how many runs', 'В скольких запусках')),
        form.choice('find', say('Find', 'Найти'), [
          ['', say('all the values', 'все значения')],
          ['least', say('the least', 'наименьшее')],
          ['greatest', say('the greatest', 'наибольшее')],
          ['count', say('how many', 'количество')],
        ]),
        form.choice('tally', say('Count', 'Подсчитать'), [
          ['', '—'],
          ['lines', say('runs of each line', 'выполнения строк')],
          ['comparisons swaps', say('comparisons and swaps', 'сравнения и обмены')],
        ]),
      ),
    ),
  ];
}

/** Shows beside the program all else that bears on its run, so that nothing does so unseen. */
export function extrasChips(form: Form): HTMLElement {
  const chips = box('chips');
  const chip = (label: string, shown: string, ...fields: string[]): HTMLElement => {
    const start = shown.slice(0, LONGEST_CHIP).trim();
    const text = `${label}: ${start.replace(/\s*\n\s*/g, '; ')}`;
    const remove = (): void => fields.forEach((field) => form.set(field, ''));
    const name = say(`Remove “${text}”`, `Убрать «${text}»`);
    return box('chip', element('span', {}, text), button('×', remove, { 'aria-label': name }));
  };
  const named: [label: string, field: string][] = [
    [say('Input', 'Ввод'), 'input'],
    [say('At the start', 'В начале'), 'set'],
    [say('Find', 'Найти'), 'ask'],
    [say('Inputs', 'Наборы'), 'cases'],
    [say('Try', 'Перебор'), 'vary'],
    [say('Only variables', 'Только переменные'), 'watch'],
    [say('Only lines', 'Только строки'), 'lines'],
    [say('Only passes', 'Только итерации'), 'passes'],
  ];
  const update = (): void => {
    fill(
      chips,
      ...named.map(([label, field]) => given(form, field) && chip(label, form.get(field), field)),
      ...slotsIn(form.fields).map(({ name, text }) =>
        chip(say('File', 'Файл'), form.get(name), name, text),
      ),
    );
  };
  form.onChange(update);
  update();
  return chips;
}
