// A mutation test: a change of rule must fail a golden replay. It builds the engine
// once for each of its numbers, with that number one lower and one higher.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { GOLDEN_REPLAYS, goldenReplay, playGolden } from './golden-replays.ts';

const pathOf = (file) => fileURLToPath(new URL(`../../src/${file}`, import.meta.url));
const [{ text: BUNDLE }] = buildSync({
  entryPoints: [pathOf('index.ts')],
  bundle: true,
  format: 'cjs',
  write: false,
}).outputFiles;

/** The changes to try where they are not -1 and 1. */
const CHANGES = {
  CYCLES_PER_SECOND: [], // only shells use it
  MAX_CYCLES: [-1], // a higher limit changes no match
  MAX_TIMING: [-1],
  RULES_VERSION: [], // it only names a ruleset, and there is no other
  'Item.None': [], // it cannot be ordered
  ROBOT_RADIUS_SQUARED: [-2, 2], // 29, 30 and 31 give the same disc
};

/** `NAME = 42` or `name: 42` or `[Item.Name]: 42`. */
const NUMBER = /^(?:export const (\w+)(?:: number)? =| +\[?([\w.]+)\]?:) (?:\d|\w+ \/ )/gm;

const NAMES = ['rules.ts', 'timings.ts']
  .flatMap((file) => [...readFileSync(pathOf(file), 'utf8').matchAll(NUMBER)])
  .map(([, constant, field]) => constant ?? field)
  .concat('ROBOT_RADIUS_SQUARED', 'STUN_RANGE');

function alter(name, change) {
  const start = /^[A-Z_]+$/.test(name) ? `var ${name} = ` : `  \\[?${name}\\]?: (?=\\d)`;
  const definition = new RegExp(`^(${start})(.*?)([;,]?)$`, 'gm');
  expect(BUNDLE.match(definition)).toHaveLength(1);
  return BUNDLE.replace(definition, `$1$2 + ${change}$3`);
}

function firstFailure(code) {
  const module = { exports: {} };
  new Function('module', code)(module);
  const fails = ([name, { played }]) =>
    !isDeepStrictEqual(playGolden(module.exports, goldenReplay(name)), played);
  return GOLDEN_REPLAYS.find(fails)?.[0];
}

test('the engine as it is fails none, and its numbers are found', () => {
  expect(firstFailure(BUNDLE)).toBeUndefined();
  expect(NAMES).toEqual(expect.arrayContaining(['FALL_CYCLES', 'Item.Robot', 'reload']));
});

test.each(NAMES.flatMap((name) => (CHANGES[name] ?? [-1, 1]).map((change) => [name, change])))(
  '%s changed by %i fails a golden replay',
  (name, change) => {
    expect(firstFailure(alter(name, change))).toBeDefined();
  },
);
