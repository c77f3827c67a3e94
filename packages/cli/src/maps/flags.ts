import { MapLimits } from '@bw/terrain';
import { MAP_STYLES, type MapRecipe, USUAL_RECIPE } from '@bw/tournament/internal';
import { integerOption, safeText } from '@private/shell';
import { type Command, Option } from 'commander';

export const USUAL_PLAYERS = 2;

/** The flags that a map from a file leaves no room for. */
export const RECIPE_FLAGS = ['seed', 'style', 'width', 'height'];

export function addRecipeOptions(command: Command): Command {
  const { seed, style } = USUAL_RECIPE;
  const side = integerOption(MapLimits.MinSide, MapLimits.MaxSide);
  return command
    .addOption(new Option('--seed <seed>', 'any text or number').default(seed, seed))
    .addOption(
      new Option('--style <name>', 'the kind of map').choices(MAP_STYLES).default(style, style),
    )
    .option('--width <pixels>', 'of any map but a maze', side)
    .option('--height <pixels>', 'of any map but a maze', side);
}

export function describeRecipe({ style, seed }: MapRecipe): string {
  return `${style} map, seed ${safeText(seed)}`;
}
