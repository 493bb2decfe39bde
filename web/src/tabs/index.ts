// The three things that a person comes to do, and the tabs of each.
import { say } from '../words';
import { forms } from './catalogue';
import { chess } from './chess';
import { grade } from './grade';
import { hourglass } from './hourglass';
import { judge } from './judge';
import { numbers } from './numbers';
import { portals } from './portals';
import { practice } from './practice';
import { sheet } from './sheet';
import { solve } from './solve';
import type { Tab } from './tab';
import { trace } from './trace';

export interface Area {
  id: string;
  title(): string;
  tabs: [Tab, ...Tab[]];
}

export const AREAS: [Area, ...Area[]] = [
  {
    id: 'solve',
    title: () => say('Solve a task', 'Решить задачу'),
    tabs: [solve, forms, numbers, practice, hourglass, chess, portals],
  },
  {
    id: 'run',
    title: () => say('Run a program', 'Выполнить программу'),
    tabs: [trace],
  },
  {
    id: 'teach',
    title: () => say('Teach a class', 'Учителю'),
    tabs: [sheet, grade, judge],
  },
];

const TABS = AREAS.flatMap(({ tabs }) => tabs);

export function tabWithId(id?: string): Tab | undefined {
  return TABS.find((tab) => tab.id === id);
}
