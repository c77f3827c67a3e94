// Each file of calls/ has a good call of every function of an entry point.
// Arguments are in order, under the names that errors use.
// A `?` marks what may be left out, and covers all the fields of `options?`. The second object
// lists the spoilers (see spoil.ts) that are legal values for an argument, option or field.
import { maze } from './samples.ts';

export const good = (args, legal = {}) => ({ args, legal });
export const each = (names, row) => Object.fromEntries(names.split(' ').map((name) => [name, row]));
export const nothing = () => {};

export const SEED = 'negative huge mistyped';
export const ANY_INTEGER = 'negative huge';

export const point = { x: 1, y: 1 };
export const rect = { ...point, width: 2, height: 2 };
export const grid = { width: maze.width, height: maze.height, cells: maze.cells };
