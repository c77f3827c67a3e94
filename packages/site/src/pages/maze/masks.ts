import type { Quoted } from './quoted.ts';

/** Takes the coordinates of the maze's centre. */
type Shape = (a: number, b: number) => Quoted<(x: number, y: number) => boolean>;

export const MASKS = {
  oval: (a, b) => ({
    value: (x, y) => (x / a - 1) ** 2 + (y / b - 1) ** 2 > 1,
    code: `(x, y) => (x / ${a} - 1) ** 2 + (y / ${b} - 1) ** 2 > 1`,
  }),
  diamond: (a, b) => ({
    value: (x, y) => Math.abs(x / a - 1) + Math.abs(y / b - 1) > 1,
    code: `(x, y) => Math.abs(x / ${a} - 1) + Math.abs(y / ${b} - 1) > 1`,
  }),
  courtyard: (a, b) => ({
    value: (x, y) => Math.abs(x / a - 1) < 0.4 && Math.abs(y / b - 1) < 0.4,
    code: `(x, y) => Math.abs(x / ${a} - 1) < 0.4 && Math.abs(y / ${b} - 1) < 0.4`,
  }),
} satisfies Record<string, Shape>;
