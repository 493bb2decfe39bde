// Calls razbor.wasm through web/wasm/bridge.c.
import type { Diagnostic, NamedInput, Request, Result, Task } from './protocol';

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  razbor_request_new(command: number): number;
  razbor_set(request: number, option: number, value: number): void;
  set_input(request: number, option: number, file: number, stream: number): void;
  set_output(request: number, option: number, stream: number): void;
  run(request: number): number;
  decode(input: number, output: number, russian: number): number;
  detect(input: number, file: number, output: number): void;
}

const NOT_IMPLEMENTED = 52; // WASI's ENOSYS
const encoder = new TextEncoder();

/** Keeps a byte order mark, which a CSV file needs. */
function newDecoder(): TextDecoder {
  return new TextDecoder('utf-8', { ignoreBOM: true });
}

/** One instance of the library, for one task: its memory is then dropped whole. */
export class Library {
  private readonly exports: Exports;
  private readonly inputs: Uint8Array[] = [];
  private readonly outputs: { decoder: TextDecoder; text: string }[] = [];
  private readonly result: Result = {
    status: 0,
    output: '',
    outputs: {},
    cut: false,
    warnings: [],
  };
  private room = Infinity;

  constructor(module: WebAssembly.Module, progress: (fraction: number) => void) {
    const instance = new WebAssembly.Instance(module, {
      // The C library links these, but razbor never touches the system.
      wasi_snapshot_preview1: new Proxy({}, { get: () => () => NOT_IMPLEMENTED }),
      page: {
        progress,
        read: this.read.bind(this),
        write: this.write.bind(this),
        report: this.report.bind(this),
      },
    });
    this.exports = instance.exports as unknown as Exports;
    this.exports._initialize();
  }

  perform(task: Task): Result {
    if ('request' in task) return this.run(task.request, task.outputLimit);
    if ('decode' in task) return this.decode(task.decode, task.russian);
    return this.detect(task.detect);
  }

  private run({ command, options, outputs = [] }: Request, outputLimit: number): Result {
    this.room = outputLimit;
    const request = this.exports.razbor_request_new(this.toC(command));
    for (const [name, given] of Object.entries(options)) {
      for (const value of [given].flat()) {
        if (typeof value === 'object') {
          const file = value.name ? this.toC(value.name) : 0;
          this.exports.set_input(request, this.toC(name), file, this.addInput(value.content));
        } else if (value !== undefined && value !== false) {
          this.exports.razbor_set(request, this.toC(name), value === true ? 0 : this.toC(value));
        }
      }
    }
    this.exports.set_output(request, 0, this.addOutput());
    for (const name of outputs) this.exports.set_output(request, this.toC(name), this.addOutput());
    return this.finish(this.exports.run(request), outputs);
  }

  private decode(bytes: Uint8Array, russian: boolean): Result {
    return this.finish(
      this.exports.decode(this.addInput(bytes), this.addOutput(), Number(russian)),
      [],
    );
  }

  private detect({ name, content }: NamedInput): Result {
    this.exports.detect(this.addInput(content), this.toC(name), this.addOutput());
    return this.finish(0, []);
  }

  private finish(status: number, names: string[]): Result {
    const [output = '', ...others] = this.outputs.map(({ text }) => text);
    const outputs = Object.fromEntries(names.map((name, index) => [name, others[index] ?? '']));
    return { ...this.result, status, output, outputs };
  }

  private addInput(content: NamedInput['content']): number {
    return this.inputs.push(typeof content === 'string' ? encoder.encode(content) : content) - 1;
  }

  private addOutput(): number {
    return this.outputs.push({ decoder: newDecoder(), text: '' }) - 1;
  }

  /** Addresses arrive as signed numbers. A view lasts only until the memory next grows. */
  private bytesAt(address: number, size?: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, address >>> 0, size);
  }

  private toC(text: string): number {
    const bytes = encoder.encode(`${text}\0`);
    const address = this.exports.malloc(bytes.length);
    if (!address) throw new RangeError('out of memory');
    this.bytesAt(address).set(bytes);
    return address;
  }

  private fromC(address: number): string {
    const bytes = this.bytesAt(address);
    return newDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  private read(stream: number, buffer: number, size: number): number {
    const left = this.inputs[stream] ?? new Uint8Array();
    const piece = left.subarray(0, size);
    this.bytesAt(buffer).set(piece);
    this.inputs[stream] = left.subarray(piece.length);
    return piece.length;
  }

  private write(stream: number, bytes: number, size: number): number {
    const output = this.outputs[stream];
    this.room -= size;
    this.result.cut = this.room < 0;
    if (!output || this.result.cut) return -1;
    output.text += output.decoder.decode(this.bytesAt(bytes, size), { stream: true });
    return 0;
  }

  private report(
    isFailure: number,
    message: number,
    cause: number,
    remedy: number,
    file: number,
    line: number,
    column: number,
    width: number,
  ): void {
    const diagnostic: Diagnostic = {
      message: this.fromC(message),
      cause: this.fromC(cause),
      remedy: this.fromC(remedy),
      file: this.fromC(file),
      line,
      column,
      width,
    };
    if (isFailure) this.result.failure = diagnostic;
    else this.result.warnings.push(diagnostic);
  }
}
