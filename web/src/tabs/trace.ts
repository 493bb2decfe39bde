// Run: a program in the editor with its console, and its run step by step or in one of the views.
import { box, button, element } from '../dom';
import { Editor } from '../editor/editor';
import { SYNTAXES, SYNTAX_CHOICES } from '../editor/languages';
import { Engine } from '../engine/engine';
import { type Result, WAITING } from '../engine/protocol';
import type { Form } from '../form';
import { Board, afterPause } from '../parts/board';
import { documentFormats } from '../parts/exports';
import { onRemedy } from '../parts/remedies';
import { showResult } from '../parts/working';
import { Console, TYPED, TYPING_ENDED } from '../player/console';
import { Player } from '../player/player';
import { Run, type Runner, isInReach } from '../player/run';
import { type Fields, fieldsWithout } from '../saved';
import { say } from '../words';
import { FieldEditor } from '../world/field-editor';
import { type Opener, type Tab, given, hint } from './tab';
import { traceExamples } from './trace-examples';
import { Files, PROGRAM_NAME, slotsIn } from './trace-files';
import {
  documentRequest,
  extrasChips,
  isQuestion,
  questionControls,
  runRequest,
  viewControls,
} from './trace-form';

const PLAYER_FIELDS = ['stages', 'guessing'];
const LONGEST_LINKED_FILE = 10_000;

/** An example's question and input go when its program does. What the user wrote stays. */
function shedExample(form: Form): void {
  const example = traceExamples().find(({ fields }) => fields.program === form.get('program'));
  const { program = '', ...extras } = example?.fields ?? {};
  const lines = program.match(/\S.*\S/g) ?? [];
  form.onChange(() => {
    const kept = lines.filter((line) => form.get('program').includes(line));
    if (kept.length >= lines.length / 3) return;
    for (const [name, value] of Object.entries(extras))
      if (name !== 'view' && form.get(name) === value) form.set(name, '');
  }, 'program');
}

function projectorButton(lifetime: AbortSignal): HTMLElement {
  const { classList } = document.documentElement;
  const turn = (isOn: boolean): void => {
    classList.toggle('projector', isOn);
    toggle.setAttribute('aria-pressed', String(isOn));
    toggle.textContent = isOn ? say('Usual size', 'Обычный вид') : say('Projector', 'Проектор');
    if (isOn) scrollTo(0, 0);
  };
  const toggle = button('', () => turn(!classList.contains('projector')), {
    class: 'projector-button',
  });
  lifetime.addEventListener('abort', () => classList.remove('projector'));
  turn(false);
  return toggle;
}

class Tracer {
  readonly element: HTMLElement;
  private readonly editor: Editor;
  private readonly board: Board;
  private readonly console: Console;
  private readonly player: Player;
  private readonly detector: Engine;
  /** Counts the ticks of a long run, unseen. */
  private readonly surveyor: Engine;
  private readonly syntaxes: HTMLElement;
  /** Counts the edits and the runs, so that an overtaken run can tell. */
  private edition = 0;
  private isDue = true;

  constructor(
    private readonly form: Form,
    lifetime: AbortSignal,
    opener: Opener,
  ) {
    const files = new Files(form, lifetime, opener);
    this.editor = new Editor(form, 'program', lifetime);
    this.board = new Board(lifetime, say('The run', 'Выполнение'), viewControls(form));
    this.board.onResult = (result) => this.mark(result);
    this.console = new Console(form, lifetime);
    this.player = new Player(form, this.editor, this.console, lifetime);
    this.detector = new Engine(lifetime);
    this.surveyor = new Engine(lifetime);
    this.syntaxes = form.choice('syntax', say('Language', 'Язык'), [['', ''], ...SYNTAX_CHOICES]);
    const refreshSoon = afterPause(() => this.refresh());
    shedExample(form);
    form.onChange((name) => {
      if (PLAYER_FIELDS.includes(name)) return;
      this.outdate();
      if (name === TYPED || name === TYPING_ENDED) queueMicrotask(() => void this.refresh());
      else refreshSoon();
    });
    this.element = this.layOut(files, lifetime);
    this.element.addEventListener('keydown', (event) => this.press(event), true);
    onRemedy(this.element, ({ name }) => {
      if (name === 'file') files.choose();
      return name === 'file';
    });
    document.documentElement.classList.add('running');
    lifetime.addEventListener('abort', () => document.documentElement.classList.remove('running'));
    files.acceptDrops(this.element, lifetime);
    void this.refresh();
  }

  private layOut(files: Files, lifetime: AbortSignal): HTMLElement {
    const { form } = this;
    const program = element(
      'section',
      { class: 'card', 'aria-label': say('The program', 'Программа') },
      element('h2', { class: 'unseen' }, say('The program', 'Программа')),
      box(
        'run-tools',
        button(say('Run', 'Запустить'), () => this.run(), {
          class: 'primary',
          title: 'Ctrl+Enter',
        }),
        this.syntaxes,
        files.button,
        projectorButton(lifetime),
      ),
      this.editor.element,
      extrasChips(form),
      this.console.element,
    );
    const input = form.section(
      say('Input given beforehand', 'Входные данные заранее'),
      form.text('input', say('All that the program reads', 'Всё, что прочитает программа'), 3),
    );
    const extras = element(
      'section',
      { class: 'card extras', 'aria-label': say('Data and questions', 'Данные и вопросы') },
      box(
        'stack',
        new FieldEditor(form, lifetime).element,
        input,
        files.section,
        ...questionControls(form),
      ),
    );
    return box('run', box('desk', program, this.board.element), extras);
  }

  private press(event: KeyboardEvent): void {
    const isControlEnter = event.key === 'Enter' && (event.ctrlKey || event.metaKey);
    if (event.key !== 'F9' && !isControlEnter) return;
    event.preventDefault();
    event.stopPropagation();
    this.run();
  }

  private run(): void {
    this.outdate();
    this.player.expectEnd();
    this.console.restart();
    void this.refresh();
  }

  private outdate(): void {
    this.edition++;
    this.isDue = true;
    this.player.rest();
  }

  private async highlight(): Promise<void> {
    const detected = await this.detector.detect({
      name: PROGRAM_NAME,
      content: this.editor.text(),
    });
    if (detected === undefined) return;
    const title = SYNTAXES.find(({ name }) => name === detected)?.title;
    const automatic = say('Automatic', 'Автоматически');
    this.syntaxes
      .querySelector('option')
      ?.replaceChildren(title ? `${title} (${say('auto', 'авто')})` : automatic);
    this.editor.setSyntax(given(this.form, 'syntax') ?? detected);
  }

  private async refresh(): Promise<void> {
    const { form, board, edition } = this;
    if (!this.isDue) return;
    this.isDue = false;
    const isWanted = (): boolean => edition === this.edition;
    const run = new Run(runRequest(form));
    const isTable = form.get('view') === 'table' || isQuestion(form);
    void this.highlight();
    this.console.activity.stop();
    this.surveyor.stop();
    this.element.classList.toggle('stepping', !given(form, 'view') && !isQuestion(form));
    this.console.element.hidden = isQuestion(form);
    if (!given(form, 'program')) {
      this.editor.mark([], []);
      this.console.show('', false);
      board.showOther([hint(invitation())]);
    } else if (given(form, 'view') || isQuestion(form)) {
      void board.show({ request: documentRequest(form), formats: documentFormats(isTable) });
      const outcome = !isQuestion(form) && (await run.outcome(this.ahead));
      if (outcome && isWanted()) this.console.show(outcome.output, outcome.status === WAITING);
    } else {
      await this.stepThrough(run, isWanted);
    }
  }

  private readonly ahead: Runner = (request) => this.console.activity.run(request);

  /** The first stretch is shown at once. A long run is made to its end meanwhile, then measured. */
  private async stepThrough(run: Run, isWanted: () => boolean): Promise<void> {
    const { board, player } = this;
    const ending = run.outcome(this.ahead);
    const first = await run.stretch(0, (...task) => board.run(...task));
    if (!isWanted()) return;
    if (!first || first.isLast) this.console.activity.stop();
    if (!first) return;
    const { result, steps } = first;
    const canStep = steps.length > 0 || result.status === WAITING;
    this.mark(result);
    board.showOther(canStep ? [player.element] : showResult(result), {
      request: documentRequest(this.form),
    });
    if (canStep) player.load(run, first);
    else this.console.show('', false);
    const outcome = !first.isLast && (await ending);
    if (!outcome || !isWanted()) return;
    this.mark(outcome);
    player.conclude(outcome);
    if (!isInReach(outcome) || player.isGoingToEnd) return;
    await run.measure((request) => this.surveyor.run(request));
    if (isWanted()) player.draw();
  }

  private mark({ status, failure, warnings }: Result): void {
    const inProgram = ({ file }: { file: string }): boolean => file === PROGRAM_NAME;
    const failures = failure && status !== WAITING ? [failure] : [];
    this.editor.mark(failures.filter(inProgram), warnings.filter(inProgram));
  }
}

function invitation(): string {
  return say(
    'Type or paste a program in Python, Pascal, C, C++ or КуМир, drop its file here, or pick an example.',
    'Наберите или вставьте программу на Python, Паскале, C, C++ или КуМире, перетащите сюда её файл или выберите пример.',
  );
}

function link(all: Fields): { fields: Fields; warning?: string } {
  const long = slotsIn(all).filter(({ text }) => (all[text]?.length ?? 0) > LONGEST_LINKED_FILE);
  const left = long.flatMap(({ name, text }) => [name, text]);
  const fields = fieldsWithout(all, left);
  const names = long.map(({ name }) => all[name]).join(', ');
  const warning = say(`It leaves out ${names}: too long`, `В неё не поместились: ${names}`);
  return { fields, warning: names ? warning : undefined };
}

export const trace: Tab = {
  id: 'trace',
  title: () => say('Trace', 'Трассировка'),
  examples: traceExamples,
  blank: () => ({ program: '' }),
  summary: ({ program = '' }) => program,
  link,
  mount: (form, lifetime, opener) => new Tracer(form, lifetime, opener).element,
};
