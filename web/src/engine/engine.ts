// Runs razbor in a worker. An engine does one thing at a time: a new task stops the one before.
import { language, say } from '../words';
import {
  type NamedInput,
  type Reply,
  type Request,
  type Result,
  SYSTEM_FAILURE,
  type Task,
} from './protocol';

const MEGABYTE = 1 << 20;

let compiled: Promise<WebAssembly.Module> | undefined;
let workerAddress: string | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const packed = Uint8Array.from(atob(PACKED_LIBRARY), (byte) => byte.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

function crashed(reason: string): Result {
  const cause = say(
    `the browser could not finish this (${reason})`,
    `браузер не смог выполнить расчёт (${reason})`,
  );
  const failure = { message: cause, cause, remedy: '', file: '', line: 0, column: 0, width: 0 };
  return { status: SYSTEM_FAILURE, output: '', outputs: {}, cut: false, warnings: [], failure };
}

export class Engine {
  onProgress?: (fraction: number) => void;
  private worker?: Worker;
  private settle?: (result?: Result) => void;

  /** The engine stops for good when `lifetime` ends. */
  constructor(private readonly lifetime: AbortSignal) {
    lifetime.addEventListener('abort', () => this.stop());
  }

  /** Gives `undefined` if it was stopped. The language is the page's. */
  run(request: Request, megabytes = 8): Promise<Result | undefined> {
    const options = { lang: language(), ...request.options };
    return this.start({ request: { ...request, options }, outputLimit: megabytes * MEGABYTE });
  }

  /** A file's text, whatever its encoding. */
  async decode(file: File): Promise<Result | undefined> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return this.start({ decode: bytes, russian: language() === 'ru' });
  }

  /** The name of a program's language for `--syntax`; empty if the library cannot tell. */
  async detect(program: NamedInput): Promise<string | undefined> {
    return (await this.start({ detect: program }))?.output;
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.finish();
  }

  private finish(result?: Result): void {
    this.settle?.(result);
    this.settle = undefined;
  }

  private start(task: Task): Promise<Result | undefined> {
    if (this.lifetime.aborted) return Promise.resolve(undefined);
    if (this.settle) this.stop();
    this.worker ??= this.spawn();
    const { worker } = this;
    compiled ??= compile();
    const compiling = compiled;
    return new Promise((resolve) => {
      this.settle = resolve;
      compiling.then(
        (module) => worker.postMessage({ module, task }),
        (error) => this.finish(crashed(String(error))),
      );
    });
  }

  private spawn(): Worker {
    workerAddress ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));
    const worker = new Worker(workerAddress);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker !== this.worker) return;
      if ('progress' in data) this.onProgress?.(data.progress);
      else this.finish('result' in data ? data.result : crashed(data.crash));
    };
    return worker;
  }
}

/** For a request that nothing needs to stop. */
export async function runOnce(request: Request): Promise<Result | undefined> {
  const lifetime = new AbortController();
  const result = await new Engine(lifetime.signal).run(request);
  lifetime.abort();
  return result;
}
