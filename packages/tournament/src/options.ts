import type { Budgets, Isolation } from '@bw/launch';
import { checkBudgets } from '@bw/launch/internal';
import { Rules } from '@bw/server-core';
import { MapLimits } from '@bw/terrain';
import {
  checkBoolean,
  checkFunction,
  checkInteger,
  checkObject,
  checkOneOf,
  checkString,
  throwBadArgument,
} from '@private/checks';
import { MAP_STYLES, type MapStyle } from './play/maps.ts';

/** How the matches of a tournament or a comparison are played. */
export interface PlayOptions {
  /** Map k has the seed `${seed}-${k}`. Default: `'1'`. */
  readonly seed?: string | number;
  /** Of the generated maps. Default: `'complex'`. */
  readonly style?: MapStyle;
  /** Default: that of the style. */
  readonly width?: number;
  /** Default: that of the style. */
  readonly height?: number;
  /** The cycle on which time is up. Default: 420,000. */
  readonly cycles?: number;
  /** With `false`, a computer writes only to robots in its zone. Default: `true`. */
  readonly remoteWrites?: boolean;
  /** Runs modules and executables under bubblewrap, or refuses them. Default: `false`. */
  readonly sandbox?: boolean;
  /** Runs modules in the thread of the match, with no budget: for trusted ones. Default: `false`. */
  readonly inProcess?: boolean;
  /** Default: 5 seconds to connect and for each request, and 30 minutes in all. */
  readonly budgets?: Budgets;
  /** The matches played at once on this machine, up to 256. Default: one for each core. */
  readonly workers?: number;
  /** The address of a Redis whose workers play the matches, up to 256 at once. Default: they are played here. */
  readonly queue?: string;
  /** Stops early, with what has been played. Default: it plays to the end. */
  readonly signal?: AbortSignal;
  /** Gets warnings for the person who runs it. They quote bots: escape them. Default: they are dropped. */
  readonly onNotice?: (message: string) => void;
  /** Called before the first match and after each. Default: nothing is called. */
  readonly onProgress?: (progress: { readonly played: number; readonly total: number }) => void;
}

export function checkSignal(name: string, signal: AbortSignal): void {
  if (!(signal instanceof AbortSignal)) throwBadArgument(TypeError, name, 'an AbortSignal', signal);
}

export function checkPath(name: string, path: string): void {
  if (checkString(name, path) === '') throwBadArgument(RangeError, name, 'a name or a path', path);
}

/** Checks the options that are given, each by its own check. */
export function checkGiven<Options extends object>(
  options: Options,
  checks: {
    [Name in keyof Options]?: (name: string, value: NonNullable<Options[Name]>) => unknown;
  },
): void {
  for (const name of Object.keys(checks) as (keyof Options & string)[]) {
    const value = options[name];
    if (value !== undefined) checks[name]?.(name, value as NonNullable<typeof value>);
  }
}

export function checkPlayOptions(options: PlayOptions): void {
  const side = (name: string, value: number): number =>
    checkInteger(name, value, MapLimits.MinSide, MapLimits.MaxSide);
  checkGiven(checkObject('options', options), {
    seed: (name, seed) => typeof seed === 'string' || checkInteger(name, seed),
    style: (name, style) => checkOneOf(name, style, MAP_STYLES),
    width: side,
    height: side,
    cycles: (name, cycles) => checkInteger(name, cycles, 1, Rules.MaxCycles),
    remoteWrites: checkBoolean,
    sandbox: checkBoolean,
    inProcess: checkBoolean,
    budgets: (_, budgets) => checkBudgets(budgets),
    signal: checkSignal,
    onNotice: checkFunction,
    onProgress: checkFunction,
  });
}

/** Whether the bots run with your rights on this machine, and so may use files from anywhere. */
export const isTrusted = ({ sandbox, queue }: PlayOptions): boolean =>
  !sandbox && queue === undefined;

export function isolationOf({ sandbox, inProcess }: PlayOptions): Isolation {
  if (sandbox && inProcess)
    throw new RangeError('inProcess must be left out when the bots play in a sandbox');
  return sandbox ? 'sandbox' : inProcess ? 'in-process' : 'process';
}
