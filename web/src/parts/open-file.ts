// A button that opens a text file in any of the encodings that razbor reads.
import { announce, box, button, filePicker } from '../dom';
import { Engine } from '../engine/engine';

export function openFileButton(
  label: string,
  lifetime: AbortSignal,
  opened: (text: string) => void,
): HTMLElement {
  const engine = new Engine(lifetime);
  const open = async ([file]: [File, ...File[]]): Promise<void> => {
    const result = await engine.decode(file);
    if (result?.failure)
      announce(`${file.name}: ${result.failure.cause}. ${result.failure.remedy}`);
    else if (result) opened(result.output);
  };
  const input = filePicker(open, { 'aria-label': label });
  return box(
    'tools',
    button(label, () => input.click()),
    input,
  );
}
