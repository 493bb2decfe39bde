// The teacher's form: a worksheet in many variants, with its key and workings.
import { announce, box, button, chipGroup, foldout } from '../dom';
import type { Request } from '../engine/protocol';
import type { Form } from '../form';
import { Board, afterPause } from '../parts/board';
import {
  allKinds,
  examGroups,
  examTasks,
  examTitle,
  levelAndSyntax,
  newSeed,
  topics,
} from '../parts/kinds';
import { notice } from '../parts/working';
import { type Fields, fieldsWithout } from '../saved';
import {
  GRADE_TAB,
  chooseTest,
  keepTest,
  keyWarning,
  paper,
  paperViews,
  recipeOf,
} from '../teach/tests';
import { say } from '../words';
import { type Opener, type Tab, desk, given, givenAll, hint, lines } from './tab';

const PLAIN_OPTIONS = ['level', 'syntax', 'tasks', 'variants', 'seed', 'per-page'];
const TEXT_OPTIONS = ['title', 'class', 'date', 'own-tasks'];
const MOST_NAMED = 3;

/** The seed is fresh, since anyone who knows it can make the key. */
function usual(): Fields {
  const seed = newSeed();
  return { level: '2', syntax: 'python', variants: '4', seed, 'per-page': '1', show: 'sheet' };
}

/** The flag `topic-base` stands for --topic base, and so on. */
function ticked(fields: Fields, option: string): string[] {
  return Object.keys(fields)
    .filter((name) => name.startsWith(`${option}-`) && fields[name])
    .map((name) => name.slice(option.length + 1));
}

/** Empty if nothing says what the sheet is about. */
function subjects(fields: Fields): string[] {
  const titles = (option: string, known: { name: string; title: string }[]): string[] =>
    ticked(fields, option).map((name) => known.find((one) => one.name === name)?.title ?? name);
  const hasOwn = fields.program?.trim() || fields['own-tasks']?.trim();
  return [
    ...ticked(fields, 'preset').map(examTitle),
    ...titles('topic', topics()),
    ...titles('kind', allKinds()),
    ...(hasOwn ? [say('Own tasks', 'Свои задания')] : []),
  ];
}

function nameOf(fields: Fields): string {
  const title = fields.title?.trim() || subjects(fields).slice(0, MOST_NAMED).join(', ');
  return [title, fields.class?.trim()].filter(Boolean).join(', ');
}

function optionsOf(form: Form): Request['options'] {
  const program = given(form, 'program');
  return {
    topic: ticked(form.fields, 'topic'),
    preset: ticked(form.fields, 'preset'),
    kind: ticked(form.fields, 'kind'),
    ...givenAll(form, [...PLAIN_OPTIONS, ...TEXT_OPTIONS]),
    ...(program && { program, vary: lines(form, 'vary'), ask: lines(form, 'ask') }),
  };
}

/** What must be filled in before there is a sheet. */
function lacking(form: Form): string | undefined {
  if (subjects(form.fields).length === 0)
    return say(
      'Tick exam tasks, topics or kinds of task, and the sheet appears here.',
      'Отметьте номера заданий, темы или виды заданий — и здесь появятся варианты.',
    );
  // Without a seed, the sheet and its key would be drawn apart.
  return given(form, 'seed') ? undefined : say('Type a set number.', 'Введите номер набора.');
}

/** A sheet that leaves the page may be given out, so it is kept as a test. */
async function keep(name: string, options: Request['options']): Promise<void> {
  const recipe = await recipeOf(options);
  if (typeof recipe !== 'string') return;
  await keepTest(name, recipe).catch(() =>
    announce(
      say(
        'The browser cannot keep this test. Download its key, to mark it later.',
        'Браузер не может сохранить работу. Скачайте ответы, чтобы потом её проверить.',
      ),
    ),
  );
}

async function startMarking(form: Form, opener: Opener): Promise<void> {
  const title = nameOf(form.fields);
  const recipe = lacking(form) ? undefined : await recipeOf(optionsOf(form));
  if (typeof recipe !== 'string') {
    announce(say('Make the sheet first', 'Сначала составьте варианты'));
    return;
  }
  await keepTest(title, recipe).then(
    (test) => chooseTest(test, opener),
    () => opener.openNew(GRADE_TAB, { title, recipe }),
  );
}

/** Version 1 kept a class's answers beside the form, which may have changed since they were given. */
function earlierAnswers(form: Form, opener: Opener): HTMLElement {
  const move = async (): Promise<void> => {
    if (!lacking(form)) await keep(nameOf(form.fields), optionsOf(form));
    opener.openNew(GRADE_TAB, { answers: form.get('answers'), scale: form.get('scale') });
  };
  return notice(
    'warning',
    say("A class's answers are kept here. ", 'Здесь сохранены ответы класса. '),
    button(say('Choose their test and mark them', 'Выбрать работу и проверить'), move),
  );
}

function examChoices(form: Form): HTMLElement[] {
  return examGroups((exam) => {
    const numbers = examTasks(exam).map(({ name, number, about }) => {
      const flag = form.flag(`preset-${name}`, String(number));
      flag.title = about;
      flag.querySelector('input')?.setAttribute('aria-label', examTitle(name));
      return flag;
    });
    return [form.flag(`preset-${exam}`, say('One of each', 'По одному из всех')), ...numbers];
  });
}

function topicChoices(form: Form): HTMLElement[] {
  const kindsByTopic = topics().map(({ title, kinds }) =>
    form.section(
      title,
      box('flags kinds', ...kinds.map((kind) => form.flag(`kind-${kind.name}`, kind.title))),
    ),
  );
  return [
    chipGroup(
      say('Topics', 'Темы'),
      ...topics().map(({ name, title }) => form.flag(`topic-${name}`, title)),
    ),
    foldout(
      say('Choose the kinds of task', 'Выбрать виды заданий'),
      ticked(form.fields, 'kind').length > 0,
      box('stack indented', ...kindsByTopic),
    ),
  ];
}

function ownTasks(form: Form): HTMLElement[] {
  return [
    form.section(
      say('Your own tasks', 'Свои задания'),
      form.text(
        'own-tasks',
        say('Each task, with its answer under it', 'Задание, а под ним — ответ'),
        5,
        say('How many bits has a byte?\nAnswer: 8', 'Сколько бит в байте?\nОтвет: 8'),
      ),
    ),
    form.section(
      say('Your own program', 'Своя программа'),
      form.text('program', say('The program', 'Текст программы'), 6),
      form.text(
        'vary',
        say('Ranges, one to a line', 'Диапазоны, по одному в строке'),
        2,
        'n=100..999',
      ),
      form.text(
        'ask',
        say('What to ask, if not the output', 'Что спросить, если не вывод'),
        1,
        's',
      ),
    ),
  ];
}

function layout(form: Form): HTMLElement[] {
  const tasks = form.number('tasks', say('Tasks', 'Заданий'), 1, 40);
  tasks.querySelector('input')?.setAttribute('placeholder', say('auto', 'авто'));
  return [
    box(
      'row',
      tasks,
      form.number('variants', say('Variants', 'Вариантов'), 1, 500),
      form.choice(
        'per-page',
        say('On a page', 'На странице'),
        ['1', '2', '4'].map((count) => [count, count]),
      ),
      form.number('seed', say('Set number', 'Номер набора'), 0, 999_999_999),
    ),
    box(
      'row',
      form.line('title', say('Title', 'Название')),
      form.line('class', say('Class', 'Класс')),
      form.line('date', say('Date', 'Дата')),
    ),
  ];
}

export const sheet: Tab = {
  id: 'sheet',
  title: () => say('Worksheets', 'Варианты'),
  examples: () => [
    {
      title: say('Number systems', 'Системы счисления'),
      fields: { ...usual(), 'topic-base': 'on', 'per-page': '2' },
    },
    { title: say('A mock ОГЭ', 'Пробный ОГЭ'), fields: { ...usual(), 'preset-oge': 'on' } },
    {
      title: say('ЕГЭ 14 and 16', 'ЕГЭ 14 и 16'),
      fields: { ...usual(), 'preset-ege14': 'on', 'preset-ege16': 'on' },
    },
  ],
  blank: usual,
  summary: nameOf,
  link: (fields) => ({ fields: fieldsWithout(fields, ['answers']), warning: keyWarning() }),
  mount(form, lifetime, opener) {
    if (!paperViews().some(([view]) => view === form.get('show'))) form.fields.show = 'sheet';
    const board = new Board(
      lifetime,
      say('Preview', 'Просмотр'),
      form.switch('show', say('What to show', 'Что показать'), paperViews()),
    );
    const refresh = (): void => {
      const [name, options, lack] = [nameOf(form.fields), optionsOf(form), lacking(form)];
      const onExport = (): Promise<void> => keep(name, options);
      if (lack) board.showOther([hint(lack)]);
      else void board.show({ ...paper(form.get('show'), name, options), onExport });
    };
    const refreshSoon = afterPause(refresh);
    form.onChange((name) => (name === 'show' ? refresh() : refreshSoon()));
    refresh();

    const whole = desk(
      board.element,
      box(
        'tools',
        button(say('Other numbers', 'Другие числа'), () => form.set('seed', newSeed())),
        button(say('Mark this test', 'Проверить эту работу'), () => startMarking(form, opener)),
      ),
      given(form, 'answers') && earlierAnswers(form, opener),
      ...examChoices(form),
      ...topicChoices(form),
      ...ownTasks(form),
      levelAndSyntax(form),
      ...layout(form),
    );
    whole.classList.add('teach');
    return whole;
  },
};
