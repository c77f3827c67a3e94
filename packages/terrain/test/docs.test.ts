import { readFileSync } from 'node:fs';
import { generateTerrain, MATERIAL_COLORS, Material } from '@bw/terrain';
import { terrainFromPng } from '@bw/terrain/png';
import { codeBlocks, repositoryPath, runExample } from '@private/testing';
import { expect, it } from 'vitest';

it.each(['packages/terrain/README.md', 'docs/bubble-world/maps.md'])(
  'the examples of %s print what they say',
  async (file) => {
    const examples = codeBlocks(file, 'ts');
    expect(examples).not.toEqual([]);
    for (const code of examples) {
      const promised = [...code.matchAll(/^console\.log.*; \/\/ (.*)$/gm)].map((match) => match[1]);
      expect(await runExample(code)).toEqual(promised);
    }
  },
);

it('the manual lists the palette', () => {
  const manual = readFileSync(repositoryPath('docs/bubble-world/maps.md'), 'utf8').replace(
    / +/g,
    ' ',
  );
  for (const [name, material] of Object.entries(Material)) {
    expect(manual).toContain(
      `| ${name} | ${material} | \`#${Buffer.from(MATERIAL_COLORS[material]).toString('hex')}\` |`,
    );
  }
});

it('the manual shows the map that it names', () => {
  const picture = readFileSync(repositoryPath('docs/images/map-complex.png'));
  expect(terrainFromPng(picture).terrain).toEqual(generateTerrain({ seed: 4 }));
});
