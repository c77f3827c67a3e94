import { checkArray, checkOneOf, checkString } from '@private/checks';
import { type Boa, checkBoa } from './boa.ts';
import { DIRECTIONS, type Direction, OPPOSITE } from './geometry.ts';

/**
 * The choices of the control menu.
 *
 * The first is the default, as in the original.
 *
 * @group Write a front end
 */
export const BOA_CONTROLS = ['joystick', 'arrows'] as const;

/** One choice of the control menu. */
export type BoaControl = (typeof BOA_CONTROLS)[number];

// Both in the order of DIRECTIONS.
const ARROW_KEYS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
const KEYPAD_KEYS = ['8', '2', '4', '6'];

/**
 * The direction that a key means, if any.
 *
 * The numeric keypad stands in for the joystick. Arrows work with either control, since they are
 * what the keypad sends when Num Lock is off.
 *
 * @param key - Named as by `KeyboardEvent.key`: `'ArrowUp'`, `'8'`.
 * @param control - Default: `'joystick'`.
 * @group Write a front end
 * @throws RangeError when `control` is not one of {@link BOA_CONTROLS}.
 * @example
 * ```ts
 * import { boaDirectionForKey } from '@retro/boa';
 *
 * console.log(boaDirectionForKey('8')); // up
 * ```
 */
export function boaDirectionForKey(
  key: string,
  control: BoaControl = BOA_CONTROLS[0],
): Direction | undefined {
  checkString('key', key);
  const hasKeypad = checkOneOf('control', control, BOA_CONTROLS) === 'joystick';
  return DIRECTIONS.find((_, i) => key === ARROW_KEYS[i] || (hasKeypad && key === KEYPAD_KEYS[i]));
}

/**
 * Adds a key press to the turns that wait for a tick, so that two quick turns both count.
 *
 * A press that would change nothing, turn straight back or overfill the queue is dropped.
 *
 * @group Write a front end
 * @throws RangeError when `direction`, or one of `turns`, is not a direction.
 * @example
 * ```ts
 * import { createBoa, queueBoaTurn, stepBoa } from '@retro/boa';
 *
 * let boa = createBoa({ seed: 1 });
 * let turns = queueBoaTurn(boa, [], 'up'); // on each key
 * turns = queueBoaTurn(boa, turns, 'left');
 *
 * boa = stepBoa(boa, turns[0]); // on each tick
 * turns = turns.slice(1);
 * console.log(boa.direction, turns); // up [ 'left' ]
 * ```
 */
export function queueBoaTurn(
  boa: Boa,
  turns: readonly Direction[],
  direction: Direction,
): Direction[] {
  checkBoa(boa);
  for (const turn of checkArray('turns', turns)) checkOneOf('each of turns', turn, DIRECTIONS);
  checkOneOf('direction', direction, DIRECTIONS);
  const heading = turns.at(-1) ?? boa.direction;
  const isTurn = direction !== heading && direction !== OPPOSITE[heading];
  // Any first key starts the game, even one that is no turn.
  if (boa.status === 'waiting' && turns.length === 0) return [isTurn ? direction : heading];
  return isTurn && turns.length < boa.rules.queuedTurns ? [...turns, direction] : [...turns];
}
