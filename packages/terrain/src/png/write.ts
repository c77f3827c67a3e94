import { encode } from 'fast-png';
import type { Material } from '../material.ts';
import { MATERIAL_COLORS } from '../palette.ts';
import { type Terrain, terrainPixels } from '../terrain.ts';
import { MATERIALS } from './match-color.ts';

/**
 * A map as a PNG file, at its own size, whose palette is the six materials. A picture does not
 * hold the order of the sites: they are read back from left to right.
 *
 * @group Saving and loading
 * @throws `TypeError` if `terrain` is not a map.
 * @example
 * ```ts
 * import { writeFileSync } from 'node:fs';
 * import { generateTerrain } from '@bw/terrain';
 * import { terrainToPng } from '@bw/terrain/png';
 *
 * writeFileSync('map.png', terrainToPng(generateTerrain({ seed: 1 })));
 * ```
 */
export function terrainToPng(terrain: Terrain): Uint8Array {
  const data = terrainPixels(terrain).map((material) => MATERIALS.indexOf(material as Material));
  const palette = MATERIALS.map((material) => [...MATERIAL_COLORS[material]]);
  return encode(
    { width: terrain.width, height: terrain.height, channels: 1, data, palette },
    { zlib: { level: 9 } },
  );
}
