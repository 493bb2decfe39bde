// A test is a worksheet as it was given out: its recipe, under a name. It never changes, whatever
// the worksheet's form holds later. Each is a work of the `grade` tab.
import { runOnce } from '../engine/engine';
import type { Request, Result } from '../engine/protocol';
import type { Step } from '../engine/steps';
import { type Work, listWorks, newId, readWork, writeWork } from '../history/store';
import { type Exportable, documentFormats } from '../parts/exports';
import type { Choices } from '../form';
import type { Opener } from '../tabs/tab';
import { say } from '../words';

export const GRADE_TAB = 'grade';

/** The latest first; none where the browser keeps no history. */
export async function listTests(): Promise<Work[]> {
  const headings = await listWorks().catch(() => []);
  const works = await Promise.all(
    headings.filter(({ tab }) => tab === GRADE_TAB).map(({ id }) => readWork(id)),
  );
  return works.filter((work): work is Work => Boolean(work?.fields.recipe));
}

/** The recipe of the sheet that these options make, or the failure to make it. */
export async function recipeOf(options: Request['options']): Promise<string | Result | undefined> {
  const result = await runOnce({
    command: 'sheet',
    options: { ...options, answer: true, format: 'json' },
  });

  if (result?.status !== 0) return result;
  const { steps } = JSON.parse(result.output) as { steps: Step[] };
  return steps.find(({ kind }) => kind === 'listing')?.text;
}

export function recipeValues(recipe: string, name: string): string[] {
  const words = recipe.split(/\s+/).filter((word) => word.startsWith(`${name}=`));
  return words.map((word) => word.slice(name.length + 1));
}

export function sizeOfTest(recipe: string): string {
  const [variants] = recipeValues(recipe, 'variants');
  const tasks = recipeValues(recipe, 'task').length;
  return say(`variants: ${variants}, tasks: ${tasks}`, `вариантов: ${variants}, заданий: ${tasks}`);
}

/** Gives the recipe's test, which is added to the history if it is not yet there. */
export async function keepTest(name: string, recipe: string): Promise<Work> {
  const tests = await listTests();
  const known = tests.find(({ fields }) => fields.recipe === recipe);
  if (known) return known;
  let title = name;
  for (let count = 2; tests.some(({ fields }) => fields.title === title); count++)
    title = `${name} (${count})`;
  const work = { id: newId(), tab: GRADE_TAB, title, changed: Date.now(), revision: 0 };
  const fields = { title, recipe, unchosen: 'on' };
  return { ...(await writeWork({ ...work, fields }, [])), fields };
}

/** Until a test is chosen for marking, the tab does not offer to take answers to it. */
export async function chooseTest(test: Work, opener: Opener): Promise<void> {
  const fields = { ...test.fields, unchosen: '' };
  const { id } = test.fields.unchosen ? await writeWork({ ...test, fields }, ['unchosen']) : test;
  await opener.openWork(id);
}

export function paperViews(): Choices {
  return [
    ['sheet', say('Sheet', 'Задания')],
    ['key', say('Key', 'Ответы')],
    ['workings', say('Workings', 'Решения')],
  ];
}

/** One of `paperViews`, with a file name of its own. */
export function paper(view: string, name: string, options: Request['options']): Exportable {
  const label = paperViews().find(([known]) => known === view)?.[1] ?? '';
  const formats = documentFormats(view === 'key');
  if (view === 'sheet') formats.push(['csv', 'CSV', 'csv'], ['moodle', 'Moodle XML', 'xml']);
  return {
    request: {
      command: 'sheet',
      options: { ...options, answer: view === 'key', explain: view === 'workings' },
    },
    formats,
    name: `${name} - ${label.toLowerCase()}`,
  };
}

export function keyWarning(): string {
  return say(
    'It gives away the key, so keep it from the pupils. It holds none of their names.',
    'По ней видны ответы: не давайте её ученикам. Их фамилий в ссылке нет.',
  );
}
