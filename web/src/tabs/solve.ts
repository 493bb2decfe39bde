// The paste box: any exercise, as it was copied.
import homework from '../../../examples/homework.txt';
import recurrence from '../../../examples/recurrence.txt';
import { box, button } from '../dom';
import { findForm } from '../engine/description';
import { Engine } from '../engine/engine';
import { type FilledForm, openForm } from '../forms/opening';
import { Board } from '../parts/board';
import { openFileButton } from '../parts/open-file';
import { keepPastedLayout } from '../parts/pasted-html';
import { onRemedy } from '../parts/remedies';
import { say } from '../words';
import { type Example, type Opener, type Tab, desk, hint } from './tab';

const PAIRS = `s = int(input())
t = int(input())
if s > 8 or t < 3:
    print("YES")
else:
    print("NO")`;

function examples(): Example[] {
  const texts: [string, string][] = [
    [
      say('A list', 'Список'),
      say('Convert: a) 100111 (2) = ? (10) b) 5F (16) = ? (2)', homework.trim()),
    ],
    [
      say('Runs of a program', 'ОГЭ 6'),
      say(
        `${PAIRS}\nThe program was run with these pairs: (9, 5); (2, 7); (4, –1); (8, 3).\nHow many times did it print "NO"?`,
        `${PAIRS}\nБыло проведено 4 запуска программы, при которых вводились следующие пары чисел: (9, 5); (2, 7); (4, –1); (8, 3).\nСколько было запусков, при которых программа напечатала «NO»?`,
      ),
    ],
    [
      say('The greatest', 'ОГЭ 10'),
      say(
        'Find the greatest of 29₁₆, 52₈, 101000₂. Give your answer in denary.',
        'Среди чисел 29₁₆, 52₈, 101000₂ найдите наибольшее. Ответ запишите в десятичной системе счисления.',
      ),
    ],
    [
      say('Counting ones', 'ЕГЭ 14'),
      say(
        'How many ones are in the binary representation of 4²⁰ + 2¹⁵ − 8?',
        'Сколько единиц в двоичной записи числа 4²⁰ + 2¹⁵ − 8?',
      ),
    ],
    [
      say('A recurrence', 'ЕГЭ 16'),
      say(
        'F(n) = 1 if n ≤ 2;\nF(n) = F(n−1) + 2·F(n−2) if n > 2.\nWhat is F(7)?',
        recurrence.trim(),
      ),
    ],
  ];
  return texts.map(([title, text]) => ({ title, fields: { text } }));
}

interface Dilemma {
  readings?: number;
  nearest?: FilledForm;
}

/** Turns each "the same as a command" into a button that edits what was understood. */
function offerEditing(board: Board, opener: Opener): FilledForm[] {
  return [...board.element.querySelectorAll<HTMLElement>('[data-given]')].map((paragraph) => {
    const filled: FilledForm = JSON.parse(paragraph.dataset.given ?? '');
    const label = say('Not understood rightly? Edit the data', 'Понято не так? Исправить данные');
    paragraph.replaceChildren(button(label, () => openForm(opener, filled), { class: 'remedy' }));
    return filled;
  });
}

function offerWayOut(board: Board, { readings = 0, nearest }: Dilemma, opener: Opener): void {
  const buttons = Array.from({ length: readings }, (_, index) =>
    button(say(`Reading ${index + 1}`, `Прочтение ${index + 1}`), () =>
      board.showWith({ reading: String(index + 1) }),
    ),
  );
  const title = nearest && findForm(nearest.form)?.form.title;
  if (nearest && title)
    buttons.push(
      button(`${say('Fill in the form', 'Заполнить форму')} «${title}»`, () =>
        openForm(opener, nearest),
      ),
    );
  if (buttons.length === 0) {
    buttons.push(
      button(say('Choose the kind of task', 'Выбрать вид задачи'), () =>
        opener.openNew('form', {}),
      ),
    );
  }
  if (readings > 0) board.lead.querySelector('.failure p')?.remove();
  board.lead.append(box('tools way-out', ...buttons));
}

export const solve: Tab = {
  id: 'solve',
  title: () => say('Paste a task', 'Вставить задание'),
  examples,
  blank: () => ({ text: '' }),
  mount(form, lifetime, opener) {
    const board = new Board(lifetime, say('Working', 'Решение')).leadWithAnswer();
    const engine = new Engine(lifetime);
    const label = say('The task, as you copied it', 'Задание — как вы его скопировали');
    const field = keepPastedLayout(form.text('text', label, 10));
    let understood: FilledForm | undefined;
    let isPasted = false;
    field.addEventListener('paste', () => {
      isPasted = true;
    });
    board.onResult = async ({ failure }) => {
      [understood] = offerEditing(board, opener);
      if (isPasted) board.lead.scrollIntoView({ block: 'nearest' });
      isPasted = false;
      if (!failure) return;
      const exercise = form.get('text');
      const result = await engine.run({
        command: 'solve',
        options: { exercise, answer: true, format: 'json' },
      });
      if (!result || exercise !== form.get('text')) return;
      const dilemma: Dilemma = JSON.parse(result.output || '{}');
      understood ??= dilemma.nearest;
      offerWayOut(board, dilemma, opener);
    };
    board.follow(form, () =>
      form.get('text').trim()
        ? { request: { command: 'solve', options: { exercise: form.get('text') } } }
        : say(
            'Paste a task, and its working appears here.',
            'Вставьте задание — здесь появится решение.',
          ),
    );
    const view = desk(
      board.element,
      openFileButton(say('Open a file', 'Открыть файл'), lifetime, (text) =>
        opener.openNew('solve', { text }),
      ),
      box('paste', field),
      hint(
        say(
          'One task or many, of ОГЭ, ЕГЭ or a textbook.',
          'Одно задание или несколько: из ОГЭ, ЕГЭ или учебника.',
        ),
      ),
    );
    // The fields that a message asks for are in the task's own form.
    onRemedy(view, ({ isCommand }) => {
      if (understood && !isCommand) openForm(opener, understood);
      return !isCommand;
    });
    return view;
  },
};
