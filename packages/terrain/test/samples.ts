import { readFileSync } from 'node:fs';
import { addSite, createTerrain, fillRect, Material } from '@bw/terrain';

export function readTestFile(path) {
  return new Uint8Array(readFileSync(new URL(path, import.meta.url)));
}

/** Empty above a floor of adamantite at row 100. */
export function floored(width = 300) {
  const terrain = createTerrain({ width, height: 128 });
  return fillRect(terrain, { x: 0, y: 100, width, height: 28 }, Material.Adamantite);
}

/** Two materials, at a size that fills no whole byte or interlacing block. */
export function plainSample() {
  const terrain = createTerrain({ width: 131, height: 67 });
  return fillRect(terrain, { x: 120, y: 59, width: 100, height: 7 }, Material.Adamantite);
}

export function rockySample() {
  return fillRect(plainSample(), { x: 61, y: 3, width: 13, height: 56 }, Material.Metal);
}

/** All six materials, and a site across the seam. */
export function fullSample() {
  const terrain = fillRect(rockySample(), { x: 77, y: 52, width: 9, height: 7 }, Material.Acid);
  return addSite(addSite(terrain, { x: 23, y: 2 }), { x: 110, y: 6 });
}
