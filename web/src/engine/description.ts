// The library's own description of its commands and forms (docs/json.md), in the page's language.
import { language } from '../words';
import { runOnce } from './engine';

export interface Titled {
  name: string;
  title: string;
}

export interface Option extends Titled {
  kind: 'flag' | 'text' | 'number' | 'choice' | 'file' | 'output';
  help: string;
  notation?: string;
  choices?: Titled[];
  repeats?: boolean;
  required?: boolean;
}

export interface FormDescription extends Titled {
  exams: string[];
  slots: Option[];
}

interface Command extends Titled {
  summary: string;
  options: Option[];
  forms?: FormDescription[];
  kinds?: (Titled & { exam?: string })[];
}

interface Description {
  options: Option[];
  commands: Command[];
}

const loaded = new Map<string, Description>();

export function keepDescription(code: string, json: string): void {
  loaded.set(code, JSON.parse(json));
}

/** The shell waits for this before it draws in a language. */
export async function loadDescription(): Promise<void> {
  const wanted = language();
  if (loaded.has(wanted)) return;
  const result = await runOnce({ command: 'describe', options: {} });
  if (result?.status === 0) keepDescription(wanted, result.output);
}

export function description(): Description {
  return loaded.get(language()) ?? { options: [], commands: [] };
}

export function findForm(name: string): { topic: Command; form: FormDescription } | undefined {
  for (const topic of description().commands) {
    const form = topic.forms?.find((candidate) => candidate.name === name);
    if (form) return { topic, form };
  }
  return undefined;
}
