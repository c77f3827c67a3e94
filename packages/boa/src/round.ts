import { checkArray, checkBoolean, checkObject, checkOneOf } from '@private/checks';
import { suggestBoaMove } from './autopilot/suggest.ts';
import { type Boa, checkBoa, isOver } from './boa.ts';
import { queueBoaTurn } from './controls.ts';
import { DIRECTIONS, type Direction } from './geometry.ts';
import { stepBoa } from './step.ts';

/** A game in real time, with its queue of turns, its pause and its autopilot. It is plain JSON. */
export interface BoaRound {
  /** The game. Its `record` counts only the points made before the autopilot's first move. */
  readonly boa: Boa;
  /** The turns that wait for a tick. */
  readonly turns: readonly Direction[];
  /** Whether ticks are ignored. */
  readonly paused: boolean;
  /** Whether the autopilot steers. */
  readonly autopilot: boolean;
  /** Whether the autopilot has made a move in this round. */
  readonly helped: boolean;
}

/**
 * What can happen to a round.
 *
 * A direction steers, and so ends a pause and the autopilot. `autopilot` switches that on or off.
 * `pause` does nothing unless the next tick would move the boa.
 */
export type BoaInput = Direction | 'tick' | 'pause' | 'resume' | 'autopilot';

const INPUTS: readonly BoaInput[] = [...DIRECTIONS, 'tick', 'pause', 'resume', 'autopilot'];

/**
 * Starts a round of a game, with no turn waiting.
 *
 * @group Write a front end
 * @throws TypeError when `boa` is not a game.
 * @example
 * ```ts
 * import { createBoa, startBoaRound } from '@retro/boa';
 *
 * const round = startBoaRound(createBoa({ seed: 1 }));
 * console.log(round.boa.status, round.paused); // waiting false
 * ```
 */
export function startBoaRound(boa: Boa): BoaRound {
  return { boa: checkBoa(boa), turns: [], paused: false, autopilot: false, helped: false };
}

function checkRound(round: BoaRound): void {
  checkBoa(checkObject('round', round).boa);
  for (const turn of checkArray('round.turns', round.turns))
    checkOneOf('each of round.turns', turn, DIRECTIONS);
  for (const flag of ['paused', 'autopilot', 'helped'] as const)
    checkBoolean(`round.${flag}`, round[flag]);
}

function isUnderWay({ boa, autopilot, turns }: BoaRound): boolean {
  return boa.status === 'playing' || autopilot || turns.length > 0;
}

function withoutNewRecord(boa: Boa, record: number): Boa {
  return { ...boa, record, events: boa.events.filter(({ type }) => type !== 'record') };
}

function tick(round: BoaRound): BoaRound {
  if (round.paused || !isUnderWay(round)) return round;
  const next = stepBoa(round.boa, round.autopilot ? suggestBoaMove(round.boa) : round.turns[0]);
  const helped = round.helped || round.autopilot;
  const boa = helped ? withoutNewRecord(next, round.boa.record) : next;
  return { ...round, boa, helped, turns: round.turns.slice(1) };
}

/**
 * Gives a round one input: a key, or a tick of the clock.
 *
 * Once the autopilot has made a move, points set no record. A tick that moves nothing, and any input
 * once the game is over, gives back the very same object.
 *
 * @group Write a front end
 * @throws RangeError when `input` is none of {@link BoaInput}.
 * @example
 * ```ts
 * import { createBoa, startBoaRound, stepBoaRound } from '@retro/boa';
 *
 * let round = startBoaRound(createBoa({ seed: 1 }));
 * round = stepBoaRound(round, 'up'); // on a key
 * round = stepBoaRound(round, 'tick'); // boa.rules.ticksPerSecond times a second
 * console.log(round.boa.head); // { x: 20, y: 11 }
 * ```
 */
export function stepBoaRound(round: BoaRound, input: BoaInput): BoaRound {
  checkRound(round);
  checkOneOf('input', input, INPUTS);
  if (isOver(round.boa)) return round;
  switch (input) {
    case 'tick':
      return tick(round);
    case 'pause':
      return { ...round, paused: isUnderWay(round) };
    case 'resume':
      return { ...round, paused: false };
    case 'autopilot':
      return { ...round, turns: [], paused: false, autopilot: !round.autopilot };
    default: {
      const turns = queueBoaTurn(round.boa, round.turns, input);
      return { ...round, turns, paused: false, autopilot: false };
    }
  }
}
