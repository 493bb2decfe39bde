// Which test is being marked: one from the history, or the one that a key describes.
import { box, button, element, fill, flagged } from '../dom';
import type { Form } from '../form';
import type { Work } from '../history/store';
import { notice, showResult } from '../parts/working';
import { type Opener, hint } from '../tabs/tab';
import { language, say } from '../words';
import { type Brought, acceptDrops, chooseButton, documentText } from './files';
import { GRADE_TAB, chooseTest, listTests, recipeOf, recipeValues, sizeOfTest } from './tests';

const RECIPE_MARK = 'razbor-sheet:';

function headingOf(recipe: string): string {
  const parts = ['title', 'class'].map((name) => recipeValues(recipe, name).join(''));
  return decodeURIComponent(parts.filter(Boolean).join(', '));
}

function testButton({ fields, changed }: Work, choose: () => void): HTMLElement {
  const when = new Date(changed).toLocaleString(language(), {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const state = fields.answers ? say('has answers', 'есть ответы') : '';
  const details = [when, sizeOfTest(fields.recipe ?? ''), state].filter(Boolean).join(' · ');
  const label = element(
    'span',
    {},
    element('strong', {}, fields.title || say('Untitled', 'Без названия')),
    element('small', {}, details),
  );
  return element('li', {}, button(label, choose));
}

export function testChooser(form: Form, lifetime: AbortSignal, opener: Opener): HTMLElement {
  const list = box('stack');
  const trouble = element('div', { role: 'alert' });
  // Answers that came without a test go to the one that is chosen.
  const moves = element('input', { type: 'checkbox', checked: !form.get('recipe') });
  const waiting = (): string => (moves.checked ? form.get('answers') : '');
  const start = (title: string, recipe: string): void =>
    opener.openNew(GRADE_TAB, { title, recipe, answers: waiting(), scale: form.get('scale') });
  const choose = (test: Work): void => {
    const { title = '', recipe = '' } = test.fields;
    if (waiting()) start(title, recipe);
    else void chooseTest(test, opener);
  };
  const refuse = (reason: string): void => void fill(trouble, notice('failure', reason));

  const openKey = async (text: string, name: string): Promise<void> => {
    if (!text.includes(RECIPE_MARK))
      return refuse(
        say(
          'There is no recipe here. It stands in the key and in the workings, not on the pupils’ sheet.',
          'Здесь нет рецепта работы. Он есть в ответах и в решениях, но не в листе для учеников.',
        ),
      );
    const recipe = await recipeOf({ recipe: text });
    if (typeof recipe === 'string') start(headingOf(recipe) || name, recipe);
    else if (recipe) fill(trouble, ...showResult({ ...recipe, output: '' }));
  };
  const openFile = async ([brought]: Brought[]): Promise<void> => {
    if (!brought) return;
    try {
      const name = brought.file.name.replace(/( - [^-]*)?\.\w+$/, '');
      await openKey(await documentText(brought.file, lifetime), name);
    } catch (error) {
      const advice = say(
        'From a PDF, copy the recipe and paste it here.',
        'Из PDF скопируйте рецепт и вставьте его сюда.',
      );
      refuse(`${brought.path}: ${(error as Error).message}. ${advice}`);
    }
  };

  void listTests().then((tests) => {
    const items = tests.map((test) => testButton(test, () => choose(test)));
    const none = say(
      'A worksheet appears here once you print, copy or download it.',
      'Работа появится здесь, когда вы напечатаете, скопируете или скачаете её варианты.',
    );
    fill(list, items.length > 0 ? element('ul', { class: 'tests' }, ...items) : hint(none));
  });
  const pasted = form.text(
    'pasted-key',
    say('Or paste the recipe that ends the key', 'Или вставьте рецепт из конца листа с ответами'),
    2,
  );
  const hasTest = form.get('recipe') !== '' && !form.get('unchosen');
  const chooser = box(
    'stack',
    hasTest && flagged(say('Take the answers along', 'Перенести в неё введённые ответы'), moves),
    list,
    box('tools', chooseButton(say('Open a key', 'Открыть файл с ключом'), openFile)),
    box(
      'row',
      pasted,
      button(say('Open', 'Открыть'), () => openKey(form.get('pasted-key'), say('Test', 'Работа'))),
    ),
    trouble,
  );
  return acceptDrops(chooser, openFile);
}
