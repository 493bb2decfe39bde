// Portals: paste a map or recolour its portals, and say whether it is free of conflicts.
import { box, button, element, fill } from '../dom';
import { Engine } from '../engine/engine';
import { type Request, WRONG } from '../engine/protocol';
import type { Form } from '../form';
import { CellGrid, edgeLabel } from '../parts/cell-grid';
import { readFacts } from '../parts/facts';
import { HiddenSolution } from '../parts/hidden-solution';
import { openFileButton } from '../parts/open-file';
import { diagnosticNotice, notice } from '../parts/working';
import { say } from '../words';
import { type Example, type Tab, desk, hint } from './tab';

const MOST_EDITED = 14;

/** The rows of a map that is small and tidy enough to edit by clicking. */
function editableRows(form: Form): string[] {
  const [count, ...rows] = form
    .get('map')
    .toLowerCase()
    .trim()
    .split(/\s+/, MOST_EDITED + 1);
  const isTidy =
    Number(count) === rows.length + 1 &&
    rows.length < MOST_EDITED &&
    rows.every((row, index) => /^[rb]+$/.test(row) && row.length === rows.length - index);
  return isTidy ? rows : [];
}

function edit(form: Form, change: (rows: string[]) => string[]): void {
  const rows = editableRows(form);
  const changed = rows.length > 0 ? change(rows) : [];
  if (changed.length > 0) form.set('map', [changed.length + 1, ...changed].join('\n'));
}

function drawMap(grid: CellGrid, form: Form, conflict: number[]): void {
  const rows = editableRows(form);
  const portal = (from: number, to: number): HTMLElement => {
    const place = to - from - 1;
    const gang = rows[from - 1]?.[place];
    if (!gang) return edgeLabel('');
    const recolour = (row: string, index: number): string =>
      index === from - 1
        ? row.slice(0, place) + (gang === 'r' ? 'b' : 'r') + row.slice(place + 1)
        : row;
    const inConflict = conflict.includes(from) && conflict.includes(to);
    return button(gang, () => edit(form, (all) => all.map(recolour)), {
      class: `gang-${gang}${inConflict ? ' conflict' : ''}`,
      'aria-label': `${from} → ${to}: ${gang}${inConflict ? say(', in conflict', ', конфликт') : ''}`,
    });
  };
  const targets = rows.map((_, index) => index + 2);
  const heading = ['', ...targets].map((planet) => edgeLabel(String(planet)));
  const lines = rows.map((_, index) => [
    edgeLabel(`${index + 1} →`),
    ...targets.map((to) => portal(index + 1, to)),
  ]);
  grid.draw(rows.length > 0 ? [heading, ...lines] : []);
}

/** The question is the library's: the answer is yes if there is no conflict. */
function question(form: Form, lifetime: AbortSignal): HTMLElement {
  const engine = new Engine(lifetime);
  const verdict = element('div', { class: 'puzzle-verdict', role: 'status' });
  const check = async (): Promise<void> => {
    engine.stop();
    fill(verdict);
    const options = { topic: 'portals', test: form.get('map'), output: form.get('guess') };
    const result = options.output && (await engine.run({ command: 'check', options }));
    if (!result) return;
    if (!result.failure) fill(verdict, notice('success', say('Right!', 'Верно!')));
    else if (result.status > WRONG) fill(verdict, diagnosticNotice('failure', result.failure));
    else
      fill(verdict, notice('failure', say('Wrong. Look again.', 'Неверно. Посмотрите ещё раз.')));
  };
  form.onChange(() => form.set('guess', ''), 'map');
  form.onChange(check, 'guess');
  void check();
  return box(
    'stack',
    form.switch('guess', say('Your answer', 'Ваш ответ'), [
      ['yes', say('Yes, no conflict', 'Да, конфликта нет')],
      ['no', say('No, there is a conflict', 'Нет, конфликт есть')],
    ]),
    verdict,
  );
}

export const portals: Tab = {
  id: 'portals',
  title: () => say('Portals', 'Порталы'),
  examples: (): Example[] => [
    { title: say('Five planets', 'Пять планет'), fields: { map: '5\nrrrb\nbrr\nbr\nr' } },
    { title: say('Four planets', 'Четыре планеты'), fields: { map: '4\nbbb\nrb\nb' } },
    {
      title: say('Seven planets', 'Семь планет'),
      fields: { map: '7\nrrrrrr\nrrrrr\nrbrr\nrrr\nrr\nr' },
    },
  ],
  mount(form, lifetime, opener) {
    const grid = new CellGrid('portal-map', say('The portals', 'Порталы'));
    const engine = new Engine(lifetime);
    const request = (options = {}): Request => ({
      command: 'portals',
      options: { exercise: form.get('map'), ...options },
    });
    const solution = new HiddenSolution(lifetime, (explain) => request({ explain }));
    const showConflict = async (): Promise<void> => {
      engine.stop();
      drawMap(grid, form, []);
      const result = solution.isShown && (await engine.run(request({ conflict: true })));
      if (result) drawMap(grid, form, readFacts(result).planets?.split(' ').map(Number) ?? []);
    };
    solution.onToggle = showConflict;
    form.onChange(() => {
      solution.hide();
      void showConflict();
    }, 'map');
    drawMap(grid, form, []);

    return desk(
      solution.element,
      openFileButton(say('Open a file', 'Открыть файл'), lifetime, (map) =>
        opener.openNew(this.id, { map }),
      ),
      hint(
        say(
          'A conflict is when one planet can be reached from another both by r portals alone and by b portals alone. Is this map free of conflicts? Click a portal to change its gang.',
          'Конфликт — это когда с одной планеты на другую можно попасть и только по порталам r, и только по порталам b. Верно ли, что на этой карте конфликта нет? Нажмите на портал, чтобы сменить его цвет.',
        ),
      ),
      grid.element,
      question(form, lifetime),
      box(
        'tools',
        button(say('Add a planet', 'Добавить планету'), () =>
          edit(form, (rows) => [...rows, ''].map((row) => `${row}r`)),
        ),
        button(say('Remove a planet', 'Убрать планету'), () =>
          edit(form, (rows) => rows.slice(0, -1).map((row) => row.slice(0, -1))),
        ),
      ),
      form.text(
        'map',
        say(
          'The map: the number of planets, then a row for each',
          'Карта: число планет, затем по строке на планету',
        ),
        6,
      ),
    );
  },
};
