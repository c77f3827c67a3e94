import {
  generateTerrain,
  gridSizeFor,
  MapLimits,
  TERRAIN_STYLES,
  type Terrain,
  terrainFromGrid,
} from '@bw/terrain';
import { integerOption, safeText, UsageError } from '@private/shell';
import { generateMaze } from '@retro/kafka-maze';
import { type Command, Option } from 'commander';

export const MAP_STYLES = [...TERRAIN_STYLES, 'maze'] as const;
export type MapStyle = (typeof MAP_STYLES)[number];

export const USUAL_PLAYERS = 2;

/** With the number of players, all that a generated map depends on. */
export interface MapRecipe {
  readonly seed: string;
  readonly style: MapStyle;
  readonly width?: number;
  readonly height?: number;
}

/** The flags that a map from a file leaves no room for. */
export const RECIPE_FLAGS = ['seed', 'style', 'width', 'height'];

export function addRecipeOptions(command: Command): Command {
  const side = integerOption(MapLimits.MinSide, MapLimits.MaxSide);
  return command
    .addOption(new Option('--seed <seed>', 'any text or number').default('1', '1'))
    .addOption(
      new Option('--style <name>', 'the kind of map')
        .choices(MAP_STYLES)
        .default('complex', 'complex'),
    )
    .option('--width <pixons>', 'of a complex or flat map', side)
    .option('--height <pixons>', 'of a complex or flat map', side);
}

export function describeRecipe({ style, seed }: MapRecipe): string {
  return `${style} map, seed ${safeText(seed)}`;
}

export function generateMap({ seed, style, width, height }: MapRecipe, players: number): Terrain {
  if (style === 'maze') {
    if ((width ?? height) !== undefined)
      throw new UsageError('a maze has a size of its own: leave out --width and --height');
    const maze = generateMaze({ ...gridSizeFor({ players }), seed, wrap: true });
    return terrainFromGrid(maze, { players });
  }
  try {
    return generateTerrain({ seed, style, width, height, players });
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(`--${error.message}`) : error;
  }
}
