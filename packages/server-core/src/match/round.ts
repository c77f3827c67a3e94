import { checkObject } from '@private/checks';
import { runTo } from '../cycle.ts';
import { type EventOptions, listenerOf } from '../events.ts';
import { parseRequest } from '../requests/parse.ts';
import { serveRequest } from '../requests/serve.ts';
import type { ComputerRequest, ComputerResponse } from '../requests/types.ts';
import { ROUND_CYCLES } from '../rules.ts';
import type { Draft } from '../world/draft.ts';
import { openWorld, sealWorld } from '../world/open.ts';
import { checkWorld, type World } from '../world/world.ts';
import { checkOnePerPlayer } from './options.ts';

/** What {@link playRound} gives. */
export interface RoundResult {
  readonly world: World;
  /** By player, with `undefined` for a player that asked nothing. */
  readonly responses: (ComputerResponse | undefined)[];
}

/** Runs the cycles of a round, then serves each player that has a call. */
export function runRound(
  draft: Draft,
  calls: readonly ({ readonly request: ComputerRequest | undefined } | undefined)[],
): RoundResult['responses'] {
  runTo(draft, draft.cycle + ROUND_CYCLES);
  return calls.map((call, race) => call && serveRequest(draft, race, call.request));
}

/**
 * Plays one round as a match does: 42 cycles, then at most one request of each player, in order.
 *
 * `requests` has an entry for each player, which is `undefined` if it asks nothing. A request that
 * is refused or malformed, or that comes when the match is over, gets `{ ok: false, reason }`.
 *
 * @group Matches
 * @throws A `RangeError` or `TypeError` that names a bad argument.
 * @example
 * ```ts
 * import { createWorld, Item, playRound } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const start = createWorld({ terrain: generateTerrain({ seed: 1, players: 2 }) });
 * const { world, responses } = playRound(start, [{ type: 'orderItem', item: Item.Robot }, undefined]);
 * console.log(world.cycle, responses[0]?.ok); // 42 true
 * ```
 */
export function playRound(
  world: World,
  requests: readonly (ComputerRequest | undefined)[],
  options: EventOptions = {},
): RoundResult {
  const calls = checkOnePerPlayer('requests', requests, checkWorld(world).players).map((asked) =>
    asked === undefined
      ? undefined
      : { request: parseRequest(checkObject('each of requests', asked)) },
  );
  const draft = openWorld(world, listenerOf(options));
  const responses = runRound(draft, calls);
  return { world: sealWorld(draft), responses };
}
