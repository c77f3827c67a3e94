import { decodeTerrain, type Terrain } from '@bw/terrain';
import { terrainFromPng } from '@bw/terrain/png';
import { readFileBounded } from '@private/shell';
import { accepted, kindOf, MAX_FILE_BYTES } from '@private/shell/game-files';

/** A painted PNG or a binary map, whatever its name. */
export function readMap(path: string): Terrain {
  const bytes = readFileBounded(path, MAX_FILE_BYTES);
  const decode = kindOf(bytes) === 'a PNG picture' ? terrainFromPng : decodeTerrain;
  return accepted(path, bytes, 'a map (PNG or binary)', decode(bytes)).terrain;
}
