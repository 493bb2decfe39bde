// The list of the user's works: open one, delete one, save them all to a file or load them.
import { announce, box, button, element, filePicker, fill, showDialog } from '../dom';
import { saveFile } from '../parts/save-file';
import { tabWithId } from '../tabs';
import { language, say } from '../words';
import { type Heading, deleteWork, listWorks, readWork, writeWork } from './store';
import { historyAsText, loadHistory } from './transfer';

const SHOWN = 200;

function loadButton(redraw: () => void): HTMLElement[] {
  const label = say('Load from a file', 'Загрузить из файла');
  const load = async ([file]: [File, ...File[]]): Promise<void> => {
    const result = await loadHistory(await file.text());

    if (result === 'foreign')
      announce(say('This file is not a history of razbor’s', 'Это не файл истории razbor'));
    else if (result === 'newer')
      announce(say('This file needs a newer razbor', 'Для этого файла нужна более новая версия'));
    else announce(say(`Works added: ${result}`, `Добавлено работ: ${result}`));
    redraw();
  };
  const input = filePicker(load, { 'aria-label': label });
  return [button(label, () => input.click()), input];
}

function row(heading: Heading, open: (id: string) => void): HTMLElement {
  const tab = tabWithId(heading.tab)?.title() ?? heading.tab;
  const when = new Date(heading.changed).toLocaleString(language(), {
    dateStyle: 'short',
    timeStyle: 'short',
  });
  const title = heading.title || say('(empty)', '(пусто)');
  const item = element('li');
  const show = (): void => {
    const text = box('work', element('span', {}, title), element('small', {}, `${tab}, ${when}`));
    fill(
      item,
      button(text, () => open(heading.id), { class: 'open' }),
      button(say('Delete', 'Удалить'), remove),
    );
  };
  const remove = async (): Promise<void> => {
    const work = await readWork(heading.id);
    await deleteWork(heading.id);
    const restore = async (): Promise<void> => {
      if (work) await writeWork(work, []);
      show();
    };
    const undo = button(say('Bring back', 'Вернуть'), restore);
    fill(item, element('s', {}, title), undo);
    undo.focus();
  };
  show();
  return item;
}

export function showHistory(open: (id: string) => void): void {
  const title = say('History', 'История');
  const list = element('ul', { class: 'works' });
  const search = element('input', { type: 'search', 'aria-label': say('Search', 'Поиск') });
  search.placeholder = say('Search', 'Поиск');
  const dialog = element('dialog', { class: 'history', 'aria-label': title });
  const choose = (id: string): void => {
    dialog.close();
    open(id);
  };
  const redraw = async (): Promise<void> => {
    const headings = await listWorks().catch(() => []);
    const wanted = search.value.toLowerCase();
    const found = headings.filter((heading) => heading.title.toLowerCase().includes(wanted));
    fill(list, ...found.slice(0, SHOWN).map((heading) => row(heading, choose)));
    if (found.length === 0) fill(list, element('li', {}, say('Nothing here.', 'Здесь пусто.')));
  };
  const saveAll = async (): Promise<void> =>
    saveFile('razbor-history.json', new Blob([await historyAsText()]));
  search.addEventListener('input', redraw);

  fill(
    dialog,
    box(
      'card-head',
      element('h2', {}, title),
      button(say('Close', 'Закрыть'), () => dialog.close()),
    ),
    box('tools', button(say('Save to a file', 'Сохранить в файл'), saveAll), ...loadButton(redraw)),
    search,
    list,
  );
  showDialog(dialog);
  void redraw();
}
