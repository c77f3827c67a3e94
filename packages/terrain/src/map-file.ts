import {
  ByteReader,
  ByteWriter,
  type DecodeFailure,
  demand,
  demandValid,
  type FileFormat,
  refusing,
  unwrapFile,
  wrapFile,
} from '@private/bytes';
import { pack, unpack } from '@private/bytes/packed';
import { type TerrainPicture, terrainFromPixels } from './from-pixels.ts';
import { findWrongPixel } from './site-pixels.ts';
import { MapLimits, type Terrain, terrainPixels } from './terrain.ts';

const MAX_CONTENT_BYTES = 5 + 4 * MapLimits.MaxSites + MapLimits.MaxSide * MapLimits.MaxSide;

const MAP_FILE: FileFormat = {
  name: 'a map',
  magic: 'BWMP',
  version: 1,
  maxBodyBytes: 2 * 1024 * 1024,
};

/** A map that was read, or why it could not be. */
export type DecodedTerrain =
  | { readonly ok: true; readonly terrain: Terrain }
  | (DecodeFailure & { readonly terrain?: undefined });

/**
 * A map as versioned, checksummed bytes that every later release reads.
 *
 * @group Saving and loading
 * @throws TypeError when `terrain` is not a map.
 * @example
 * ```ts
 * import { encodeTerrain, generateTerrain } from '@bw/terrain';
 *
 * const bytes = encodeTerrain(generateTerrain({ seed: 1 }));
 * console.log(String.fromCharCode(...bytes.subarray(0, 4))); // BWMP
 * ```
 */
export function encodeTerrain(terrain: Terrain): Uint8Array {
  const pixels = terrainPixels(terrain);
  const contents = new ByteWriter().u16(terrain.width).u16(terrain.height).u8(terrain.sites.length);
  for (const site of terrain.sites) contents.u16(site.x).u16(site.y);
  return wrapFile(MAP_FILE, pack(contents.bytes(pixels).finish()));
}

function readPicture(contents: Uint8Array): Required<TerrainPicture> {
  const reader = new ByteReader(contents);
  const width = reader.u16();
  const height = reader.u16();
  const sites = Array.from({ length: reader.u8() }, () => ({ x: reader.u16(), y: reader.u16() }));
  const pixels = reader.bytes(width * height);
  reader.end();
  return { width, height, sites, pixels };
}

function buildTerrain(picture: Required<TerrainPicture>): Terrain {
  for (const site of picture.sites) {
    const isDrawn = site.x < picture.width && findWrongPixel(picture, site) === undefined;
    demand(isDrawn, `the site at (${site.x}, ${site.y}) is not in the pixels`);
  }
  return demandValid(() => terrainFromPixels(picture));
}

/**
 * Reads what {@link encodeTerrain} wrote.
 *
 * Cut, altered or oversized bytes give `ok: false`, with a `reason` and a `message`.
 *
 * @group Saving and loading
 * @throws TypeError when `bytes` is not a `Uint8Array`.
 * @example
 * ```ts
 * import { decodeTerrain, encodeTerrain, generateTerrain } from '@bw/terrain';
 *
 * const result = decodeTerrain(encodeTerrain(generateTerrain({ seed: 1 })));
 * console.log(result.ok ? result.terrain.sites.length : result.message); // 2
 * ```
 */
export function decodeTerrain(bytes: Uint8Array): DecodedTerrain {
  return refusing(() => {
    const contents = unpack(unwrapFile(MAP_FILE, bytes).body, MAX_CONTENT_BYTES);
    return { ok: true, terrain: buildTerrain(readPicture(contents)) };
  });
}
