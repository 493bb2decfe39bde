// Draws a graph by hand: a click on free space adds a town, and clicks on two towns join or part
// them. The field holds the roads, as 'A>B, A-C 3'.
import { box, element, fill, flagged, labelled } from '../dom';
import type { Form } from '../form';
import { shape } from '../shapes';
import { hint } from '../tabs/tab';
import { say } from '../words';

interface Road {
  from: string;
  to: string;
  isOneWay: boolean;
  length: string;
}

type Place = [x: number, y: number];

const [WIDTH, HEIGHT, RADIUS] = [400, 240, 15];

/** Nothing if the text is in a notation that this editor would not write back whole. */
function parse(text: string): Road[] | undefined {
  const roads: Road[] = [];
  for (const item of text.split(/[,;]\s+|\n/).filter((piece) => piece.trim())) {
    const match = /^\s*([\p{L}\d]+)\s*(->|[>→–-])\s*([\p{L}\d]+)(?:\s+([\d.,]+))?\s*$/u.exec(item);
    if (!match) return undefined;
    const [, from = '', sign = '', to = '', length = ''] = match;
    roads.push({ from, to, isOneWay: /[>→]/.test(sign), length });
  }
  return roads;
}

function spell(roads: Road[]): string {
  return roads
    .map(({ from, to, isOneWay, length }) => `${from}${isOneWay ? '>' : '-'}${to} ${length}`.trim())
    .join(', ');
}

function drawRoad({ isOneWay, length }: Road, [x1, y1]: Place, [x2, y2]: Place): SVGElement {
  const size = Math.hypot(x2 - x1, y2 - y1) - RADIUS;
  const turn = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  const head = isOneWay ? `m-10,-5l10,5l-10,5` : '';
  return shape(
    'g',
    { class: 'road' },
    shape('path', {
      d: `M0,0H${size}${head}`,
      transform: `translate(${x1},${y1}) rotate(${turn})`,
    }),
    shape('text', { x: (x1 + x2) / 2, y: (y1 + y2) / 2 }, length),
  );
}

class GraphEditor {
  readonly element: HTMLElement;
  private readonly picture = shape('svg', {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    'aria-hidden': 'true',
  });
  private readonly oneWay = element('input', { type: 'checkbox', checked: true });
  private readonly length = element('input', { type: 'text', inputmode: 'decimal' });
  private readonly places = new Map<string, Place>();
  private chosen?: string;

  constructor(
    private readonly form: Form,
    private readonly name: string,
  ) {
    this.element = box(
      'graph-editor stack',
      this.picture,
      box(
        'row',
        flagged(say('With an arrow', 'Со стрелкой'), this.oneWay),
        labelled(say('Length', 'Длина'), this.length),
      ),
      hint(
        say(
          'Click free space to add a town. Click two towns to join them, or to part them.',
          'Щёлкните по свободному месту — появится пункт. Щёлкните по двум пунктам, чтобы провести или стереть дорогу.',
        ),
      ),
    );
    this.oneWay.checked = !form.get(name).includes('-');
    this.picture.addEventListener('click', (event) => this.click(event));
    form.onChange(() => this.draw(), name);
    this.draw();
  }

  private click({ clientX, clientY }: MouseEvent): void {
    const { left, top, width } = this.picture.getBoundingClientRect();
    const [x, y] = [((clientX - left) * WIDTH) / width, ((clientY - top) * WIDTH) / width];
    const [town] =
      [...this.places].find(([, at]) => Math.hypot(at[0] - x, at[1] - y) < 1.5 * RADIUS) ?? [];
    const from = this.chosen;
    this.chosen = from ? undefined : town;
    if (!town && !from) this.addTown([x, y]);
    if (town && from && town !== from) this.toggle(from, town);
    this.draw();
  }

  private addTown(place: Place): void {
    const isLatin = /[A-Z]/.test([...this.places.keys()].join('') || say('A', 'А'));
    const letters = isLatin ? 'ABCDEFGHIJKLMNOPQRSTUVWXYZ' : 'АБВГДЕЖЗИКЛМНОПРСТУФХ';
    const free = [...letters].find((letter) => !this.places.has(letter));
    if (free) this.places.set(free, place);
  }

  private toggle(from: string, to: string): void {
    const roads = parse(this.form.get(this.name)) ?? [];
    const others = roads.filter(
      (road) => ![road.from, road.to].every((end) => end === from || end === to),
    );
    if (others.length === roads.length)
      others.push({ from, to, isOneWay: this.oneWay.checked, length: this.length.value.trim() });
    this.form.set(this.name, spell(others));
  }

  /** Towns that were typed, and not drawn, stand on an ellipse. */
  private placeTowns(roads: Road[]): void {
    const towns = [...new Set(roads.flatMap(({ from, to }) => [from, to]))].sort();
    if (towns.every((town) => this.places.has(town))) return;
    this.places.clear();
    towns.forEach((town, index) => {
      const angle = (2 * Math.PI * index) / towns.length;
      this.places.set(town, [
        WIDTH / 2 - (WIDTH / 2 - 2 * RADIUS) * Math.cos(angle),
        HEIGHT / 2 - (HEIGHT / 2 - 2 * RADIUS) * Math.sin(angle),
      ]);
    });
  }

  private draw(): void {
    const roads = parse(this.form.get(this.name));
    this.element.hidden = !roads;
    if (!roads) return;
    this.placeTowns(roads);
    const at = (town: string): Place => this.places.get(town) ?? [0, 0];
    const towns = [...this.places].map(([town, [x, y]]) =>
      shape(
        'g',
        { class: town === this.chosen ? 'town chosen' : 'town' },
        shape('circle', { cx: x, cy: y, r: RADIUS }),
        shape('text', { x, y }, town),
      ),
    );
    fill(
      this.picture,
      ...roads.map((road) => drawRoad(road, at(road.from), at(road.to))),
      ...towns,
    );
  }
}

export function graphEditor(form: Form, name: string): HTMLElement {
  return new GraphEditor(form, name).element;
}
