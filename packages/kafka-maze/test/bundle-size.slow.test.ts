import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { repositoryPath } from '@private/testing';
import { generateMaze } from '@retro/kafka-maze';
import { build } from 'esbuild';
import { expect, test } from 'vitest';

const BUDGET = 5000;

/** Bundles an app against the built packages, which `npm run test:all` builds first. */
async function bundle(contents: string) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: repositoryPath() },
    // Without this, the repository's path aliases would lead to the sources.
    tsconfigRaw: {},
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  return { code: outputFiles[0].text, inputs: Object.keys(metafile.inputs).join('\n') };
}

const APP = "import { generateMaze } from '@retro/kafka-maze'; show(generateMaze({ seed: 1 }));";

test('generateMaze alone costs at most 5,000 bytes gzipped, generator included', async () => {
  const { code, inputs } = await bundle(APP);
  expect(inputs).toContain('kafka-maze/dist/');
  expect(inputs).not.toContain('/src/');
  expect(gzipSync(code).length).toBeLessThanOrEqual(BUDGET);

  const cells: number[] = [];
  runInNewContext(code, { show: (maze) => cells.push(...maze.cells) });
  expect(cells).toEqual([...generateMaze({ seed: 1 }).cells]);
});

test('and brings none of the game', async () => {
  const game = await bundle("export * from '@retro/kafka-maze/game';");
  const { code } = await bundle(APP);
  for (const word of ['teleporters', 'enemies', 'renounce']) {
    expect(game.code).toContain(word);
    expect(code).not.toContain(word);
  }
});

test('functions that take layouts too bring no hexagon', async () => {
  const names = 'findMaze, hardestMaze, mazeDifficulty, placeEnds';
  const { code } = await bundle(`export { ${names} } from '@retro/kafka-maze';`);
  const hexagons = await bundle("export { hexLayout } from '@retro/kafka-maze/layouts';");
  const rootOfThree = '1.73205';
  expect(hexagons.code).toContain(rootOfThree);
  expect(code).not.toContain(rootOfThree);
});
