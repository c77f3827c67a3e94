import type { Terrain } from '@bw/terrain';
import {
  checkArray,
  checkBoolean,
  checkInteger,
  checkObject,
  checkState,
  checkString,
} from '@private/checks';
import { TournamentLimits } from '../limits.ts';
import {
  checkGiven,
  checkPath,
  checkPaths,
  checkPlayOptions,
  type PlayOptions,
} from '../options.ts';

/** A map that is given whole, and not by a seed. */
export interface PaintedMap {
  /** For the results. */
  readonly name: string;
  /** With one site for each player of a match. */
  readonly terrain: Terrain;
}

/**
 * Options of {@link runTournament}. When `out` holds a tournament already, what is left out is taken
 * from there instead of the defaults.
 */
export interface TournamentOptions extends PlayOptions {
  /** Built-in names, files and folders, as on the command line. Those that `out` lacks are added. */
  readonly bots: readonly string[];
  /** The folder that keeps the tournament. Default: nothing is written. */
  readonly out?: string;
  /** How many maps to generate. Default: 10, or none beside painted maps. */
  readonly maps?: number;
  /** Default: none. */
  readonly paintedMaps?: readonly PaintedMap[];
  /** In each match, from 2 to 8. Default: 2, or the sites of the painted maps. */
  readonly players?: number;
  /** Plays this many Swiss rounds. Default: everybody meets everybody. */
  readonly rounds?: number;
  /** Keeps the seed out of the results, and draws one if none is given. Default: `false`. */
  readonly secretSeed?: boolean;
  /** Lets those of `bots` that have changed enter again, in place of their old selves. Default: `false`. */
  readonly replace?: boolean;
}

function checkPaintedMaps(name: string, maps: readonly PaintedMap[]): void {
  for (const [index, map] of checkArray(name, maps).entries()) {
    checkString(`${name}[${index}].name`, checkObject(`${name}[${index}]`, map).name);
    checkState(`${name}[${index}].terrain`, map.terrain, 'digest', 'a terrain');
  }
}

export function checkTournamentOptions(options: TournamentOptions): void {
  const { MaxMaps, MaxPlayers, MaxRounds } = TournamentLimits;
  checkPlayOptions(options);
  checkPaths('bots', options.bots);
  checkGiven(options, {
    out: checkPath,
    paintedMaps: checkPaintedMaps,
    maps: (name, maps) => checkInteger(name, maps, options.paintedMaps?.length ? 0 : 1, MaxMaps),
    players: (name, players) => checkInteger(name, players, 2, MaxPlayers),
    rounds: (name, rounds) => checkInteger(name, rounds, 1, MaxRounds),
    ...{ secretSeed: checkBoolean, replace: checkBoolean },
  });
}
