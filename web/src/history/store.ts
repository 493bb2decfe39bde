// The history of the user's works, in IndexedDB. docs/page.md gives the format.
//
// A work's fields are records of their own, so typing in one does not write a large other again.
import type { Fields } from '../saved';

export interface Heading {
  id: string;
  tab: string;
  title: string;
  /** Milliseconds since 1970. */
  changed: number;
  /** Grows with each save, which shows a window that another has written meanwhile. */
  revision: number;
}

export interface Work extends Heading {
  fields: Fields;
}

const DATABASE = 'razbor';
const VERSION = 1;

let opened: Promise<IDBDatabase> | undefined;

function outcome<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open(DATABASE, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore('works', { keyPath: 'id' });
    request.result.createObjectStore('fields', { keyPath: ['work', 'name'] });
  };
  return outcome(request);
}

/** Gives what `use` does, once all that it wrote is kept. */
async function transact<Value>(
  mode: IDBTransactionMode,
  use: (works: IDBObjectStore, fields: IDBObjectStore) => Promise<Value>,
): Promise<Value> {
  opened ??= connect();
  const transaction = (await opened).transaction(['works', 'fields'], mode);
  const finished = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const stores = [transaction.objectStore('works'), transaction.objectStore('fields')] as const;
  const [value] = await Promise.all([use(...stores), finished]);
  return value;
}

/** An array sorts after every string, so this spans all the names. */
function fieldsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(9));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The latest first. */
export async function listWorks(): Promise<Heading[]> {
  const headings: Heading[] = await transact('readonly', (works) => outcome(works.getAll()));
  return headings.sort((one, other) => other.changed - one.changed);
}

export function readWork(id: string): Promise<Work | undefined> {
  return transact('readonly', async (works, fields) => {
    const heading: Heading | undefined = await outcome(works.get(id));
    const records: { name: string; text: string }[] = await outcome(fields.getAll(fieldsOf(id)));
    const entries = records.map(({ name, text }) => [name, text]);
    return heading && { ...heading, fields: Object.fromEntries(entries) };
  });
}

/**
 * Saves the named fields, and gives the heading as it now stands. If another window has changed or
 * deleted the work, all of it is saved under a new id, so that neither loses anything.
 */
export function writeWork({ fields: texts, ...own }: Work, names: string[]): Promise<Heading> {
  return transact('readwrite', async (works, fields) => {
    const stored: Heading | undefined = await outcome(works.get(own.id));
    const isCurrent = stored?.revision === own.revision;
    const heading = { ...own, id: stored && !isCurrent ? newId() : own.id };
    heading.revision++;
    works.put(heading);
    for (const name of isCurrent ? names : Object.keys(texts))
      fields.put({ work: heading.id, name, text: texts[name] ?? '' });
    return heading;
  });
}

export function deleteWork(id: string): Promise<void> {
  return transact('readwrite', async (works, fields) => {
    works.delete(id);
    await outcome(fields.delete(fieldsOf(id)));
  });
}
