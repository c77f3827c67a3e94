import type { Color } from '@bw/terrain';
import { TEAMS } from '../teams.ts';
import { Icon } from './icons.ts';

const SVG = 'http://www.w3.org/2000/svg';

/** A piece of the player. `update` makes its element agree with the state, on each frame. */
export interface Part<Input = void> {
  readonly element: HTMLElement;
  update(input: Input): void;
}

type Attributes = Readonly<Record<string, string | number | boolean>>;

/** Makes an element with a class or with attributes. Strings among the children are never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: string | Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.append(...children);
  return withAttributes(
    element,
    typeof attributes === 'string' ? { class: attributes } : attributes,
  );
}

export function withAttributes<Kind extends Element>(element: Kind, attributes: Attributes): Kind {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
  return element;
}

/** Leaves the same text alone, so that it stays selected and is not read out again. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function icon(path: string, side = 16): SVGElement {
  const svg = document.createElementNS(SVG, 'svg');
  svg.append(withAttributes(document.createElementNS(SVG, 'path'), { d: path }));
  return withAttributes(svg, { viewBox: `0 0 ${side} ${side}`, 'aria-hidden': true });
}

export function button(label: string, face: Node | string, act: () => void): HTMLButtonElement {
  const element = make('button', { type: 'button', title: label, 'aria-label': label }, face);
  element.addEventListener('click', act);
  return element;
}

export function iconButton(label: string, name: keyof typeof Icon, act: () => void): HTMLElement {
  return button(label, icon(Icon[name]), act);
}

export function cssColor(color: Color): string {
  return `rgb(${color.join(' ')})`;
}

export const teamColor = (race: number): string => cssColor(TEAMS[race].color);

/** A team's mark on its colour, as its robots wear it. */
export function badge(race: number): HTMLElement {
  const { pattern, mark } = TEAMS[race];
  const squares = pattern.flatMap((row, y) =>
    [...row].map((cell, x) => (cell === '#' ? `M${x} ${y}h1v1h-1z` : '')),
  );
  const element = make('span', 'badge', icon(squares.join(''), pattern.length));
  element.style.background = teamColor(race);
  return withAttributes(element, { role: 'img', 'aria-label': mark });
}

/** Gives a canvas one pixel for each of the screen's that it covers, and says whether that changed. */
export function fitCanvas(canvas: HTMLCanvasElement): boolean {
  const width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
  const height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
  if (canvas.width === width && canvas.height === height) return false;
  Object.assign(canvas, { width, height });
  return true;
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

/** Makes a test of whether some values differ from those of the last call, to skip needless work. */
export function changeDetector(): (...values: unknown[]) => boolean {
  let last: unknown[] = [];
  return (...values) => {
    const hasChanged = values.some((value, i) => value !== last[i]);
    last = values;
    return hasChanged;
  };
}
