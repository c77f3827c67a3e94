import { type Grid, generateMaze, mazeToSvg, mazeWindow } from '@retro/kafka-maze';
import { MASKS, type Quoted } from './masks.ts';
import { ALGORITHMS, COLOURS, FIELDS, type Options } from './options.ts';

/** A maze, its picture and the program that draws that picture, all from one set of arguments. */
export interface Recipe {
  readonly grid: Grid;
  readonly svg: string;
  readonly code: string;
}

type Arguments = Record<string, Quoted<unknown> | false>;

function quote(value: string | number | boolean): Quoted<unknown> {
  const json = JSON.stringify(value);
  return { value, code: /^"[^'"]*"$/.test(json) ? `'${json.slice(1, -1)}'` : json };
}

/** The library takes 1 and '1' for the same seed. */
function quoteSeed(seed: string): Quoted<unknown> {
  return quote(Number.isSafeInteger(+seed) && `${+seed}` === seed ? +seed : seed);
}

function gather(candidates: Arguments): Quoted<object> {
  const given = Object.entries(candidates).flatMap(([name, it]) => (it ? { name, ...it } : []));
  return {
    value: Object.fromEntries(given.map(({ name, value }) => [name, value])),
    code: given.length ? `{ ${given.map(({ name, code }) => `${name}: ${code}`).join(', ')} }` : '',
  };
}

function quoteWallChance({ wallChance }: Options): Arguments[string] {
  return wallChance !== FIELDS.wallChance.fallback && quote(wallChance);
}

function boundedArguments(options: Options): Arguments {
  const { seed, height, algorithm, braid, wrap, solvable, mask } = options;
  const width = wrap ? options.width + (options.width % 2) : options.width;
  const byRules = algorithm === 'threeRules';
  return {
    seed: quoteSeed(seed),
    width: quote(width),
    height: quote(height),
    algorithm: !byRules && { value: ALGORITHMS[algorithm], code: algorithm },
    wallChance: byRules && quoteWallChance(options),
    solvable: byRules && !solvable && quote(solvable),
    braid: braid > 0 && quote(braid),
    wrap: wrap && quote(wrap),
    mask: mask !== 'none' && MASKS[mask]((width - 1) / 2, (height - 1) / 2),
  };
}

function endlessArguments(options: Options): Arguments {
  const { seed, x, y, width, height } = options;
  return {
    seed: quoteSeed(seed),
    x: quote(x),
    y: quote(y),
    width: quote(width),
    height: quote(height),
    wallChance: quoteWallChance(options),
  };
}

/** @throws RangeError when the mask leaves no way through. */
export function makeRecipe(options: Options): Recipe {
  const { kind, algorithm, solution, style, colours } = options;
  const isBounded = kind === 'bounded';
  const shape = gather(isBounded ? boundedArguments(options) : endlessArguments(options));
  const look = gather({
    solution: isBounded && solution && quote(solution),
    style: style !== 'lines' && quote(style),
    ...Object.fromEntries(Object.entries(COLOURS[colours]).map(([name, it]) => [name, quote(it)])),
  });
  const grid = (isBounded ? generateMaze : mazeWindow)(shape.value);
  const maker = isBounded ? 'generateMaze' : 'mazeWindow';
  const names = [maker, 'mazeToSvg', isBounded && algorithm !== 'threeRules' && algorithm];
  return {
    grid,
    svg: mazeToSvg(grid, look.value),
    code: `import { ${names.filter(Boolean).join(', ')} } from '@retro/kafka-maze';
const svg = mazeToSvg(${maker}(${shape.code})${look.code && `, ${look.code}`});`,
  };
}
