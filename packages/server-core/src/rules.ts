// The numbers of the game, each with its origin: original (stated in 1998), inferred, or ours.
// Durations that a match may change are in timings.ts.
import { Item } from '@bw/r42-vm';

// Maps need these two to tell whether a robot can get through, so they are declared there.
export { ROBOT_RADIUS_SQUARED, STUN_RANGE } from '@bw/terrain/internal';

/** A fix that changes outcomes gets a new number, and old worlds go on playing by theirs. */
export const RULES_VERSION = 1;

export const CYCLES_PER_SECOND = 420; // inferred
export const ROUND_CYCLES = 42; // inferred
export const DEFAULT_CYCLES = 420_000; // ours
export const MAX_CYCLES = 42_000_000; // ours

export const COMPUTER_HEALTH = 420; // original
export const STARTING_ENERGY = 4200; // original
export const MAX_ENERGY = 0xffff; // inferred
export const MAX_ORDERS = 42; // ours
export const ROBOT_IDS = 255; // inferred: an id is a byte, and FFh means none
export const ZONE_BURN_CYCLES = 42; // ours
export const ZONE_BURN_DAMAGE = 1; // ours
export const MAX_TRANSFERS = 42; // ours

export const ROBOT_HEALTH = 97; // original
export const MAX_TOOLS = 2; // original
export const MAX_MISSILES = 16; // original
export const MIN_STICKS = 1; // ours
export const MAX_SPEED = 42; // original
export const ROLL_PER_STEP = 420; // original
export const STEPS_PER_TURN = 35; // ours
export const FALL_CYCLES = 42; // inferred
export const ACID_CYCLES = 42; // original
export const SOS_CYCLES = 100; // original
export const MAX_SOS = 42; // ours
export const CAMERA_RANGE = 100; // original

export const ENERGY_PER_PIXEL = 1; // original, to build one and for destroying one
export const HAMMER_HIT_CYCLES = 100; // original
export const HAMMER_DAMAGE = 1; // original
export const BUILD_RANGE = 42; // original
export const MISSILE_RANGE = 100; // original
export const MISSILE_STEP_CYCLES: number = ROLL_PER_STEP / MAX_SPEED; // original: a robot's top speed
export const BLAST_RADIUS_SQUARED = 72; // inferred from a diameter of 17

/**
 * What each item costs to order, in PE. All are original.
 *
 * @group Numbers of the game
 */
export const ITEM_COSTS: Readonly<Record<Item, number>> = {
  [Item.None]: 0,
  [Item.Build]: 40,
  [Item.Hammer]: 40,
  [Item.Stun]: 80,
  [Item.Launch]: 40,
  [Item.Missile]: 20,
  [Item.Ram]: 40,
  [Item.Robot]: 97,
};
