// What the page keeps in localStorage, and in a link. docs/page.md gives both
// formats. Every later release must open them, so a field is never renamed or given a new meaning.

export type Fields = Record<string, string>;

export interface Exercise {
  tab: string;
  fields: Fields;
}

interface Saved {
  tab?: string;
  language?: string;
  theme?: string;
  /** Only version 1 wrote these; they move into the history. */
  fields: Record<string, Fields>;
}

const STORAGE_KEY = 'razbor.v1';
const LINK_VERSION = 'v1';

export function textFields(value: unknown): Fields {
  const entries = typeof value === 'object' ? Object.entries(value ?? {}) : [];
  return Object.fromEntries(entries.filter(([, field]) => typeof field === 'string'));
}

export function fieldsWithout(fields: Fields, names: string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));
}

/** Keeps only what has the right shape: on file://, other pages may share this storage. */
export function load(): Saved {
  try {
    const saved = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') as Partial<Saved>;
    const tabs = Object.entries(saved.fields ?? {}).filter(
      ([, fields]) => typeof fields === 'object',
    );
    return {
      ...textFields(saved),
      fields: Object.fromEntries(tabs.map(([tab, fields]) => [tab, textFields(fields)])),
    };
  } catch {
    return { fields: {} };
  }
}

/** Changes only what is given, so two open pages do not undo each other's work. */
export function save(changes: Partial<Saved>): void {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...load(), ...changes }));
  } catch {
    // Storage is full, or switched off: the settings last only for this visit.
  }
}

/** The page's address, without a link's fragment. */
export function pageAddress(): string {
  return location.href.replace(/#.*/s, '');
}

export function toFragment({ tab, fields }: Exercise): string {
  // A chat takes a closing full stop or asterisk for its own punctuation.
  const query = new URLSearchParams(fields)
    .toString()
    .replaceAll('.', '%2E')
    .replaceAll('*', '%2A');
  return `#${LINK_VERSION}/${tab}?${query}`;
}

/** 'newer' is a link in a format that this release does not know. */
export function fromFragment(fragment: string): Exercise | 'newer' | undefined {
  const [, version, tab = '', query] = /^#(v\d+)\/?(\w*)\??(.*)$/s.exec(fragment) ?? [];
  if (!version) return undefined;
  if (version !== LINK_VERSION) return 'newer';
  return { tab, fields: Object.fromEntries(new URLSearchParams(query)) };
}
