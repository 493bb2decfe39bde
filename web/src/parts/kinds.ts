// What the worksheet and the practice tabs share: the kinds of task, the levels, the languages.
import { type Child, box, chipGroup } from '../dom';
import { SYNTAX_CHOICES } from '../editor/languages';
import { type Titled, description } from '../engine/description';
import type { Choices, Form } from '../form';
import { capitalised, say } from '../words';

export interface Kind extends Titled {
  topic: string;
  /** Such as ege14. */
  exam?: string;
}

interface ExamTask {
  name: string;
  number: number;
  kinds: Kind[];
  /** The titles of its kinds. */
  about: string;
}

export const EXAMS = { oge: 'ОГЭ', ege: 'ЕГЭ' };
/** This kind needs the teacher's own program. */
const OWN_PROGRAM = 'own';

export function topics(): (Titled & { kinds: Kind[] })[] {
  return description().commands.flatMap(({ name, title, summary, kinds = [] }) => {
    const offered = kinds
      .filter((kind) => kind.name !== OWN_PROGRAM)
      .map((kind) => ({
        ...kind,
        topic: name,
        title: capitalised(kind.title),
      }));
    // In English a topic's title is only its command's name.
    const worded = title === name ? capitalised(summary.replace(/[:;].*/, '')) : title;
    return offered.length > 0 ? [{ name, title: worded, kinds: offered }] : [];
  });
}

export function allKinds(): Kind[] {
  return topics().flatMap(({ kinds }) => kinds);
}

/** The tasks of an exam that can be set, in order. */
export function examTasks(exam: string): ExamTask[] {
  const kinds = allKinds().filter((kind) => kind.exam?.startsWith(exam));
  return [...new Set(kinds.map((kind) => kind.exam ?? ''))]
    .map((name) => {
      const own = kinds.filter((kind) => kind.exam === name);
      const about = own.map((kind) => kind.title).join('; ');
      return { name, number: Number(name.slice(exam.length)), kinds: own, about };
    })
    .sort((one, other) => one.number - other.number);
}

/** A group for each exam, which holds the `controls` that are made for its tasks. */
export function examGroups(controls: (exam: string, title: string) => Child[]): HTMLElement[] {
  return Object.entries(EXAMS).map(([exam, title]) => chipGroup(title, ...controls(exam, title)));
}

/** «ЕГЭ 14» for ege14. */
export function examTitle(name: string): string {
  return name.replace(/^oge|^ege/, (exam) => `${EXAMS[exam as keyof typeof EXAMS]} `).trim();
}

export function newSeed(): string {
  return String(1 + Math.floor(Math.random() * 999_999));
}

export function levelAndSyntax(form: Form): HTMLElement {
  const levels: Choices = [
    ['1', say('Easy', 'Лёгкий')],
    ['2', say('Usual', 'Обычный')],
    ['3', say('Hard', 'Трудный')],
  ];

  return box(
    'row',
    form.choice('level', say('Level', 'Уровень'), levels),
    form.choice('syntax', say('Programs in', 'Язык программ'), SYNTAX_CHOICES),
  );
}
