// What a pupil has solved. Each practice keeps its own tasks' outcomes in the field `results`, and
// the count is over the whole history.
import type { Form } from '../form';
import { listWorks, readWork } from '../history/store';
import { textFields } from '../saved';

/** `alone` and `helped` are solved: at once, or after a hint or a mistake. */
type Outcome = 'tried' | 'shown' | 'helped' | 'alone';
export type Deed = 'slip' | 'hint' | 'last hint' | 'right answer';

interface Tally {
  tried: number;
  solved: number;
  /** Under half of the latest tasks were solved without help. */
  isWeak: boolean;
}

const LATEST = 5;

function outcomesIn(json = ''): [task: string, Outcome][] {
  try {
    return Object.entries(textFields(JSON.parse(json))) as [string, Outcome][];
  } catch {
    return [];
  }
}

function outcomeAfter(deed: Deed, before?: Outcome): Outcome {
  if (before && before !== 'tried') return before;
  if (deed === 'right answer') return before ? 'helped' : 'alone';
  return deed === 'last hint' ? 'shown' : 'tried';
}

export class Progress {
  /** By "KIND LEVEL SEED", the oldest first. */
  private outcomes: Map<string, Outcome>;

  constructor(private readonly form: Form) {
    this.outcomes = new Map(outcomesIn(form.get('results')));
  }

  async load(tab: string): Promise<void> {
    const headings = (await listWorks().catch(() => [])).filter((work) => work.tab === tab);
    const works = await Promise.all(headings.reverse().map(({ id }) => readWork(id)));
    const stored = works.flatMap((work) => outcomesIn(work?.fields.results));
    const merged = new Map<string, Outcome>();
    for (const [task, outcome] of [...stored, ...this.outcomes])
      if (outcome !== 'tried' || !merged.has(task)) merged.set(task, outcome);
    this.outcomes = merged;
  }

  /** Notes what was done about the task that is in the form. */
  record(deed: Deed): void {
    const task = ['kind', 'level', 'seed'].map((name) => this.form.get(name)).join(' ');
    const outcome = outcomeAfter(deed, this.outcomes.get(task));
    this.outcomes.set(task, outcome);
    const own = Object.fromEntries(outcomesIn(this.form.get('results')));
    this.form.set('results', JSON.stringify({ ...own, [task]: outcome }));
  }

  tally(kinds: { name: string }[]): Tally {
    const outcomes = [...this.outcomes]
      .filter(([task]) => kinds.some(({ name }) => task.startsWith(`${name} `)))
      .map(([, outcome]) => outcome);
    const latest = outcomes.slice(-LATEST);
    return {
      tried: outcomes.length,
      solved: outcomes.filter((outcome) => outcome === 'alone' || outcome === 'helped').length,
      isWeak: 2 * latest.filter((outcome) => outcome === 'alone').length < latest.length,
    };
  }
}
