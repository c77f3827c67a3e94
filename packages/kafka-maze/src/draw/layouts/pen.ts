import type { Point } from '../../grid.ts';

/** Writes the data of a path, on whichever floor `origin` says. */
export interface Pen {
  origin: Point;
  move(to: Point): void;
  /** A radius makes an arc, clockwise if it is positive. */
  line(to: Point, radius?: number): void;
  polygon(points: readonly Point[]): void;
  data(): string;
}

// Long data is cut where a stroke begins, so no stroke may run on for ever.
const LONGEST_STROKE = 10_000;

// Joining them early spares the garbage collector millions of small strings.
const PAGE_COMMANDS = 1024;

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

export function createPen(): Pen {
  const commands: string[] = [];
  const pages: string[] = [];
  const write = (command: string): void => {
    if (commands.push(command) === PAGE_COMMANDS) pages.push(commands.splice(0).join(''));
  };
  let at = '';
  let pending = '';
  let strokeLength = 0;
  const spell = ({ x, y }: Point): string =>
    `${rounded(x + pen.origin.x)} ${rounded(y + pen.origin.y)}`;
  const pen: Pen = {
    origin: { x: 0, y: 0 },
    move(to) {
      pending = spell(to);
    },
    line(to, radius) {
      const from = pending || at;
      const end = spell(to);
      if (end === from) return;
      if (from !== at || ++strokeLength > LONGEST_STROKE) {
        write(`M${from}`);
        strokeLength = 0;
      }
      const size = radius && rounded(Math.abs(radius));
      write(radius ? `A${size} ${size} 0 0 ${+(radius > 0)} ${end}` : `L${end}`);
      at = end;
      pending = '';
    },
    polygon(points) {
      write(`M${points.map(spell).join(' ')}z`);
      at = '';
    },
    data: () => pages.join('') + commands.join(''),
  };
  return pen;
}
