// Draws the Robot's starting field by hand. A field of the form holds it as .fil text.
import { box, button, element, fill, foldout, labelled } from '../dom';
import type { Form } from '../form';
import { ARROW_KEYS } from '../parts/cell-grid';
import { openFileButton } from '../parts/open-file';
import { saveFile } from '../parts/save-file';
import { say } from '../words';
import { Field, LARGEST_SIDE, type Spot, isSide } from './field';
import { drawField } from './field-view';

const NAME = 'field';
/** A press this near a cell's side, as a share of the cell, is on the wall. */
const WALL_REACH = 0.22;

const ROBOT_WORDS =
  /использовать\s+Робот|(?:^|;)[\s.]*(?:вверх|вниз|влево|вправо|закрасить)[ \t]*(?:[;|]|$)/m;

function usesRobot(form: Form): boolean {
  return ROBOT_WORDS.test(form.get('program'));
}

/** The input `field` of a request. A field that is left from another program is not sent. */
export function fieldInput(form: Form): { name: string; content: string } | undefined {
  const content = form.get(NAME);
  return content && usesRobot(form) ? { name: 'field.fil', content } : undefined;
}

export class FieldEditor {
  readonly element: HTMLElement;
  private readonly surface = element('div', {
    class: 'world field-surface',
    name: NAME,
    tabindex: 0,
    role: 'application',
    'aria-label': say('The Robot’s field', 'Поле Робота'),
    pointerdown: (event: PointerEvent) => this.grab(event),
    pointermove: (event: PointerEvent) => this.drag(event),
    pointerup: (event: PointerEvent) => this.release(event),
    pointercancel: () => {
      this.hold = undefined;
    },
    keydown: (event: KeyboardEvent) => this.press(event),
  });
  private readonly width = this.sizeInput();
  private readonly height = this.sizeInput();
  private hold?: 'cell' | 'robot' | 'moved robot';

  constructor(
    private readonly form: Form,
    lifetime: AbortSignal,
  ) {
    this.element = foldout(
      say('The Robot’s starting field', 'Стартовая обстановка Робота'),
      true,
      this.surface,
      element(
        'p',
        { class: 'field-help' },
        say(
          'Press a cell to paint it, or its side for a wall, and drag the Robot. With a keyboard: arrows move the Robot, Space paints, Shift and an arrow make a wall.',
          'Нажмите на клетку, чтобы закрасить её, или на её сторону, чтобы поставить стену. Робота можно перетащить. С клавиатуры: стрелки двигают Робота, пробел закрашивает, Shift со стрелкой ставит стену.',
        ),
      ),
      box(
        'row',
        labelled(say('Columns', 'Столбцов'), this.width),
        labelled(say('Rows', 'Строк'), this.height),
      ),
      box(
        'tools',
        openFileButton(say('Open a field', 'Открыть обстановку'), lifetime, (text) =>
          form.set(NAME, text),
        ),
        button(say('Save the field', 'Сохранить обстановку'), () => this.save()),
        button(say('Clear the field', 'Очистить поле'), () => this.clear()),
      ),
    );
    form.onChange(() => this.draw(), NAME, 'program');
    this.draw();
  }

  private sizeInput(): HTMLInputElement {
    const change = (): void => {
      const [width, height] = [this.width.valueAsNumber, this.height.valueAsNumber];
      if (isSide(width) && isSide(height)) this.edit((field) => field.resize(width, height));
      this.draw();
    };
    return element('input', { type: 'number', min: 1, max: LARGEST_SIDE, change });
  }

  /** Nothing while the text is broken, so that no edit can replace what was opened. */
  private field(): Field | undefined {
    const text = this.form.get(NAME);
    return text ? Field.read(text) : new Field();
  }

  private edit(change: (field: Field) => void): void {
    const field = this.field();
    if (!field) return;
    change(field);
    this.form.set(NAME, field.write());
  }

  private save(): void {
    saveFile('field.fil', new Blob([this.form.get(NAME) || new Field().write()]));
  }

  private clear(): void {
    const field = this.field();
    this.form.set(NAME, new Field(field?.width, field?.height).write());
  }

  private draw(): void {
    this.element.hidden = !usesRobot(this.form);
    if (this.element.hidden) return;
    const field = this.field();
    const broken = say('This file is not a field.', 'В этом файле не обстановка Робота.');
    fill(this.surface, field ? drawField(field) : broken);
    this.width.value = String(field?.width ?? '');
    this.height.value = String(field?.height ?? '');
  }

  /** In cells. */
  private pointOf({ clientX, clientY }: PointerEvent): DOMPoint {
    const toScreen = this.surface.querySelector('svg')?.getScreenCTM();
    return new DOMPoint(clientX, clientY).matrixTransform(toScreen?.inverse());
  }

  private spotOf(event: PointerEvent): Spot {
    const { x, y } = this.pointOf(event);
    return [Math.floor(x), Math.floor(y)];
  }

  private grab(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.hold = String(this.spotOf(event)) === String(this.field()?.robot) ? 'robot' : 'cell';
    this.surface.setPointerCapture(event.pointerId);
  }

  private drag(event: PointerEvent): void {
    if (!this.hold || this.hold === 'cell') return;
    const spot = this.spotOf(event);
    const field = this.field();
    if (!field?.holds(spot) || String(spot) === String(field.robot)) return;
    this.hold = 'moved robot';
    this.edit((edited) => {
      edited.robot = spot;
    });
  }

  private release(event: PointerEvent): void {
    const isPress = this.hold === 'cell' || this.hold === 'robot';
    const spot = this.spotOf(event);
    this.hold = undefined;
    if (!isPress || !this.field()?.holds(spot)) return;
    const point = this.pointOf(event);
    const [dx, dy] = [point.x - spot[0] - 0.5, point.y - spot[1] - 0.5];
    const way: Spot = Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)];
    const isOnWall = Math.max(Math.abs(dx), Math.abs(dy)) > 0.5 - WALL_REACH;
    this.edit((field) => (isOnWall ? field.toggleWall(spot, way) : field.togglePaint(spot)));
  }

  private press(event: KeyboardEvent): void {
    const way = ARROW_KEYS[event.key];
    if (!way && event.key !== ' ') return;
    event.preventDefault();
    this.edit((field) => {
      const [x, y] = field.robot;
      if (!way) field.togglePaint(field.robot);
      else if (event.shiftKey) field.toggleWall(field.robot, way);
      else if (field.holds([x + way[0], y + way[1]])) field.robot = [x + way[0], y + way[1]];
    });
  }
}
