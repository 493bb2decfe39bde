// Chess: place the three pieces and see what each attacks.
import { box, button, element, fill } from '../dom';
import { Engine } from '../engine/engine';
import { type Request, withOptions } from '../engine/protocol';
import type { Form } from '../form';
import { answerBox } from '../parts/answer-box';
import { afterPause } from '../parts/board';
import { CellGrid, edgeLabel } from '../parts/cell-grid';
import { type Facts, readFacts } from '../parts/facts';
import { HiddenSolution } from '../parts/hidden-solution';
import { diagnosticNotice, notice } from '../parts/working';
import { say } from '../words';
import { type Example, type Tab, desk, given, givenAll, hint } from './tab';

const PIECES = ['knight', 'rook', 'bishop'] as const;
type Piece = (typeof PIECES)[number];
const GLYPHS = { knight: '♞', rook: '♜', bishop: '♝' };
const LARGEST_SIDE = 26;

function pieceName(piece: Piece): string {
  return {
    knight: say('Knight', 'Конь'),
    rook: say('Rook', 'Ладья'),
    bishop: say('Bishop', 'Слон'),
  }[piece];
}

function side(form: Form, name: string): number {
  const typed = Math.trunc(Number(given(form, name) ?? 8)) || 1;
  return Math.min(Math.max(typed, 1), LARGEST_SIDE);
}

/** Places the chosen piece, or takes one off; the knight always stays on the board. */
function press(form: Form, square: string): void {
  const standing = PIECES.find((piece) => form.get(piece) === square);
  if (standing) {
    if (standing !== 'knight') form.set(standing, '');
    form.set('placing', standing);
    return;
  }
  const chosen = given(form, 'placing') ?? 'knight';
  form.set(chosen, square);
  const missing = PIECES.find((piece) => !form.get(piece));
  form.set('placing', missing && chosen !== 'knight' ? missing : chosen);
}

function squareButton(
  form: Form,
  facts: Facts,
  file: string,
  rank: number,
  dark: boolean,
): HTMLElement {
  const square = file + rank;
  const standing = PIECES.find((piece) => form.get(piece) === square);
  const attackers = PIECES.filter((piece) => facts[piece]?.split(' ').includes(square));
  const attacked =
    attackers.length > 0 &&
    `${say('attacked by', 'под боем')}: ${attackers.map(pieceName).join(', ')}`;
  const content = box(
    '',
    standing && element('span', { class: `chessman ${standing}` }, GLYPHS[standing]),
    box('attacks', ...attackers.map((piece) => element('i', { class: piece }))),
  );
  return button(content, () => press(form, square), {
    class: dark ? 'dark' : 'light',
    'data-square': square,
    'aria-label': [square, standing && pieceName(standing), attacked].filter(Boolean).join(', '),
  });
}

function drawBoard(grid: CellGrid, form: Form, facts: Facts): void {
  const files = [...'abcdefghijklmnopqrstuvwxyz'].slice(0, side(form, 'files'));
  const ranks = Array.from({ length: side(form, 'ranks') }, (_, index) => index + 1).reverse();
  grid.draw([
    ...ranks.map((rank) => [
      edgeLabel(String(rank)),
      ...files.map((file, index) =>
        squareButton(form, facts, file, rank, (index + rank) % 2 === 1),
      ),
    ]),
    ['', ...files].map(edgeLabel),
  ]);
}

function verdictOn(facts: Facts): HTMLElement {
  const faults = Object.entries({
    'rook-attacks-knight': say('The rook does not attack the knight.', 'Ладья не бьёт коня.'),
    'bishop-attacks-knight': say('The bishop does not attack the knight.', 'Слон не бьёт коня.'),
    'rook-spares-bishop': say('The rook attacks the bishop.', 'Ладья бьёт слона.'),
    'bishop-spares-rook': say('The bishop attacks the rook.', 'Слон бьёт ладью.'),
    'knight-spares-rook': say('The knight attacks the rook.', 'Конь бьёт ладью.'),
    'knight-spares-bishop': say('The knight attacks the bishop.', 'Конь бьёт слона.'),
  }).flatMap(([condition, fault]) => (facts[condition] === 'no' ? [fault] : []));
  if (facts.valid === 'yes') return notice('success', say('Solved!', 'Решено!'));
  return notice('failure', faults.join(' '));
}

export const chess: Tab = {
  id: 'chess',
  title: () => say('Chess', 'Шахматы'),
  examples: (): Example[] => [
    {
      title: say('A knight on e5', 'Конь на e5'),
      fields: { knight: 'e5', files: '8', ranks: '8', placing: 'rook' },
    },
    {
      title: say('What is wrong here?', 'Что здесь не так?'),
      fields: { knight: 'a1', rook: 'c1', bishop: 'b2', files: '8', ranks: '8', placing: 'rook' },
    },
    {
      title: say('A small board', 'Маленькая доска'),
      fields: { knight: 'b2', files: '4', ranks: '4', placing: 'rook' },
    },
  ],
  mount(form, lifetime) {
    const verdict = element('div', { class: 'puzzle-verdict', role: 'status' });
    const grid = new CellGrid('chessboard', say('The board', 'Доска'));
    const engine = new Engine(lifetime);
    const plain = (): Request => ({
      command: 'chess',
      options: {
        exercise: form.get('knight'),
        board: `${given(form, 'files') ?? 8}x${given(form, 'ranks') ?? 8}`,
      },
    });
    const placed = (): Request => withOptions(plain(), givenAll(form, ['rook', 'bishop']));
    const solution = new HiddenSolution(lifetime, (explain) => withOptions(plain(), { explain }));
    const refresh = async (): Promise<void> => {
      const isComplete = PIECES.every((piece) => given(form, piece));
      const result = await engine.run(placed());
      if (!result) return;
      const facts = readFacts(result);
      drawBoard(grid, form, facts);
      if (!isComplete) fill(verdict, hint(say('Place both pieces.', 'Поставьте обе фигуры.')));
      else if (result.failure) fill(verdict, diagnosticNotice('failure', result.failure));
      else fill(verdict, verdictOn(facts));
    };
    const placeBoth = (rook = '', bishop = ''): void => {
      form.set('rook', rook);
      form.set('bishop', bishop);
    };
    solution.onToggle = async () => {
      const found = solution.isShown && (await new Engine(lifetime).run(plain()));
      if (found && found.status === 0) placeBoth(...found.output.split('\n'));
    };
    form.onChange(() => solution.hide(), 'knight', 'files', 'ranks');
    form.onChange(refresh, ...PIECES);
    form.onChange(afterPause(refresh), 'files', 'ranks');
    drawBoard(grid, form, {});
    void refresh();

    return desk(
      solution.element,
      undefined,
      hint(
        say(
          'Place a rook and a bishop so that both attack the knight and nothing attacks them.',
          'Поставьте ладью и слона так, чтобы они били коня, а их не бил никто.',
        ),
      ),
      form.switch(
        'placing',
        say('The piece to place', 'Какую фигуру ставить'),
        PIECES.map((piece) => [piece, `${GLYPHS[piece]} ${pieceName(piece)}`]),
      ),
      grid.element,
      verdict,
      box(
        'row',
        form.number('files', say('Files', 'Вертикалей'), 1, LARGEST_SIDE),
        form.number('ranks', say('Ranks', 'Горизонталей'), 1, LARGEST_SIDE),
        button(say('Clear', 'Убрать'), () => placeBoth()),
      ),
      answerBox(form, lifetime, 'd1 b2', plain),
    );
  },
};
