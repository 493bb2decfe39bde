// The messages between the page and its worker.

/** A stream with a file name; the library finds the encoding of bytes. */
export interface NamedInput {
  name: string;
  content: string | Uint8Array;
}

/** `true` is a flag; `false`, `undefined` and an empty list leave the option out. */
export type Value = string | boolean | undefined | NamedInput | (string | NamedInput)[];

export interface Request {
  command: string;
  options: Record<string, Value>;
  /** Further results to collect, such as a worksheet's key. */
  outputs?: string[];
}

export function withOptions(request: Request, options: Request['options']): Request {
  return { ...request, options: { ...request.options, ...options } };
}

export type Task =
  | { request: Request; outputLimit: number }
  | { decode: Uint8Array; russian: boolean }
  | { detect: NamedInput };

export interface Diagnostic {
  message: string;
  cause: string;
  remedy: string;
  file: string;
  line: number;
  column: number;
  width: number;
}

/** The exit codes that the page tells apart. A traced program that fails is WRONG too. */
export const WRONG = 1;
export const EXHAUSTED = 3;
export const SYSTEM_FAILURE = 4;
export const WAITING = 6;

export interface Result {
  /** The command's exit code. */
  status: number;
  output: string;
  outputs: Record<string, string>;
  /** The run was ended because its output grew past the limit. */
  cut: boolean;
  failure?: Diagnostic;
  warnings: Diagnostic[];
}

export type Reply = { result: Result } | { progress: number } | { crash: string };
