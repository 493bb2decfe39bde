// A puzzle's working, which stays hidden until it is asked for.
import { box, button } from '../dom';
import { type Request, WRONG } from '../engine/protocol';
import { hint } from '../tabs/tab';
import { say } from '../words';
import { Board } from './board';
import { showResult } from './working';

export class HiddenSolution {
  readonly element: HTMLElement;
  isShown = false;
  onToggle?: () => void;
  private readonly board: Board;
  private readonly toggle = button('', () => {
    this.isShown = !this.isShown;
    void this.refresh();
    this.onToggle?.();
  });

  /** `request` gives the working, or else something quick that fails if the puzzle is ill-formed. */
  constructor(
    lifetime: AbortSignal,
    private readonly request: (isShown: boolean) => Request,
  ) {
    this.board = new Board(lifetime, say('Working', 'Решение'), box('tools reveal', this.toggle));
    this.element = this.board.element;
    void this.refresh();
  }

  /** For a new puzzle. */
  hide(): void {
    this.isShown = false;
    void this.refresh();
  }

  async refresh(): Promise<void> {
    this.element.classList.toggle('concealed', !this.isShown);
    this.toggle.textContent = this.isShown
      ? say('Hide the solution', 'Скрыть решение')
      : say('Show the solution', 'Показать решение');
    const request = this.request(this.isShown);
    if (this.isShown) return this.board.show({ request });
    const result = await this.board.run(request);
    if (!result) return;
    // Exit code 1 says that there is no solution, which is for the pupil to find.
    if (result.status > WRONG) this.board.showOther(showResult({ ...result, output: '' }));
    else this.board.showOther([hint(say('Try it yourself first.', 'Сначала попробуйте сами.'))]);
  }
}
