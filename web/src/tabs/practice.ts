// Practice: a task of an exam's number or of one kind, marked, with hints one at a time.
import { type Child, box, button, element, fill, labelled } from '../dom';
import { Engine } from '../engine/engine';
import { type Request, WRONG, withOptions } from '../engine/protocol';
import type { Form } from '../form';
import { Board } from '../parts/board';
import {
  EXAMS,
  type Kind,
  allKinds,
  examGroups,
  examTasks,
  examTitle,
  levelAndSyntax,
  newSeed,
  topics,
} from '../parts/kinds';
import { adopt, showResult } from '../parts/working';
import { fieldsWithout } from '../saved';
import { Progress } from '../teach/progress';
import { say } from '../words';
import { type Tab, card, givenAll, hint } from './tab';

const TASK_FIELDS = ['kind', 'level', 'syntax', 'seed'];

interface Task {
  /** How `mark` and `hint` know it. */
  options: Request['options'];
  hintsShown: number;
  /** Known once one is asked for. The last holds the answer. */
  hintCount?: number;
}

type Choose = (exam: string, kinds: Kind[]) => void;

function kindNamed(name = ''): Kind | undefined {
  return allKinds().find((kind) => kind.name === name);
}

function titleOf(kind?: Kind): string {
  return [kind?.exam && examTitle(kind.exam), kind?.title].filter(Boolean).join('. ');
}

/** A sheet of one task, less its heading, the line for a name, the number and the answer's line. */
function statementOf(sheet: string): HTMLElement {
  const statement = box(
    'working',
    ...[...adopt(sheet).querySelectorAll('section > *')].slice(2, -1),
  );
  const opening = statement.querySelector('p')?.firstChild;
  if (opening instanceof Text) opening.data = opening.data.replace(/^1\. /, '');
  return statement;
}

class Exercise {
  readonly element: HTMLElement;
  private readonly board: Board;
  private readonly marker: Engine;
  private readonly hinter: Engine;
  private readonly verdict = element('div', { class: 'verdict', role: 'status' });
  private readonly hints = element('div', { class: 'hints', 'aria-live': 'polite' });
  private readonly hintButton = button('', () => this.giveHint());
  private task?: Task;

  constructor(
    private readonly form: Form,
    lifetime: AbortSignal,
    private readonly progress: Progress,
    next: () => void,
  ) {
    this.board = new Board(lifetime, say('Task', 'Условие'));
    this.marker = new Engine(lifetime);
    this.hinter = new Engine(lifetime);
    const label = say(
      'Your answer, or your working line by line',
      'Ваш ответ или решение по строкам',
    );
    this.element = this.board.element;
    this.element.append(
      box(
        'stack',
        form.text('work', label, 3),
        box(
          'tools',
          button(say('Check', 'Проверить'), () => this.check(), { class: 'primary' }),
          this.hintButton,
          button(say('Next task', 'Следующее задание'), next),
        ),
      ),
      this.verdict,
      this.hints,
    );
    form.onChange(() => fill(this.verdict).removeAttribute('data-status'), 'work', ...TASK_FIELDS);
    form.onChange(() => form.set('work', ''), ...TASK_FIELDS);
    form.onChange(() => void this.pose(), ...TASK_FIELDS);
    void this.pose();
  }

  private async pose(): Promise<void> {
    this.task = undefined;
    fill(this.hints);
    this.labelHintButton();
    const kind = kindNamed(this.form.get('kind'));
    const request = { command: 'sheet', options: givenAll(this.form, TASK_FIELDS) };
    const result = await this.board.run({
      ...withOptions(request, { format: 'html' }),
      outputs: ['key'],
    });
    if (!result) return;
    if (result.failure) return this.board.showOther(showResult(result));
    this.task = { options: { topic: kind?.topic, test: result.outputs.key }, hintsShown: 0 };
    this.board.showOther([element('h3', {}, titleOf(kind)), statementOf(result.output)], {
      request,
    });
  }

  private labelHintButton(): void {
    const { hintsShown = 0, hintCount = Infinity } = this.task ?? {};
    let label = hintsShown > 0 ? say('Next hint', 'Ещё подсказка') : say('Hint', 'Подсказка');
    if (hintsShown + 1 >= hintCount) label = say('Show the answer', 'Показать ответ');
    this.hintButton.textContent = label;
    this.hintButton.disabled = hintsShown >= hintCount;
  }

  private async giveHint(): Promise<void> {
    const { task } = this;
    if (!task) return;
    const step = task.hintsShown + 1;
    const request = (format: string): Request => ({
      command: 'hint',
      options: { ...task.options, nth: String(step), format },
    });
    if (!task.hintCount) {
      const counted = await this.hinter.run(request('json'));
      if (!counted) return;
      if (counted.status === 0) task.hintCount = JSON.parse(counted.output).hints;
    }
    const result = await this.hinter.run(request('html'));
    if (!result || task !== this.task) return;
    if (result.failure) return void this.hints.append(box('', ...showResult(result)));
    task.hintsShown = step;
    const title = say(
      `Hint ${step} of ${task.hintCount}`,
      `Подсказка ${step} из ${task.hintCount}`,
    );
    this.hints.append(box('', hint(title), adopt(result.output)));
    this.labelHintButton();
    this.progress.record(step === task.hintCount ? 'last hint' : 'hint');
  }

  private async check(): Promise<void> {
    const { task } = this;
    const work = this.form.get('work');
    const options = { ...task?.options, work, format: 'html' };
    const result = task && (await this.marker.run({ command: 'mark', options }));
    if (!result || task !== this.task || work !== this.form.get('work')) return;
    const isWrong = result.status === WRONG;
    // A wrong work's report says all that its message would.
    fill(this.verdict, ...showResult(isWrong ? { ...result, failure: undefined } : result));
    const conclusion = this.verdict.querySelector('.answer');
    if (result.status === 0) conclusion?.replaceChildren(say('Right!', 'Верно!'));
    else if (conclusion?.previousElementSibling) conclusion.remove();
    this.verdict.dataset.status = String(result.status);
    if (result.status <= WRONG) this.progress.record(isWrong ? 'slip' : 'right answer');
  }
}

/** `exam` is the number that is being practised, or empty if it is one kind. */
function setTask(form: Form, exam: string, kinds: Kind[]): void {
  const kind = kinds[Math.floor(Math.random() * kinds.length)];
  form.set('exam', exam);
  if (kind) form.set('kind', kind.name);
  form.set('seed', newSeed());
}

function examButtons(form: Form, progress: Progress, choose: Choose): Child[] {
  const current = kindNamed(form.get('kind'))?.exam;
  return examGroups((exam, title) =>
    examTasks(exam).map(({ name, number, kinds, about }) => {
      const { tried, solved, isWeak } = progress.tally(kinds);
      const label = element(
        'span',
        {},
        element('span', { class: 'unseen' }, `${title} `),
        `${number} `,
        tried > 0 && element('small', {}, `${solved}/${tried}`),
      );
      return button(label, () => choose(name, kinds), {
        id: `exam-${name}`,
        class: tried > 0 && (isWeak ? 'weak' : 'strong'),
        title: about,
        'aria-pressed': String(name === current),
      });
    }),
  );
}

function summary(progress: Progress, choose: Choose): Child[] {
  const { tried, solved } = progress.tally(allKinds());
  const groups = [
    ...Object.keys(EXAMS).flatMap(examTasks),
    ...allKinds().flatMap((kind) => (kind.exam ? [] : [{ name: '', kinds: [kind] }])),
  ];
  const weak = groups
    .filter(({ kinds }) => progress.tally(kinds).isWeak)
    .map(({ name, kinds }) =>
      button(examTitle(name) || kinds[0]?.title, () => choose(name, kinds)),
    );
  return [
    element(
      'p',
      { class: 'score' },
      say(`Solved: ${solved} of ${tried}`, `Решено: ${solved} из ${tried}`),
    ),
    weak.length > 0 && box('tools weak-list', say('Worth repeating:', 'Стоит повторить:'), ...weak),
  ];
}

function kindChoice(form: Form, choose: Choose): HTMLElement {
  const groups = topics().map(({ title, kinds }) =>
    element(
      'optgroup',
      { label: title },
      ...kinds.map((kind) => element('option', { value: kind.name }, kind.title)),
    ),
  );
  const select = element('select', { name: 'kind' }, ...groups);
  select.addEventListener('change', () =>
    choose(
      '',
      allKinds().filter(({ name }) => name === select.value),
    ),
  );
  const update = (): void => {
    select.value = form.get('kind');
  };
  form.onChange(update, 'kind');
  update();
  return labelled(say('Or one kind of task', 'Или один вид заданий'), select);
}

export const practice: Tab = {
  id: 'practice',
  title: () => say('Practice', 'Тренировка'),
  examples: () => [],
  blank: () => ({
    exam: 'oge10',
    kind: 'to-decimal',
    level: '2',
    syntax: 'python',
    seed: newSeed(),
  }),
  summary: ({ kind, work = '' }) => `${titleOf(kindNamed(kind))} ${work}`,
  link: (fields) => ({ fields: fieldsWithout(fields, ['results']) }),
  mount(form, lifetime) {
    const progress = new Progress(form);
    const choose: Choose = (exam, kinds) => {
      setTask(form, exam, kinds);
      exercise.element.scrollIntoView({ block: 'nearest' });
    };
    const exercise = new Exercise(form, lifetime, progress, () => {
      const exam = form.get('exam');
      choose(
        exam,
        allKinds().filter((kind) => kind.exam === exam),
      );
    });
    const counts = box('stack');
    const drawCounts = (): void => {
      const focused = counts.contains(document.activeElement) ? document.activeElement?.id : '';
      fill(counts, ...examButtons(form, progress, choose), ...summary(progress, choose));
      if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    };
    form.onChange(drawCounts, 'kind', 'results');
    drawCounts();
    void progress.load(this.id).then(drawCounts);
    return box(
      'desk teach practice',
      exercise.element,
      card(
        say('What to practise', 'Что тренировать'),
        undefined,
        counts,
        kindChoice(form, choose),
        levelAndSyntax(form),
      ),
    );
  },
};
