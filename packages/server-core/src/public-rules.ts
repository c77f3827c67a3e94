import type { Item } from '@bw/r42-vm';
import * as rules from './rules.ts';
import { toolItems } from './ruleset.ts';

/**
 * The numbers of the game that bots, shells and viewers need.
 *
 * @group Numbers of the game
 */
export const Rules = {
  /** The version of the rules that new worlds play by. */
  Version: rules.RULES_VERSION,
  CyclesPerSecond: rules.CYCLES_PER_SECOND,
  /** The cycles that a request takes. */
  RoundCycles: rules.ROUND_CYCLES,
  DefaultCycles: rules.DEFAULT_CYCLES,
  MaxCycles: rules.MAX_CYCLES,
  ComputerHealth: rules.COMPUTER_HEALTH,
  StartingEnergy: rules.STARTING_ENERGY,
  MaxOrders: rules.MAX_ORDERS,
  /** The robots that one player can make in a match. */
  MaxRobots: rules.ROBOT_IDS,
  RobotHealth: rules.ROBOT_HEALTH,
  /** A robot is the pixels with dx² + dy² no more than this. */
  RobotRadiusSquared: rules.ROBOT_RADIUS_SQUARED,
  /** A blast is the pixels with dx² + dy² no more than this. */
  BlastRadiusSquared: rules.BLAST_RADIUS_SQUARED,
  /** The items that go on an arm. */
  Tools: toolItems(rules.RULES_VERSION) as readonly Item[],
  MaxTools: rules.MAX_TOOLS,
  MaxMissiles: rules.MAX_MISSILES,
  MaxSpeed: rules.MAX_SPEED,
  CameraRange: rules.CAMERA_RANGE,
  BuildRange: rules.BUILD_RANGE,
  StunRange: rules.STUN_RANGE,
  MissileRange: rules.MISSILE_RANGE,
} as const;
