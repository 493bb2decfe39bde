// Files that the teacher chooses or drops: several at once, and whole folders.
import { button, element, filePicker } from '../dom';
import { Engine } from '../engine/engine';
import { readWord } from '../office/word';
import { readWorkbook, workbookFormat } from '../office/workbook';
import { say } from '../words';

export interface Brought {
  /** With the folders that it came in. */
  path: string;
  file: File;
}

type Take = (files: Brought[]) => void;

export function chooseButton(
  label: string,
  take: Take,
  attributes: Record<string, string | boolean> = {},
): HTMLElement {
  const bring = (file: File): Brought => ({ path: file.webkitRelativePath || file.name, file });
  const input = filePicker((files) => take(files.map(bring)), attributes);
  return element(
    'span',
    {},
    button(label, () => input.click()),
    input,
  );
}

async function filesUnder(entry: FileSystemEntry): Promise<Brought[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Brought[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return found;
    for (const inner of batch) found.push(...(await filesUnder(inner)));
  }
}

function filesOf(item: DataTransferItem): Promise<Brought[]> | Brought[] {
  const entry = item.webkitGetAsEntry();
  if (entry?.isDirectory) return filesUnder(entry);
  const file = item.getAsFile();
  return file ? [{ path: file.name, file }] : [];
}

export function acceptDrops(zone: HTMLElement, take: Take): HTMLElement {
  const hasFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes('Files');
  zone.addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    zone.classList.add('dropping');
  });
  zone.addEventListener('dragleave', () => zone.classList.remove('dropping'));
  zone.addEventListener('drop', async (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    zone.classList.remove('dropping');
    const files = (await Promise.all([...(event.dataTransfer?.items ?? [])].map(filesOf))).flat();
    if (files.length > 0) take(files);
  });
  return zone;
}

/** Throws the library's reason if the file is not text. */
export async function plainText(file: File, engine: Engine): Promise<string> {
  const result = await engine.decode(file);
  if (result?.status !== 0) throw new Error(result?.failure?.cause);
  return result.output;
}

/** Gives what `read` makes of an office file, or throws a reason that a teacher can act on. */
export async function readOffice<Content>(
  file: File,
  read: (bytes: Uint8Array) => Content | Promise<Content>,
): Promise<Content> {
  try {
    return await read(new Uint8Array(await file.arrayBuffer()));
  } catch {
    throw new Error(
      say(
        'the file is damaged, has a password, or is of another kind than its name says',
        'файл повреждён, защищён паролем или имеет другой формат',
      ),
    );
  }
}

/** The text of a key in any format that razbor writes. */
export async function documentText(file: File, lifetime: AbortSignal): Promise<string> {
  const format = workbookFormat(file.name);
  if (format) {
    const sheets = await readOffice(file, (bytes) => readWorkbook(bytes, format));
    return sheets.flatMap(({ rows }) => rows.flat()).join('\n');
  }
  if (/\.docx$/i.test(file.name)) return readOffice(file, readWord);
  return plainText(file, new Engine(lifetime));
}
