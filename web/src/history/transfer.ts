// Brings works into the history from a file or from storage of version 1, and writes them to a file.
import { type Fields, load, save, textFields } from '../saved';
import { tabWithId } from '../tabs';
import { titleOf } from './keeper';
import { type Work, listWorks, newId, readWork, writeWork } from './store';

const FORMAT = 'razbor-history';
const VERSION = 1;

async function allWorks(): Promise<Work[]> {
  const works = await Promise.all((await listWorks()).map(({ id }) => readWork(id)));
  return works.filter((work) => work !== undefined);
}

function content(tab: string, fields: Fields): string {
  return JSON.stringify([tab, Object.entries(fields).sort()]);
}

/** Adds those that the history does not hold yet, and gives their number. */
async function addWorks(works: Partial<Work>[]): Promise<number> {
  const held = new Set((await allWorks()).map(({ tab, fields }) => content(tab, fields)));
  const before = held.size;
  for (const work of works) {
    const tab = tabWithId(work?.tab);
    const fields = textFields(work?.fields);
    if (!tab || held.has(content(tab.id, fields))) continue;
    held.add(content(tab.id, fields));
    const changed = typeof work.changed === 'number' ? work.changed : Date.now();
    const title = titleOf(tab, fields);
    await writeWork({ id: newId(), revision: 0, tab: tab.id, title, changed, fields }, []);
  }
  return held.size - before;
}

export async function historyAsText(): Promise<string> {
  const works = (await allWorks()).map(({ tab, changed, fields }) => ({ tab, changed, fields }));
  return JSON.stringify({ [FORMAT]: VERSION, works });
}

/** Gives the number of works that were new, or what is wrong with the file. */
export async function loadHistory(text: string): Promise<number | 'foreign' | 'newer'> {
  let file: { [FORMAT]?: unknown; works?: unknown } | null;
  try {
    file = JSON.parse(text);
  } catch {
    return 'foreign';
  }
  if (!file?.[FORMAT] || !Array.isArray(file.works)) return 'foreign';
  return file[FORMAT] === VERSION ? addWorks(file.works) : 'newer';
}

/** They leave the old storage only once the history has them. */
export async function adoptOldFields(): Promise<void> {
  const tabs = Object.entries(load().fields);
  if (tabs.length === 0) return;
  await addWorks(tabs.map(([tab, fields]) => ({ tab, fields })));
  save({ fields: {} });
}
