import { decodeTerrain, encodeTerrain, type Terrain } from '@bw/terrain';
import { readFileBounded } from '@private/shell';
import { accepted, kindOf, MAX_FILE_BYTES } from '@private/shell/game-files';

export const MAP_FORMATS = ['png', 'binary'] as const;
export type MapFormat = (typeof MAP_FORMATS)[number];

/** A painted PNG or a binary map, whatever its name. */
export async function readMap(path: string): Promise<Terrain> {
  const bytes = readFileBounded(path, MAX_FILE_BYTES);
  const decode =
    kindOf(bytes) === 'a PNG picture'
      ? (await import('@bw/terrain/png')).terrainFromPng
      : decodeTerrain;
  return accepted(path, bytes, 'a map (PNG or binary)', decode(bytes)).terrain;
}

export async function encodeMap(terrain: Terrain, format: MapFormat): Promise<Uint8Array> {
  if (format === 'binary') return encodeTerrain(terrain);
  return (await import('@bw/terrain/png')).terrainToPng(terrain);
}
