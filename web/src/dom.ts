// Builds elements. Children are nodes or plain text, never markup.

export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => void)>;

/** For a field whose text the browser must not correct. */
export const AS_TYPED = { spellcheck: 'false', autocapitalize: 'off', autocomplete: 'off' };

/** A function attribute such as `click` is a listener; `false` leaves an attribute out. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') made.addEventListener(name, value as EventListener);
    else if (value !== undefined && value !== false)
      made.setAttribute(name, value === true ? '' : String(value));
  }
  return fill(made, ...children);
}

export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  return parent;
}

export function box(className: string, ...children: Child[]): HTMLDivElement {
  return element('div', { class: className }, ...children);
}

export function button(
  label: Child,
  click: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  return element('button', { type: 'button', click, ...attributes }, label);
}

/** A button that shows only a sign, which the stylesheet draws. */
export function signButton(sign: string, name: string, click: () => void): HTMLButtonElement {
  return button('', click, { class: `sign ${sign}`, 'aria-label': name, title: name });
}

export function foldout(summary: string, open: boolean, ...children: Child[]): HTMLDetailsElement {
  return element('details', { open }, element('summary', {}, summary), box('stack', ...children));
}

/** Tells everyone, screen readers included, that something small was done. */
export function announce(message: string): void {
  const toast = box('toast', message);
  document.getElementById('announcements')?.replaceChildren(toast);
  setTimeout(() => toast.remove(), 4000);
}

/** A control under its caption. */
export function labelled(caption: Child, control: HTMLElement): HTMLElement {
  return element('label', { class: 'field' }, element('span', {}, caption), control);
}

/** A checkbox before its caption. */
export function flagged(caption: string, checkbox: HTMLInputElement): HTMLElement {
  return element('label', { class: 'flag' }, checkbox, caption);
}

/** Small controls in a row, under one title. */
export function chipGroup(title: string, ...chips: Child[]): HTMLElement {
  return element('fieldset', { class: 'chips' }, element('legend', {}, title), ...chips);
}

/** A form that stays on the page: Enter, or its button, calls `handIn`. */
export function entryForm(
  attributes: Attributes,
  handIn: () => void,
  ...children: Child[]
): HTMLElement {
  const submit = (event: Event): void => {
    event.preventDefault();
    handIn();
  };
  return element('form', { ...attributes, submit }, ...children);
}

/** A hidden input, which asks for files when it is clicked. */
export function filePicker(
  take: (files: [File, ...File[]]) => void,
  attributes: Attributes,
): HTMLInputElement {
  const input = element('input', { type: 'file', hidden: true, ...attributes });
  input.addEventListener('change', () => {
    const [first, ...others] = input.files ?? [];
    input.value = ''; // or the same file could not be chosen again
    if (first) take([first, ...others]);
  });
  return input;
}

/** Shows a dialog over the page, until it is closed. */
export function showDialog(dialog: HTMLDialogElement): void {
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
