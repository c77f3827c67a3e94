import { encodeTerrain, MapLimits } from '@bw/terrain';
import { terrainToPng } from '@bw/terrain/png';
import { generateMap, type MapRecipe } from '@bw/tournament/internal';
import { counted } from '@private/checks';
import {
  integerOption,
  isStandardOutput,
  print,
  safeText,
  UsageError,
  writeFileAtomic,
} from '@private/shell';
import { type Command, Option } from 'commander';
import { readMap } from '../files/map.ts';
import { checkOutput, type ForceFlag, forceOption } from '../files/output.ts';
import { addRecipeOptions, describeRecipe, RECIPE_FLAGS, USUAL_PLAYERS } from '../maps/flags.ts';
import { reportRoutes } from '../maps/routes.ts';
import { formatPicture } from '../report/picture.ts';
import { styleOf } from '../terminal/style.ts';
import { asUsageError } from '../usage.ts';

const MAP_FORMATS = ['png', 'binary'] as const;

interface MapFlags extends MapRecipe, ForceFlag {
  readonly players: number;
  readonly out?: string;
  readonly format?: (typeof MAP_FORMATS)[number];
  readonly check?: boolean;
  readonly quiet?: boolean;
}

const EXAMPLES = `
Examples:
  bw map --seed 7 --players 4
  bw map --style maze --out maze.png
  bw map painted.png --check`;

function checkFlags(file: string | undefined, flags: MapFlags, command: Command): void {
  const given = [...RECIPE_FLAGS, 'players'].find(
    (flag) => command.getOptionValueSource(flag) === 'cli',
  );
  if (file !== undefined && given !== undefined)
    throw new UsageError(`--${given} is for a generated map. To write one, give --out ${file}`);
  if (flags.out === undefined && flags.format !== undefined)
    throw new UsageError('--format needs --out');
  if (flags.check && isStandardOutput(flags.out ?? ''))
    throw new UsageError('--check and the map cannot both go to the standard output');
}

async function showMap(file: string | undefined, flags: MapFlags, command: Command): Promise<void> {
  checkFlags(file, flags, command);
  const terrain =
    file === undefined
      ? await generateMap(flags, flags.players).catch(asUsageError)
      : readMap(file);
  const { out } = flags;
  if (out !== undefined) {
    const format = flags.format ?? (/\.bwm$/i.test(out) ? 'binary' : 'png');
    const bytes = format === 'png' ? terrainToPng(terrain) : encodeTerrain(terrain);
    checkOutput(out, {
      kind: format === 'png' ? 'a PNG picture' : 'a map',
      inputs: [file],
      force: flags.force,
      isOwnPicture: (old) => old.equals(bytes),
    });
    writeFileAtomic(out, bytes);
    if (isStandardOutput(out)) return;
  }
  const style = styleOf();
  if (!flags.quiet) {
    const { width, height, sites } = terrain;
    const origin = file === undefined ? describeRecipe(flags) : safeText(file);
    print(`${style.bold(`${origin}, ${width} × ${height}, ${counted(sites.length, 'site')}`)}\n`);
    const places = sites.map(({ x, y }) => `(${x}, ${y})`);
    print(formatPicture({ terrain }, places, style));
    if (out !== undefined) print(`The map is in ${safeText(out)}.\n`);
    if (flags.check) print('\n');
  }
  if (flags.check) reportRoutes(terrain, style);
}

export function addMap(program: Command): void {
  const command = program
    .command('map')
    .description('generate, show, convert or check a map')
    .argument('[file]', 'a painted PNG or a binary map, instead of a generated one');
  addRecipeOptions(command)
    .option('--players <n>', 'its sites', integerOption(1, MapLimits.MaxSites), USUAL_PLAYERS)
    .option('-o, --out <file>', 'write the map; - is the standard output')
    .addOption(
      new Option('--format <format>', 'unless given, binary for .bwm, or else png').choices(
        MAP_FORMATS,
      ),
    )
    .addOption(forceOption())
    .option('--check', 'look for routes between the sites, and fail if one is missing')
    .option('-q, --quiet', 'show no picture')
    .addHelpText('after', EXAMPLES)
    .action(showMap);
}
