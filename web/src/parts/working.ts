// Shows what the library answered: its HTML document, or its messages.
import { type Child, box, element } from '../dom';
import type { Diagnostic, Result } from '../engine/protocol';
import { capitalised, say } from '../words';
import { addRemedies, withRemedies } from './remedies';

export function parseDocument(html: string): Document {
  return new DOMParser().parseFromString(html, 'text/html');
}

/** The library escapes all users' text, and the page's policy would stop a script anyway. */
export function adopt(html: string): HTMLElement {
  const parsed = parseDocument(html);
  if (!document.getElementById('working-style')) {
    const style = parsed.querySelector('style')?.textContent ?? '';
    document.head.prepend(element('style', { id: 'working-style' }, style));
  }
  // The page shows the failure itself, below.
  parsed.querySelector('.failure')?.remove();
  const main = parsed.querySelector('main');
  const adopted = box(main?.className ?? '');
  while (main?.firstChild) adopted.append(main.firstChild);
  addRemedies(adopted);
  return adopted;
}

export function notice(kind: 'failure' | 'warning' | 'success', ...children: Child[]): HTMLElement {
  return box(`notice ${kind}`, ...children);
}

export function diagnosticNotice(kind: 'failure' | 'warning', diagnostic: Diagnostic): HTMLElement {
  const { cause, remedy, message, line } = diagnostic;
  const excerpt = message
    .split('\n')
    .filter((text) => /^[\d ]+│/.test(text))
    .join('\n');
  const place = line > 0 && !excerpt ? say(` (line ${line})`, ` (строка ${line})`) : '';
  // A cause that starts with a name or a formula keeps its letters.
  const headline = cause.replace(/^[a-zа-яё]+ /, capitalised) + place;
  return notice(
    kind,
    element('strong', {}, ...withRemedies(headline)),
    excerpt && element('pre', { tabindex: 0 }, excerpt),
    remedy && element('p', {}, ...withRemedies(remedy)),
  );
}

export function showResult({ output, cut, failure, warnings }: Result): Child[] {
  const tooLong = say(
    'This is too long for the page, so only its start is shown. Download it to see it all.',
    'Результат слишком велик для страницы, поэтому показано только начало. Целиком его можно скачать.',
  );
  return [
    ...warnings.map((warning) => diagnosticNotice('warning', warning)),
    output !== '' && adopt(output),
    cut ? notice('warning', tooLong) : failure && diagnosticNotice('failure', failure),
  ];
}
