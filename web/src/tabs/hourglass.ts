// The hourglass: play it, get a hint, or watch a solution. The library makes every move.
import { box, button, element, fill } from '../dom';
import { type Request, withOptions } from '../engine/protocol';
import type { Form } from '../form';
import { Activity } from '../parts/activity';
import { answerBox } from '../parts/answer-box';
import { type Facts, readFacts } from '../parts/facts';
import { HiddenSolution } from '../parts/hidden-solution';
import { HourglassPicture } from '../parts/hourglass-picture';
import { diagnosticNotice, notice } from '../parts/working';
import { say } from '../words';
import { type Example, type Tab, desk, hint } from './tab';

const LARGEST_PLAYED = 10;
const LARGEST_HINTED = 3;
const ARROWS = { b: '↖', d: '↗', p: '↙', q: '↘' };

function describe({ state, winnable }: Facts, moves: number): HTMLElement {
  const count = say(`Moves: ${moves}.`, `Ходов: ${moves}.`);
  if (state === 'won') return notice('success', `${say('Solved!', 'Решено!')} ${count}`);
  if (state === 'stuck')
    return notice(
      'failure',
      say('No move is left. Undo a few.', 'Ходов больше нет. Отмените несколько.'),
    );
  if (winnable === 'no')
    return notice(
      'warning',
      say('This position can no longer be won.', 'Из этой позиции выиграть уже нельзя.'),
    );
  return hint(count);
}

class Game {
  readonly element: HTMLElement;
  private readonly picture = new HourglassPicture((move) => this.play(move));
  private readonly status = element('div', { role: 'status' });
  private readonly position: Activity;
  private readonly solver: Activity;
  private readonly moveButtons = Object.entries(ARROWS).map(([move, arrow]) =>
    button(`${arrow} ${move}`, () => this.play(move), { 'data-move': move }),
  );
  private readonly hintButton = button(say('Hint', 'Подсказка'), () => this.showHint());
  private readonly watchButton = button('', () => this.watch(), { class: 'primary' });
  private facts: Facts = {};
  /** The moves that are still to be shown. */
  private watched = '';
  private timer?: ReturnType<typeof setTimeout>;
  /** Keys pressed before the library has answered wait their turn. */
  private shown: Promise<void> = Promise.resolve();

  constructor(
    private readonly form: Form,
    lifetime: AbortSignal,
    private readonly exercise: () => Request,
  ) {
    this.position = new Activity(lifetime);
    this.solver = new Activity(lifetime);
    lifetime.addEventListener('abort', () => clearTimeout(this.timer));
    this.element = element(
      'div',
      {
        class: 'stack game',
        tabindex: 0,
        role: 'group',
        'aria-label': say('The game', 'Игра'),
        keydown: (event: KeyboardEvent) => this.press(event),
      },
      this.picture.element,
      this.status,
      box('tools', ...this.moveButtons),
      box(
        'tools',
        button(say('Undo', 'Отменить'), () => this.takeBack(1)),
        button(say('Restart', 'Сначала'), () => this.takeBack(Infinity)),
        this.hintButton,
        this.watchButton,
      ),
      this.solver.element,
    );
    form.onChange(
      () => {
        this.shown = this.refresh();
      },
      'moves',
      'size',
    );
    form.onChange(() => this.takeBack(Infinity), 'size');
    this.setWatched('');
    this.shown = this.refresh();
  }

  private async refresh(): Promise<void> {
    const size = Number(this.form.get('size'));
    this.element.hidden = !(size >= 1 && size <= LARGEST_PLAYED);
    this.hintButton.hidden = size > LARGEST_HINTED;
    if (this.element.hidden) return;
    const replay = this.form.get('moves');
    const result = await this.position.run({
      command: 'hourglass',
      options: { exercise: String(size), replay, hint: size <= LARGEST_HINTED && !this.watched },
    });
    if (!result) return;
    this.facts = readFacts(result);
    const { position = '', legal = '' } = this.facts;
    this.picture.draw(position, legal.replace('-', ''));
    fill(
      this.status,
      result.failure
        ? diagnosticNotice('failure', result.failure)
        : describe(this.facts, replay.length),
    );
    for (const control of this.moveButtons) {
      control.setAttribute('aria-disabled', String(!legal.includes(control.dataset.move ?? '')));
    }
    if (this.watched) this.timer = setTimeout(() => this.showNext(), 100 + 600 / size);
  }

  private press(event: KeyboardEvent): void {
    // By the key's place, so that a Russian layout works too.
    const move = /^Key([BDPQ])$/.exec(event.code)?.[1]?.toLowerCase();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (move) this.play(move);
    else if (event.key === 'Backspace') this.takeBack(1);
  }

  private async play(move: string): Promise<void> {
    let awaited: Promise<void>;
    do {
      awaited = this.shown;
      await awaited;
    } while (awaited !== this.shown);
    if (!this.facts.legal?.includes(move)) return;
    this.setWatched('');
    this.form.set('moves', this.form.get('moves') + move);
  }

  private takeBack(count: number): void {
    this.solver.stop();
    this.setWatched('');
    this.form.set('moves', this.form.get('moves').slice(0, -count));
  }

  private showHint(): void {
    const { position = '', legal = '', hint: moves = '-' } = this.facts;
    if (moves === '-') return;
    this.picture.draw(position, legal, moves[0]);
    fill(
      this.status,
      hint(
        say(
          `Try ${moves[0]}. Moves to go: ${moves.length}.`,
          `Попробуйте ${moves[0]}. Осталось ходов: ${moves.length}.`,
        ),
      ),
    );
  }

  private async watch(): Promise<void> {
    if (this.watched) {
      this.setWatched('');
      return;
    }
    const solution = (await this.solver.run(this.exercise()))?.output.trim() ?? '';
    if (!solution) return;
    // A paused solution goes on from where it stopped.
    const played = this.form.get('moves');
    const start = solution.startsWith(played) && played !== solution ? played : '';
    this.setWatched(solution.slice(start.length));
    if (start === played) this.showNext();
    else this.form.set('moves', start);
  }

  private showNext(): void {
    const move = this.watched.charAt(0);
    this.setWatched(this.watched.slice(1));
    this.form.set('moves', this.form.get('moves') + move);
  }

  private setWatched(moves: string): void {
    clearTimeout(this.timer);
    this.watched = moves;
    this.watchButton.textContent = moves
      ? say('Pause', 'Пауза')
      : say('Watch a solution', 'Показать ходы');
  }
}

export const hourglass: Tab = {
  id: 'hourglass',
  title: () => say('Hourglass', 'Песочные часы'),
  examples: (): Example[] => [
    { title: say('Size 2', 'Размер 2'), fields: { size: '2' } },
    { title: say('The smallest', 'Самые маленькие'), fields: { size: '1' } },
    { title: say('Size 3', 'Размер 3'), fields: { size: '3' } },
    { title: say('A method for any size', 'Способ для любого размера'), fields: { size: '5' } },
    {
      title: say('Search for a short solution', 'Поиск короткого решения'),
      fields: { size: '4', short: 'on' },
    },
  ],
  mount(form, lifetime) {
    const plain = (): Request => ({
      command: 'hourglass',
      options: { exercise: form.get('size') },
    });
    const asked = (explain = false): Request =>
      withOptions(plain(), { short: form.get('short') !== '', explain });
    const solution = new HiddenSolution(lifetime, (isShown) =>
      isShown ? asked(true) : withOptions(plain(), { replay: '' }),
    );
    form.onChange(() => solution.hide(), 'size');
    form.onChange(() => void solution.refresh(), 'short');
    return desk(
      solution.element,
      undefined,
      box(
        'row',
        form.number('size', say('Size', 'Размер'), 1, 1000),
        form.flag('short', say('Search for a short solution', 'Искать короткое решение')),
      ),
      hint(
        say(
          'Swap the colours: red moves only down, blue only up. Click a piece, or press b, d, p or q.',
          'Поменяйте цвета местами: красные ходят только вниз, синие — только вверх. Нажмите на фишку или на клавишу b, d, p, q.',
        ),
      ),
      new Game(form, lifetime, asked).element,
      answerBox(form, lifetime, 'bqbd…', plain),
    );
  },
};
