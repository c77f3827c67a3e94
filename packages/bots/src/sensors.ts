import {
  type Computer,
  type Failure,
  Io,
  type Item,
  type Matter,
  type Success,
} from '@bw/server-core';
import { checkComputer } from './check-computer.ts';
import { isInZone, toolsIn } from './crew/robot.ts';

/** What the `TOUCH_` words hold when they name no one, as a signed word. */
const NOBODY = -1;

/** A robot's sensors and controls at one instant. Places, speeds and angles have their sign. */
export interface Sensors extends Success {
  /** Pixels to the right of where it was born, the shorter way round. */
  readonly x: number;
  /** Pixels below where it was born. */
  readonly y: number;
  /** Whether its centre is in its own zone, where parts are fitted. */
  readonly inZone: boolean;
  readonly health: number;
  readonly missiles: number;
  /** The tools that it carries. */
  readonly tools: readonly Item[];
  readonly speed: number;
  /** In degrees, as the program wrote it. */
  readonly arm: number;
  /** In degrees, as the program wrote it. */
  readonly camera: number;
  /** What the camera measures, or 0 when nothing is in range. */
  readonly distance: number;
  /** What is at the tip of the arm. */
  readonly touch: Matter;
  /** The owner of what is touched, if it has one. */
  readonly touchRace: number | undefined;
  /** The robot that is touched, or whose missile or beam is. */
  readonly touchId: number | undefined;
  /** That robot's `VPLA`, or 0. */
  readonly touchVpla: number;
  /** Its own `VPLA`. */
  readonly vpla: number;
}

/**
 * Reads a robot's sensors and controls by name, in one request.
 *
 * @returns A failure with the reason `no-such-robot` once the robot is dead.
 * @throws A `TypeError`, as a rejection, if `computer` is not a computer.
 * @group Write a bot
 * @example
 * ```ts
 * import { idle, readSensors } from '@bw/bots';
 * import { type Bot, Item, playMatch } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const bot: Bot = async (computer) => {
 *   await computer.orderItem(Item.Robot);
 *   let sensors = await readSensors(computer, 0);
 *   while (!sensors.ok) sensors = await readSensors(computer, 0);
 *   console.log(sensors.inZone, sensors.health); // true 97
 * };
 * await playMatch({ terrain: generateTerrain({ seed: 1 }), bots: [bot, idle], cycles: 2000 });
 * ```
 */
export async function readSensors(computer: Computer, robot: number): Promise<Sensors | Failure> {
  checkComputer(computer);
  const answer = await computer.readRobotMemory(robot, Io.PC, Io.TOOLS - Io.PC + 1);
  if (!answer.ok) return answer;
  const word = (address: number): number => answer.words[address - Io.PC];
  const signed = (address: number): number => (word(address) << 16) >> 16;
  const someone = (address: number): number | undefined =>
    signed(address) === NOBODY ? undefined : word(address);
  return {
    ok: true,
    x: signed(Io.X),
    y: signed(Io.Y),
    inZone: isInZone(signed(Io.X), signed(Io.Y)),
    health: word(Io.HEALTH),
    missiles: word(Io.MISSILES),
    tools: toolsIn(word(Io.TOOLS)),
    speed: signed(Io.SPEED),
    arm: signed(Io.ARM),
    camera: signed(Io.CAMERA),
    distance: word(Io.DISTANCE),
    touch: word(Io.TOUCH) as Matter,
    touchRace: someone(Io.TOUCH_RACE),
    touchId: someone(Io.TOUCH_ID),
    touchVpla: word(Io.TOUCH_VPLA),
    vpla: word(Io.VPLA),
  };
}
