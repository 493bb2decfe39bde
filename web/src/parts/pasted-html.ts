// A site's tables, subscripts and exponents survive a copy only in the clipboard's HTML. This
// writes that as the plain text that the library reads.

const PLAIN = '0123456789+-()nxyp';
const SCRIPTS: Record<string, [characters: string, sign: string]> = {
  SUB: ['₀₁₂₃₄₅₆₇₈₉₊₋₍₎ₙₓ ₚ', '_'],
  SUP: ['⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿˣʸᵖ', '^'],
};
const BLOCKS = /^(P|DIV|LI|H\d|PRE|CENTER|BLOCKQUOTE|TABLE|UL|OL)$/;
const UNSEEN = 'script, style, title, .katex-html, .MathJax_Preview, annotation';

function script(tag: string, text: string): string {
  const [characters = '', sign = ''] = SCRIPTS[tag] ?? [];
  const plain = text.trim().replace(/[−–]/g, '-');
  const mapped = [...plain].map((character) => characters[PLAIN.indexOf(character)] ?? ' ');
  if (!mapped.includes(' ')) return mapped.join('');
  return plain.length === 1 ? sign + plain : `${sign}(${plain})`;
}

/** A cell that spans columns leaves the others empty, so that the columns stay in line. */
function rowText(row: HTMLTableRowElement): string {
  const texts = [...row.cells].map((cell) => inner(cell).trim());
  // A site may lay out whole listings as cells.
  if (texts.some((text) => text.includes('\n'))) return `${texts.join('\n')}\n`;
  const spread = texts.map((text, i) => text + '\t'.repeat((row.cells[i]?.colSpan ?? 1) - 1));
  return `${spread.join('\t')}\n`;
}

function inner(parent: Element): string {
  return [...parent.childNodes].map(textOf).join('');
}

function textOf(node: Node): string {
  if (node instanceof Text) {
    const isVerbatim = node.parentElement?.closest('pre, code, [style*="white-space: pre"]');
    return isVerbatim ? node.data : node.data.replace(/[ \t\r\n]+/g, ' ');
  }
  if (!(node instanceof Element)) return '';
  const tag = node.tagName.toUpperCase();
  if (tag === 'MSUB' || tag === 'MSUP') {
    const [base = '', index = ''] = [...node.children].map(textOf);
    return base.trim() + script(tag.slice(1), index);
  }
  if (tag in SCRIPTS) return script(tag, inner(node));
  if (node instanceof HTMLTableElement) return `\n${[...node.rows].map(rowText).join('')}`;
  if (tag === 'BR') return '\n';
  if (tag === 'IMG') return node.getAttribute('alt') ?? '';
  return BLOCKS.test(tag) ? `\n${inner(node)}\n` : inner(node);
}

/** Nothing if the plain text is as good. */
function pastedText(html: string): string | undefined {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  if (!body.querySelector('table, sub, sup, msub, msup')) return undefined;
  for (const unseen of body.querySelectorAll(UNSEEN)) unseen.remove();
  return inner(body)
    .replace(/ +$/gm, '')
    .replace(/\n+/g, '\n')
    .replace(/^\n|\n$/g, '');
}

/** Gives back the `field`, which holds a text area. */
export function keepPastedLayout(field: HTMLElement): HTMLElement {
  const area = field.querySelector('textarea');
  area?.addEventListener('paste', (event) => {
    const text = pastedText(event.clipboardData?.getData('text/html') ?? '');
    if (text === undefined) return;
    event.preventDefault();
    area.setRangeText(text, area.selectionStart, area.selectionEnd, 'end');
    area.dispatchEvent(new Event('input'));
  });
  return field;
}
