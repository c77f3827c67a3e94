import type { Terrain } from '@bw/terrain';
import {
  checkBoolean,
  checkFunction,
  checkInteger,
  checkList,
  checkObject,
  checkState,
  checkString,
} from '@private/checks';
import { TournamentLimits } from '../limits.ts';
import { checkGiven, checkPath, checkPlayOptions, type PlayOptions } from '../options.ts';
import type { TournamentResults } from './summary.ts';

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
  /** Built-in names, files and folders, as on the command line: up to 256. Those that `out` lacks are added. */
  readonly bots: readonly string[];
  /**
   * The folder that keeps the tournament, all fit to publish. The seed and the entrants' files go
   * beside it, in `${out}.private`. Default: nothing is written.
   */
  readonly out?: string;
  /** Map k has the seed `${seed}-${k}`. Default: a secret one for a new `out`, and `'1'` with no `out`. */
  readonly seed?: string | number;
  /**
   * Runs modules and executables under bubblewrap, or else plays nothing. With `false` they have your
   * rights. The folder does not remember it. Default: `true`, unless `inProcess` is.
   */
  readonly sandbox?: boolean;
  /** How many maps to generate, up to 10,000. Default: 10, or none beside painted maps. */
  readonly maps?: number;
  /** Default: none. */
  readonly paintedMaps?: readonly PaintedMap[];
  /** In each match, from 2 to 8. Default: 2, or the sites of the painted maps. */
  readonly players?: number;
  /** Plays this many Swiss rounds, up to 100. Default: everybody meets everybody. */
  readonly rounds?: number;
  /**
   * Keeps the seed out of the results. A `seed` without 32 hexadecimal digits in a row gets them drawn
   * and added, since it could be found by trying. Default: `true` for a new `out` with no `seed`.
   */
  readonly secretSeed?: boolean;
  /** Lets those of `bots` that have changed or were withdrawn enter again. Default: `false`. */
  readonly replace?: boolean;
  /** Entrants to take out of `out` with their matches, by name or by path. Default: none. */
  readonly withdraw?: readonly string[];
  /** Makes the text of `results.txt`. Default: that file is not written. */
  readonly asText?: (results: TournamentResults) => string;
}

function checkPaintedMap(name: string, map: PaintedMap): void {
  checkString(`${name}.name`, checkObject(name, map).name);
  checkState(`${name}.terrain`, map.terrain, 'digest', 'a terrain');
}

export function checkTournamentOptions(options: TournamentOptions): void {
  const { MaxMaps, MaxPlayers, MaxRounds } = TournamentLimits;
  checkPlayOptions(options);
  checkList('bots', options.bots, checkPath);
  checkGiven(options, {
    out: checkPath,
    paintedMaps: (name, maps) => checkList(name, maps, checkPaintedMap),
    maps: (name, maps) => checkInteger(name, maps, options.paintedMaps?.length ? 0 : 1, MaxMaps),
    players: (name, players) => checkInteger(name, players, 2, MaxPlayers),
    rounds: (name, rounds) => checkInteger(name, rounds, 1, MaxRounds),
    secretSeed: checkBoolean,
    replace: checkBoolean,
    withdraw: (name, entrants) => checkList(name, entrants, checkPath),
    asText: checkFunction,
  });
}
