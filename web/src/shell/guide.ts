// The users' guide, which build.mjs makes from docs/guide.ru.md.
import { button, element, showDialog } from '../dom';
import { say } from '../words';

function showGuide(): void {
  const text = element('article', { lang: 'ru', tabindex: 0 });
  text.innerHTML = GUIDE;
  const dialog = element(
    'dialog',
    { class: 'guide', 'aria-label': say('Guide', 'Руководство') },
    button(say('Close', 'Закрыть'), () => dialog.close()),
    text,
  );
  showDialog(dialog);
}

export function guideButton(): HTMLElement {
  const name = say('Guide, in Russian', 'Как пользоваться');
  return button('?', showGuide, { id: 'guide', 'aria-label': name, title: name });
}
