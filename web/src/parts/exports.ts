// Print, copy and download: the documents that the command writes, and office files made of them.
import { announce, box, button, element } from '../dom';
import { Engine } from '../engine/engine';
import { type Request, withOptions } from '../engine/protocol';
import { withPictures } from '../office/picture';
import { writeWord } from '../office/word';
import { rowsOfWorking, writeWorkbook } from '../office/workbook';
import { saveFile } from './save-file';
import { say } from '../words';
import { parseDocument } from './working';

type Format = [name: string, label: string, extension: string];

const DOCUMENT_MEGABYTES = 200;

export function documentFormats(hasTable = false): Format[] {
  const tables: Format[] = [
    ['xlsx', 'Excel', 'xlsx'],
    ['ods', 'LibreOffice Calc', 'ods'],
    ['csv', 'CSV', 'csv'],
  ];
  return [
    ['docx', 'Word', 'docx'],
    ...(hasTable ? tables : []),
    ['html', 'HTML', 'html'],
    ['markdown', 'Markdown', 'md'],
    ['latex', 'LaTeX', 'tex'],
    ['text', say('Text', 'Текст'), 'txt'],
  ];
}

export function copyToClipboard(contents: Record<string, string>, done: string): void {
  // Firefox 115 has no ClipboardItem, so the copy event is the one way that works everywhere.
  const supply = (event: ClipboardEvent): void => {
    for (const [type, data] of Object.entries(contents)) event.clipboardData?.setData(type, data);
    event.preventDefault();
  };
  document.addEventListener('copy', supply);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', supply);
  announce(
    copied ? done : say('The browser did not allow copying', 'Браузер не разрешил копирование'),
  );
}

function print(html: string): void {
  document.getElementById('printout')?.remove();
  const frame = element('iframe', {
    id: 'printout',
    class: 'unseen',
    title: say('Printout', 'Печать'),
    tabindex: -1,
    srcdoc: html,
    load: () => frame.contentWindow?.print(),
  });
  document.body.append(frame);
}

export interface Exportable {
  request: Request;
  /** Which of the request's further outputs to take, if not the main one. */
  output?: string;
  formats?: Format[];
  /** Of the file, without its extension. */
  name?: string;
  /** Awaited before the document is printed, copied or saved. */
  onExport?: () => Promise<void>;
}

type Render = (format: string) => Promise<string | undefined>;

/** The office formats are made here, from one that the library writes. */
async function fileIn(format: string, render: Render): Promise<Blob | undefined> {
  if (format === 'docx') {
    const html = await render('html');
    return html ? writeWord(parseDocument(html)) : undefined;
  }
  if (format === 'xlsx' || format === 'ods') {
    const json = await render('json');
    return json ? writeWorkbook(rowsOfWorking(json), format) : undefined;
  }
  const text = await render(format);
  return text ? new Blob([text]) : undefined;
}

/** It closes on a choice, on Escape and on a click elsewhere. */
function downloadMenu(
  lifetime: AbortSignal,
  formats: () => Format[],
  download: (format: Format) => void,
): HTMLElement {
  const choices = box('menu-items');
  const summary = element('summary', {}, say('Download', 'Скачать'));
  const menu = element('details', { class: 'menu' }, summary, choices);
  const choice = (format: Format): HTMLElement =>
    button(format[1], () => {
      menu.open = false;
      download(format);
    });
  const closeUnlessInside = ({ target }: Event): void => {
    if (!menu.contains(target as Node)) menu.open = false;
  };
  menu.addEventListener('toggle', () => choices.replaceChildren(...formats().map(choice)));
  menu.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') menu.open = false;
  });
  document.addEventListener('click', closeUnlessInside, { signal: lifetime });
  return menu;
}

export function exportButtons(
  lifetime: AbortSignal,
  current: () => Exportable | undefined,
): HTMLElement {
  const engine = new Engine(lifetime);
  const render: Render = async (format) => {
    const shown = current();
    if (!shown) return undefined;
    const result = await engine.run(withOptions(shown.request, { format }), DOCUMENT_MEGABYTES);
    if (!result) return undefined;
    const text = shown.output ? result.outputs[shown.output] : result.output;
    if (!text || result.cut) {
      announce(result.failure?.cause ?? '');
      return undefined;
    }
    await shown.onExport?.();
    return text;
  };
  const copy = async (): Promise<void> => {
    const html = await render('html');
    const text = html && (await render('text'));
    if (!html || !text) return;
    const { outerHTML } = (await withPictures(parseDocument(html))).documentElement;
    copyToClipboard({ 'text/html': outerHTML, 'text/plain': text }, say('Copied', 'Скопировано'));
  };

  const download = async ([format, , extension]: Format): Promise<void> => {
    const { request, output, name = `razbor-${output ?? request?.command}` } = current() ?? {};
    const file = await fileIn(format, render);
    if (file) saveFile(`${name}.${extension}`, file);
  };
  const printOut = async (): Promise<void> => {
    const html = await render('html');
    if (html) print(html);
  };
  addEventListener('beforeprint', () => void current()?.onExport?.(), { signal: lifetime });
  return box(
    'tools',
    button(say('Copy', 'Копировать'), copy),
    button(say('Print', 'Печать'), printOut),
    downloadMenu(lifetime, () => current()?.formats ?? documentFormats(), download),
  );
}
