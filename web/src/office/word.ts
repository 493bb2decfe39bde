// Turns the library's HTML document into a Word file, and reads a Word file's text.
import {
  BorderStyle,
  Document as WordDocument,
  HeadingLevel,
  type IRunOptions,
  ImageRun,
  Packer,
  Paragraph,
  Table,
  TableBorders,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
} from 'docx';
import { strFromU8, unzipSync } from 'fflate';
import { withPictures } from './picture';

// Lengths are in twentieths of a point, and type sizes in half points, as in the file.
const A4 = { width: 11906, height: 16838 };
const MARGIN = 1000;
const PIXEL = 15;
const INDENT = 280;
const CELL_PADDING = 50;
/** A character's width for each half point of its type, in the widest font that may stand in. */
const CHARACTER = 7.2;
const TYPE_SIZES: Record<string, number> = { 'of-2': 20, 'of-4': 18 };
const USUAL_TYPE = 23;
const SMALLEST_TYPE = 10;
/** A longer cell wraps before its table's type shrinks. */
const LONGEST_UNWRAPPED = 14;
const MOST_ROWS_KEPT_TOGETHER = 15;
const MOST_UPRIGHT_COLUMNS = 20;
const MONOSPACE = 'Consolas';
const SHADE = { fill: 'F1F4F9' };
const RULE = { style: BorderStyle.SINGLE, size: 6 };

type Block = Paragraph | Table;

/** The place that blocks must fit, and their type. */
interface Room {
  width: number;
  height: number;
  size: number;
}

const INLINE: Record<string, IRunOptions> = {
  CODE: { font: MONOSPACE },
  SUB: { subScript: true },
  SUP: { superScript: true },
};

function runsOf(node: Node, look: IRunOptions): TextRun[] {
  if (node instanceof Text)
    return node.data
      .split('\n')
      .map((text, line) => new TextRun({ ...look, text, break: line > 0 ? 1 : 0 }));
  const inner = { ...look, ...INLINE[node.nodeName] };
  return [...node.childNodes].flatMap((child) => runsOf(child, inner));
}

function line(source: HTMLElement, { size }: Room): Paragraph {
  const look = { size, bold: source.matches('.answer'), italics: source.matches('.fold') };
  return new Paragraph({
    children: runsOf(source, look),
    indent: { left: INDENT * Number(source.style.getPropertyValue('--depth')) },
    keepNext: source.nextElementSibling?.matches('pre, .wide'),
  });
}

function listing(source: HTMLElement, { size }: Room): Paragraph {
  const text = new Text(source.textContent.trimEnd().replaceAll('\t', '    '));
  return new Paragraph({
    children: runsOf(text, { size: size - 2, font: MONOSPACE }),
    shading: SHADE,
    keepLines: true,
  });
}

function figure({ src, width, height, alt }: HTMLImageElement, room: Room): Paragraph {
  const scale = Math.min(1, room.width / PIXEL / width, room.height / PIXEL / height);
  const picture = new ImageRun({
    type: 'png',
    data: src,
    transformation: { width: width * scale, height: height * scale },
    altText: { name: alt, description: alt },
  });
  return new Paragraph({ children: [picture] });
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, one) => total + one, 0);
}

/** The widths of the columns, and the largest type in which they all fit. */
function measure(source: HTMLTableElement, room: Room): { widths: number[]; size: number } {
  const lengths: number[] = [];
  for (const row of source.rows)
    for (const { cellIndex, colSpan, textContent } of row.cells)
      lengths[cellIndex] = Math.max(lengths[cellIndex] ?? 1, colSpan > 1 ? 1 : textContent.length);

  const padding = 2 * CELL_PADDING;
  const free = Math.max(room.width - padding * lengths.length, room.width / 2);
  const wanted = lengths.map((length) => length + 0.5);
  const least = wanted.map((length) => Math.min(length, LONGEST_UNWRAPPED));
  const fitting = Math.floor(free / CHARACTER / sum(least));
  const size = Math.max(SMALLEST_TYPE, Math.min(room.size, fitting));
  const character = Math.min(size * CHARACTER, free / sum(least));
  const share = Math.min(1, (free / character - sum(least)) / (sum(wanted) - sum(least) || 1));
  const widths = least.map((length, column) => {
    const characters = length + share * ((wanted[column] ?? 0) - length);
    return Math.floor(padding + character * characters);
  });
  return { widths, size };
}

function tableCell(source: HTMLTableCellElement, look: IRunOptions, keepNext: boolean): TableCell {
  const { style } = source;
  const isHeading = source.matches('th');
  const bold = isHeading || style.fontWeight === 'bold';
  const size = Math.round(Number(look.size) * (style.fontSize ? 0.75 : 1));
  const paragraph = new Paragraph({
    children: runsOf(source, { ...look, bold, size }),
    alignment: (['center', 'right'] as const).find((side) => side === style.textAlign),
    spacing: { after: 0 },
    keepNext,
  });
  return new TableCell({
    children: [paragraph],
    columnSpan: source.colSpan,
    shading: isHeading ? SHADE : undefined,
    borders: {
      bottom: style.borderBottomStyle ? RULE : undefined,
      left: style.borderLeftStyle ? RULE : undefined,
    },
  });
}

function fixedTable(rows: TableRow[], widths: number[], isRuled: boolean): Table {
  return new Table({
    rows,
    columnWidths: widths,
    width: { type: WidthType.DXA, size: sum(widths) },
    layout: TableLayoutType.FIXED,
    margins: { left: CELL_PADDING, right: CELL_PADDING },
    borders: isRuled ? undefined : TableBorders.NONE,
  });
}

/** A grid is a calculation in columns: it has only its own rules, and stays on one page. */
function table(source: HTMLTableElement, room: Room): Block[] {
  const isGrid = source.matches('.grid');
  const { widths, size } = measure(source, room);
  const look = { size, font: isGrid ? MONOSPACE : undefined };
  const isWhole = isGrid || source.rows.length <= MOST_ROWS_KEPT_TOGETHER;
  const rows = [...source.rows].map(
    (row) =>
      new TableRow({
        children: [...row.cells].map((cell) => tableCell(cell, look, isWhole)),
        tableHeader: row.matches('thead > tr') || undefined,
        cantSplit: true,
      }),
  );
  // Word joins two tables that have nothing between them.
  return [fixedTable(rows, widths, !isGrid), new Paragraph({ spacing: { after: 0 } })];
}

/** Four variants on a page stand two by two. */
function quarters(page: HTMLElement, room: Room): Block[] {
  const width = room.width / 2;
  const inner = { ...room, width: width - 2 * CELL_PADDING };
  const cells = [...page.children].map(
    (variant) => new TableCell({ children: blocksOf(variant as HTMLElement, inner) }),
  );
  const rows = [cells.slice(0, 2), cells.slice(2)]
    .filter((pair) => pair.length > 0)
    .map((children) => new TableRow({ children, cantSplit: true }));
  return [fixedTable(rows, [width, width], false)];
}

function blocksOf(source: HTMLElement, room: Room): Block[] {
  if (source.matches('h2'))
    return [new Paragraph({ children: runsOf(source, {}), heading: HeadingLevel.HEADING_2 })];
  if (source.matches('p')) return [line(source, room)];
  if (source.matches('pre')) return [listing(source, room)];
  if (source.matches('img')) return [figure(source as HTMLImageElement, room)];
  if (source.matches('table')) return table(source as HTMLTableElement, room);
  if (source.matches('.of-4')) return quarters(source, room);
  return [...source.children].flatMap((child) => blocksOf(child as HTMLElement, room));
}

export async function writeWord(parsed: Document): Promise<Blob> {
  await withPictures(parsed);
  const isWide = parsed.querySelector(`th:nth-child(${MOST_UPRIGHT_COLUMNS + 1})`) !== null;
  const [width, height] = isWide ? [A4.height, A4.width] : [A4.width, A4.height];
  const page = {
    size: { ...A4, orientation: isWide ? 'landscape' : 'portrait' },
    margin: { top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN },
  } as const;
  const pages = [...parsed.querySelectorAll<HTMLElement>('.page')];
  const sections = (pages.length > 0 ? pages : [parsed.body]).map((part) => ({
    properties: { page },
    children: blocksOf(part, {
      width: width - 2 * MARGIN,
      height: height - 3 * MARGIN,
      size: TYPE_SIZES[part.classList[1] ?? ''] ?? USUAL_TYPE,
    }),
  }));
  const language = { value: parsed.documentElement.lang === 'ru' ? 'ru-RU' : 'en-GB' };
  const styles = {
    default: {
      document: { run: { font: 'Cambria', language }, paragraph: { spacing: { after: 80 } } },
      heading2: {
        run: { bold: true, size: 26, color: '000000' },
        paragraph: { keepNext: true, spacing: { before: 240, after: 80 } },
      },
    },
  };
  return Packer.toBlob(
    new WordDocument({ title: parsed.title, creator: 'razbor', styles, sections }),
  );
}

/** A line for each paragraph. */
export function readWord(bytes: Uint8Array): string {
  const name = 'word/document.xml';
  const xml = unzipSync(bytes, { filter: (file) => file.name === name })[name] ?? new Uint8Array();
  const parsed = new DOMParser().parseFromString(strFromU8(xml), 'text/xml');
  for (const end of parsed.querySelectorAll('p, br')) end.append('\n');
  return parsed.documentElement.textContent;
}
