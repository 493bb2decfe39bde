// Every form that the library has, found by exam number or by topic, and filled in by hand.
import { box, button, element, fill, labelled } from '../dom';
import { type FormDescription, description, findForm } from '../engine/description';
import { openForm } from '../forms/opening';
import { formRequest, slotControls } from '../forms/slots';
import { Board } from '../parts/board';
import { examTitle } from '../parts/kinds';
import { say } from '../words';
import { type Opener, type Tab, desk } from './tab';

function formButton(form: FormDescription, opener: Opener): HTMLElement {
  const exams = element('small', {}, form.exams.map(examTitle).join(', '));
  const label = element('span', {}, form.title, ' ', exams);
  return button(label, () => openForm(opener, { form: form.name, slots: [] }), {
    'data-form': form.name,
  });
}

function isExamined({ forms = [] }: { forms?: FormDescription[] }): boolean {
  return forms.some(({ exams }) => exams.length > 0);
}

function catalogue(opener: Opener): HTMLElement {
  const topics = description().commands.filter(({ forms }) => forms);
  topics.sort((one, other) => Number(isExamined(other)) - Number(isExamined(one)));
  const exams = new Set(topics.flatMap(({ forms = [] }) => forms.flatMap((form) => form.exams)));
  const list = box('topics');
  const draw = (exam: string): void => {
    const sections = topics.map(({ name, title, summary, forms = [] }) => {
      const heading = title === name ? summary : title;
      const found = forms.filter((form) => !exam || form.exams.includes(exam));
      const buttons = found.map((form) => formButton(form, opener));
      return (
        found.length > 0 &&
        element('section', { class: 'card' }, element('h2', {}, heading), ...buttons)
      );
    });
    fill(list, ...sections);
  };
  const ordered = [...exams].sort((one, other) =>
    examTitle(one).localeCompare(examTitle(other), 'ru', { numeric: true }),
  );
  const select = element(
    'select',
    { name: 'exam', change: () => draw(select.value) },
    element('option', { value: '' }, say('any', 'любое')),
    ...ordered.map((exam) => element('option', { value: exam }, examTitle(exam))),
  );
  draw('');
  return box('catalogue stack', labelled(say('Exam task', 'Задание экзамена'), select), list);
}

export const forms: Tab = {
  id: 'form',
  title: () => say('All kinds of task', 'Все виды задач'),
  examples: () => [],
  summary: ({ form = '', ...slots }) =>
    [findForm(form)?.form.title, ...Object.values(slots)].join(' '),
  mount(form, lifetime, opener) {
    const found = findForm(form.get('form'));
    if (!found) return catalogue(opener);
    const { topic, form: described } = found;
    const board = new Board(lifetime, say('Working', 'Решение')).leadWithAnswer();
    board.follow(form, () => {
      const request = formRequest(
        form,
        topic.name,
        described,
        topic.options.some(({ name }) => name === 'form'),
      );
      return typeof request === 'string' ? request : { request };
    });
    const heading = element('h3', {}, described.title);
    return desk(board.element, undefined, heading, ...slotControls(form, described, lifetime));
  },
};
