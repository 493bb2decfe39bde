// Builds SVG elements. Children are nodes or plain text, never markup.

export type Shape = SVGElement | false | undefined;

export function shape(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Shape | string)[]
): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  for (const child of children) if (child) made.append(child);
  return made;
}

export function picture(label: string, viewBox: number[], shapes: Shape[]): SVGElement {
  const made = shape('svg', { role: 'img', 'aria-label': label, viewBox: viewBox.join(' ') });
  for (const part of shapes) if (part) made.append(part);
  return made;
}
