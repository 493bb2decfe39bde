// The parts of the page that are the same in every tab.
import { box, button, element, foldout } from '../dom';
import { save } from '../saved';
import { language, say } from '../words';

export function brand(): HTMLElement {
  return box(
    'brand',
    element('span', { class: 'logo', 'aria-hidden': 'true' }, '⇒'),
    element('h1', {}, 'razbor'),
  );
}

export function languageButton(redraw: () => void): HTMLElement {
  const root = document.documentElement;
  const click = (): void => {
    root.lang = language() === 'ru' ? 'en' : 'ru';
    save({ language: root.lang });
    redraw();
  };
  return button(say('Рус', 'Eng'), click, { id: 'language', lang: say('ru', 'en') });
}

export function themeButton(): HTMLElement {
  const root = document.documentElement;
  const click = (): void => {
    root.dataset.theme = root.dataset.theme === 'dark' ? 'light' : 'dark';
    save({ theme: root.dataset.theme });
  };
  const name = say('Light or dark theme', 'Светлая или тёмная тема');
  const moon = element('span', { class: 'half-moon' });
  return button(moon, click, { id: 'theme', 'aria-label': name, title: name });
}

export function footer(): HTMLElement {
  const promise = say(
    'Everything runs in this browser, and nothing is sent anywhere. Keep this file to use it offline.',
    'Всё считается в этом браузере и никуда не отправляется. Сохраните этот файл — он работает и без интернета.',
  );
  return element(
    'footer',
    {},
    element('p', {}, promise),
    foldout(say('Licences', 'Лицензии'), false, element('pre', { lang: 'en' }, LICENCES)),
  );
}
