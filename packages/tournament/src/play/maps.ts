import {
  generateTerrain,
  gridSizeFor,
  TERRAIN_STYLES,
  type Terrain,
  type TerrainStyle,
  terrainFromGrid,
} from '@bw/terrain';

/** A style of `generateTerrain`, or a maze of `@retro/kafka-maze`. */
export type MapStyle = TerrainStyle | 'maze';

export const MAP_STYLES: readonly MapStyle[] = [...TERRAIN_STYLES, 'maze'];

/** With the number of players, all that a generated map depends on. */
export interface MapRecipe {
  readonly seed: string;
  readonly style: MapStyle;
  readonly width?: number;
  readonly height?: number;
}

export const USUAL_RECIPE = { seed: '1', style: 'complex' } as const;

/** What `bw play --seed` needs for the same map. */
export function mapSeed(seed: string, map: number): string {
  return `${seed}-${map}`;
}

/** An impossible size is a `RangeError`. */
export async function generateMap(recipe: MapRecipe, players: number): Promise<Terrain> {
  const { seed, style, width, height } = recipe;
  if (style !== 'maze') return generateTerrain({ seed, style, width, height, players });
  if ((width ?? height) !== undefined)
    throw new RangeError('a maze has a size of its own: leave out --width and --height');
  const { generateMaze } = await import('@retro/kafka-maze');
  const maze = generateMaze({ ...gridSizeFor({ players }), seed, wrap: true, pockets: true });
  return terrainFromGrid(maze, { players });
}
